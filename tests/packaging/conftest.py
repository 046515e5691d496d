import sys
from pathlib import Path

# packaging/ is a folder of scripts, since a package of that name would hide the one from PyPI.
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packaging"))
