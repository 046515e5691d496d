"""Checks that everything the app needs was shipped with it."""

import wave
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtGui import QImageReader
from PySide6.QtSvg import QSvgRenderer

from bldr_desktop.rulebook import read_book
from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.platform import languages
from bldr_desktop.views.platform.sounds import Sound, samples_of

MANIFEST = ("resources", "manifest.txt")
"""Names every resource. `tools/manifest.py` writes it."""
_CHECKS: dict[str, Callable[[Path], object]] = {
    ".svg": lambda path: QSvgRenderer(content).isValid() if (content := path.read_bytes()) else False,
    ".wav": lambda path: samples_of(Sound(path.stem)),
    ".md": lambda path: read_book(path.stem),
}


def missing_files() -> list[str]:
    """What is absent or cannot be read."""
    return [*_listed_files(), *_translations(), *_plug_ins()]


def _listed_files() -> Iterator[str]:
    if not shipped_path(*MANIFEST).is_file():
        yield "/".join(MANIFEST)
        return
    for name in shipped_path(*MANIFEST).read_text(encoding="utf-8").splitlines():
        path = shipped_path("resources", name)
        try:
            whole = _CHECKS.get(path.suffix, Path.read_bytes)(path)
        except (OSError, EOFError, ValueError, wave.Error):
            whole = False
        if not whole:
            yield f"resources/{name}"


def _translations() -> Iterator[str]:
    codes = (languages.ENGLISH, *languages.MODEL_TRANSLATED)
    files = [*map(languages.translation_file, codes), *map(languages.qt_translation_file, codes[1:])]
    for file in files:
        if languages.Translation(file).isEmpty():
            yield file.name


def _plug_ins() -> Iterator[str]:
    # The style sheet draws its ticks and arrows through it.
    if b"svg" not in [kind.data() for kind in QImageReader.supportedImageFormats()]:
        yield "Qt's SVG image plug-in"
