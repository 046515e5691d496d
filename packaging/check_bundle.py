"""Shows that the frozen `self-test` passes, and that it fails without each kind of thing that is shipped.

It works on a copy of the Linux bundle.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from product import PROGRAM, ROOT

PARTS = {
    "a card's picture": "**/resources/art/cards/*.svg",
    "the icon": "**/resources/art/icon.svg",
    "a sound": "**/resources/sounds/*.wav",
    "a rule book": "**/resources/rulebook/*.md",
    "the expert's weights": "**/resources/bots/expert.npz",
    "the table of hands": "**/resources/bots/hands.npz",
    "the licences": "**/resources/licences",
    "a language": "**/translations/compiled/*_ja.qm",
    "a language of Qt's": "**/qtbase_de.qm",
    "Qt's SVG plug-in": "**/imageformats/*qsvg.*",
    "Qt's platform plug-in": "**/platforms/*qoffscreen.*",
    "Qt's local sockets": "**/PySide6/QtNetwork.*",
    "the physics": "**/pymunk/_chipmunk.*",
    "the sound library": "**/_miniaudio.*",
    "cffi": "**/_cffi_backend.*",
    "SQLite": "**/_sqlite3.*",
    "numpy": "**/_multiarray_umath.*",
    "the worker's pipe": "**/_multiprocessing.*",
}


def self_test(bundle: Path) -> subprocess.CompletedProcess[str]:
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [bundle / PROGRAM, "self-test"]
    return subprocess.run(command, env=offscreen, capture_output=True, text=True, timeout=600)


def is_missed(bundle: Path, part: str) -> bool:
    if not (found := sorted(bundle.glob(PARTS[part]))):
        sys.exit(f"the bundle does not hold {part}")
    aside = found[0].rename(bundle.parent / "aside")
    done = self_test(bundle)
    aside.rename(found[0])
    verdict = done.stderr.strip().rpartition("\n")[2][:120] if done.returncode else "NOT NOTICED"
    print(f"without {part}: {verdict}", flush=True)
    return done.returncode != 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", nargs="?", type=Path, default=ROOT / "dist" / PROGRAM)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(shutil.copytree(given.bundle, Path(scratch, "遊び é"), symlinks=True))
        if (whole := self_test(bundle)).returncode:
            sys.exit(f"the whole bundle fails: {whole.stderr}")
        print("whole: passes", flush=True)
        unnoticed = [part for part in PARTS if not is_missed(bundle, part)]
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
