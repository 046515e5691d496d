"""Where the frozen app starts."""

import os
import sys

from bldr_desktop.cli import main

if sys.platform == "linux":
    # This process has read the path already. A file viewer that it opens must not load our Qt through it.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]

sys.exit(main())
