"""Copies the libraries' licences from their installed distributions.

Run it after changing a dependency, to renew resources/licences/. Each build does the same for its own bundle,
since the wheels for each system hold different libraries. It leaves that folder's other files alone.
"""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from contents import Entry
from product import NAME, PACKAGING, ROOT, BuildError, filled

STORED = ROOT / "resources" / "licences"
LIBRARIES = (
    *("attrs", "cffi", "miniaudio", "numpy", "platformdirs", "pyinstaller", "pymunk", "tqdm"),
    *("openskill", "typing_extensions"),
    *(["colorama"] if sys.platform == "win32" else []),
)
_IN_QT_NOTICE = ("pyside6_essentials", "shiboken6")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def texts() -> dict[str, str]:
    qt_version = metadata.version("PySide6-Essentials")
    qt = filled(PACKAGING / "qt-notice.txt", QT=qt_version, QT_SERIES=qt_version.rpartition(".")[0])
    ours = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return {NAME: ours, "Qt and PySide6": qt, "Python": _python()} | {
        name: _library(name) for name in LIBRARIES
    }


def _library(name: str) -> str:
    distribution = metadata.distribution(name)
    files = [
        file
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name)
    ]
    if not files:
        raise BuildError(f"{name} was installed without its licence")
    sections = [
        f"--- {'/'.join(file.parts[1:])} ---\n\n{file.read_text('utf-8').strip()}\n" for file in files
    ]
    source = f"For its source code: pip download --no-deps --no-binary :all: {name}=={distribution.version}"
    return "\n".join([f"{name} {distribution.version}\n{source}\n", *sections])


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            return file.read_text(encoding="utf-8")
    return (STORED / "Python.txt").read_text(encoding="utf-8")


def write_all(folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    files = {folder / f"{name}.txt": text for name, text in texts().items()}
    for file, text in files.items():
        file.write_text(text, encoding="utf-8", newline="\n")
    return list(files)


def check_cover(bundled: Iterable[Entry]) -> None:
    """Refuse a bundle that holds a distribution for which no notice is shipped."""
    owners = metadata.packages_distributions()
    packages = {PurePath(name).parts[0].partition(".")[0] for name, _, _ in bundled}
    found = {owner.lower().replace("-", "_") for package in packages for owner in owners.get(package, ())}
    if unknown := found - {*LIBRARIES, *_IN_QT_NOTICE, "bldr_desktop"}:
        raise BuildError(
            f"no licence notice for {', '.join(sorted(unknown))}: "
            "add it to LIBRARIES in notices.py, or to UNUSED_MODULES in contents.py"
        )


if __name__ == "__main__":
    write_all(STORED)
