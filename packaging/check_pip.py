"""Installs the wheel, then the last commit by its git URL, and runs `self-test` outside the checkout."""

import os
import sys
import tempfile
from pathlib import Path

from product import PROGRAM, ROOT, BuildError, run


def main(scratch: Path) -> None:
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch, cwd=ROOT)
    run(sys.executable, "-m", "venv", scratch / "venv")
    scripts = scratch / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip, offscreen = (scripts / "python", "-m", "pip"), os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    for source in (next(scratch.glob("*.whl")), f"git+{ROOT.as_uri()}"):
        run(*pip, "install", "--constraint", ROOT / "requirements.lock", source, cwd=scratch)
        print(source, run(scripts / PROGRAM, "self-test", cwd=scratch, env=offscreen), sep="\n", flush=True)
        run(*pip, "uninstall", "--yes", PROGRAM, cwd=scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        try:
            main(Path(folder))
        except BuildError as error:
            sys.exit(f"check_pip.py: {error}")
