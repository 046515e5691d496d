"""Checks that everything the app needs was shipped with it."""

import wave
from collections.abc import Iterator

from PySide6.QtGui import QImageReader
from PySide6.QtSvg import QSvgRenderer

from bldr_desktop.registry import GAMES
from bldr_desktop.rulebook import read_book
from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.platform import languages
from bldr_desktop.views.platform.sounds import Sound, samples_of

MANIFEST = ("resources", "manifest.txt")
"""Names the art, the bots' data and the licences, as no code lists those. `tools/manifest.py` writes it."""


def missing_files() -> list[str]:
    """What is absent or cannot be read."""
    return [*_listed_files(), *_sounds(), *_rule_books(), *_translations(), *_plug_ins()]


def _listed_files() -> Iterator[str]:
    if not shipped_path(*MANIFEST).is_file():
        yield "/".join(MANIFEST)
        return
    for name in shipped_path(*MANIFEST).read_text(encoding="utf-8").splitlines():
        path = shipped_path("resources", name)
        content = path.read_bytes() if path.is_file() else b""
        if not content or (path.suffix == ".svg" and not QSvgRenderer(content).isValid()):
            yield f"resources/{name}"


def _sounds() -> Iterator[str]:
    for sound in Sound:
        try:
            whole = len(samples_of(sound)) > 0
        except (OSError, EOFError, wave.Error):
            whole = False
        if not whole:
            yield f"the sound {sound}"


def _rule_books() -> Iterator[str]:
    for game in GAMES:
        try:
            whole = bool(read_book(game))
        except (OSError, ValueError):
            whole = False
        if not whole:
            yield f"the rule book of {game}"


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
