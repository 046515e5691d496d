"""What goes into the bundle, and what stays out."""

import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from product import ROOT

Entry = tuple[str, str, str]
"""A row of PyInstaller's tables: the name in the bundle, the source, and the kind."""

# The compiled parts of pymunk and miniaudio import it, where no analysis can see.
HIDDEN_IMPORTS = ["_cffi_backend"]

UNUSED_MODULES = [
    # Reached only from libraries' build scripts, tests and optional extras.
    *("cffi", "pycparser", "setuptools", "distutils", "pkg_resources", "packaging", "pygments", "rich"),
    *("pytest", "hypothesis", "mypy", "unittest", "doctest", "pydoc", "pdb", "tkinter", "curses", "readline"),
    *("numpy.f2py", "numpy.testing", "PySide6.QtDBus"),
    # Each would bring another library with it. Without OpenSSL, hashlib uses Python's own hashes.
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid"),
]

PLUG_INS = {
    "platforms": ("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platformthemes": ("qxdgdesktopportal",),
    "wayland-shell-integration": ("xdg-shell",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "imageformats": ("qsvg",),
    "iconengines": ("qsvgicon",),
}
"""Screen readers need none: that bridge is part of QtGui or of the platform's plug-in."""

XCB_EXTRAS = tuple(
    f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)
"""Qt needs these on X11, and many desktops lack them. Every other library of a Linux system stays there."""

_SYSTEM_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")
_SOFTWARE_OPENGL = "opengl32sw.dll"
_TRANSLATION_PREFIX = "bldr_desktop_"


def languages() -> list[str]:
    files = (ROOT / "translations" / "compiled").glob(f"{_TRANSLATION_PREFIX}*.qm")
    return sorted(file.stem.removeprefix(_TRANSLATION_PREFIX) for file in files)


def is_wanted_plug_in(source: str) -> bool:
    path = PurePath(source)
    return path.stem.removeprefix("lib") in PLUG_INS.get(path.parent.name, ())


def trimmed(binaries: Iterable[Entry], datas: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    translations = {f"qtbase_{code}.qm" for code in languages()}
    return (
        [
            entry
            for entry in binaries
            if not (entry[0].endswith(_SOFTWARE_OPENGL) or _belongs_to_linux(entry))
        ],
        [entry for entry in datas if not entry[0].endswith(".qm") or PurePath(entry[0]).name in translations],
    )


def _belongs_to_linux(entry: Entry) -> bool:
    """Old copies of these would clash with the desktop's own drivers, fonts and sound libraries."""
    name, source, kind = entry
    is_loose_library = sys.platform == "linux" and kind == "BINARY" and PurePath(name).name == name
    is_ours = name.startswith(("libpython", *XCB_EXTRAS))
    return is_loose_library and not is_ours and any(map(PurePath(source).is_relative_to, _SYSTEM_FOLDERS))


def start_up(scripts: Iterable[Entry]) -> list[Entry]:
    """Without the hooks that mend source paths and module listings. Nothing here reads either."""
    return [entry for entry in scripts if entry[0] not in ("pyi_rth_inspect", "pyi_rth_pkgutil")]


def shipped_files(fresh_notices: Iterable[Path]) -> list[Entry]:
    """Laid out as `bldr_desktop.shipped` expects. This build's notices replace the stored ones."""
    files = [*(ROOT / "resources").rglob("[!.]*"), *(ROOT / "translations" / "compiled").glob("*.qm")]
    sources = {file.relative_to(ROOT): file for file in sorted(files) if file.is_file()}
    sources |= {Path("resources", "licences", notice.name): notice for notice in fresh_notices}
    return [
        (str(Path("bldr_desktop", "data", name)), str(source), "DATA") for name, source in sources.items()
    ]
