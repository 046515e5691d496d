"""Where the frozen app starts."""

import os
import sys

from bldr_desktop.cli import main

if sys.platform == "linux":
    # This process finds its Qt without these from here on. A file viewer that it opens must not inherit them.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]

sys.exit(main())
