"""The Qt Linguist files: reads them, and has Qt's own tools extract and compile them."""

import ast
import json
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import PySide6
from attrs import frozen
from PySide6.QtCore import QLocale

from bldr_desktop import rulebook
from bldr_desktop.model.words import shipped

ENGLISH = "en"
"""The language of the source. Its file holds only the plurals."""
_PREFIX = "bldr_desktop_"
_PROJECT = Path(__file__).resolve().parents[2]


class CatalogueError(Exception):
    pass


class Key(NamedTuple):
    context: str
    source: str
    disambiguation: str = ""
    is_plural: bool = False


class Translation(NamedTuple):
    forms: tuple[str, ...]
    state: str
    """Empty when finished; otherwise Linguist's word: unfinished, vanished or obsolete."""


Messages = dict[Key, Translation]


def read_messages(file: Path) -> Messages:
    messages = {}
    for context in _parse(file).iterfind("context"):
        for message in context.iterfind("message"):
            is_plural = message.get("numerus") == "yes"
            source, disambiguation = message.findtext("source", ""), message.findtext("comment", "")
            forms = message.iterfind("translation/numerusform" if is_plural else "translation")
            state = "".join(translation.get("type", "") for translation in message.iterfind("translation"))
            key = Key(context.findtext("name", ""), source, disambiguation, is_plural)
            messages[key] = Translation(tuple(form.text or "" for form in forms), state)
    return messages


def read_origin(file: Path) -> str:
    """The note at the top of a file on who translated it."""
    return _parse(file).findtext("extra-origin", "")


@frozen
class Catalogue:
    folder: Path
    package: Path
    book_strings: tuple[str, ...]
    data_strings: tuple[str, ...] = ()
    """What the shipped JSON files hold under the key "text"."""

    @classmethod
    def of_project(cls) -> Self:
        games = sorted(book.stem for book in (_PROJECT / "resources" / "rulebook").glob("*.md"))
        strings = tuple(string for game in games for string in rulebook.translatable_strings(game))
        files = sorted((_PROJECT / "resources").rglob("*.json"), key=Path.as_posix)
        texts = dict.fromkeys(text for file in files for text in _texts(json.loads(file.read_bytes())))
        return cls(_PROJECT / "translations", _PROJECT / "bldr_desktop", strings, tuple(texts))

    def codes(self) -> list[str]:
        return sorted({ENGLISH, *_codes_in(self.folder, "ts")})

    def compiled_codes(self) -> list[str]:
        return _codes_in(self.folder / "compiled", "qm")

    def source_file(self, code: str) -> Path:
        return self.folder / f"{_PREFIX}{code}.ts"

    def compiled_file(self, code: str) -> Path:
        return self.folder / "compiled" / f"{_PREFIX}{code}.qm"

    def update(self, new_codes: Iterable[str] = ()) -> None:
        codes = sorted({*self.codes(), *map(_checked_code, new_codes)})
        (self.folder / "compiled").mkdir(parents=True, exist_ok=True)
        files = {code: self.source_file(code) for code in codes}
        origins = {code: read_origin(file) for code, file in files.items() if file.exists()}
        self._extract(files)
        for code, file in files.items():
            _restore_origin(file, origins.get(code, ""))
            self.compiled_file(code).write_bytes(self.compile(code))
        for code in set(self.compiled_codes()) - set(codes):
            self.compiled_file(code).unlink()

    def blanks(self) -> dict[str, Messages]:
        """For each language, today's strings with as many empty forms as that language needs."""
        with TemporaryDirectory() as scratch:
            files = {code: Path(scratch, f"{code}.ts") for code in self.codes()}
            self._extract(files)
            return {code: read_messages(file) for code, file in files.items()}

    def compile(self, code: str) -> bytes:
        with TemporaryDirectory() as scratch:
            source = Path(shutil.copy(self.source_file(code), scratch))
            _run("lrelease", scratch, source.name, "-qm", "compiled.qm")
            return Path(scratch, "compiled.qm").read_bytes()

    def _extract(self, files: dict[str, Path]) -> None:
        with TemporaryDirectory() as scratch:
            for code, file in files.items():
                empty = f'<TS version="2.1" language="{code}" sourcelanguage="en"/>'.encode()
                Path(scratch, file.name).write_bytes(file.read_bytes() if file.exists() else empty)
            # lupdate reads neither Markdown nor JSON, so it gets their words as Python.
            books = Path(scratch, "books.py")
            contexts = {rulebook.CONTEXT: self.book_strings, shipped.CONTEXT: self.data_strings}
            lines = (
                f'QT_TRANSLATE_NOOP("{context}", {json.dumps(string, ensure_ascii=False)})\n'
                for context, strings in contexts.items()
                for string in strings
            )
            books.write_text("".join(lines), encoding="utf-8")
            # A sorted list gives the same order of messages on every file system.
            copy = shutil.copytree(
                self.package, Path(scratch, "code"), ignore=shutil.ignore_patterns("*.pyc")
            )
            for module in copy.rglob("*.py"):
                _write_counts_as_numbers(module)
            paths = sorted(path.relative_to(scratch).as_posix() for path in copy.rglob("*.py"))
            Path(scratch, "sources.txt").write_text("\n".join([*paths, books.name]), encoding="utf-8")
            options = ("-locations", "none", "-no-obsolete", "@sources.txt")
            _run("lupdate", scratch, *options, "-pluralonly", "-ts", files[ENGLISH].name)
            if others := [file.name for code, file in files.items() if code != ENGLISH]:
                _run("lupdate", scratch, *options, "-ts", *others)
            for file in files.values():
                shutil.copyfile(Path(scratch, file.name), file)


def _write_counts_as_numbers(module: Path) -> None:
    """Before Qt 6.12, lupdate sees a plural in `translate` only if its count is a number as written."""
    source = module.read_bytes()
    if b"%n" in source:
        tree = ast.parse(source, module.name)
        for call in ast.walk(tree):
            if (
                isinstance(call, ast.Call)
                and len(call.args) == 4
                and ast.unparse(call.func).endswith("translate")
            ):
                call.args[3] = ast.Constant(1)
        module.write_text(ast.unparse(tree), encoding="utf-8")


def _texts(value: object, is_text: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, is_text or key == "text")
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, is_text)
    elif is_text and isinstance(value, str) and value:
        yield value


def _parse(file: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(file).getroot()
    except ElementTree.ParseError as error:
        raise CatalogueError(f"{file.name}: {error}") from error


def _restore_origin(file: Path, origin: str) -> None:
    """lupdate drops it."""
    if origin and not read_origin(file):
        head, mark, rest = file.read_text(encoding="utf-8").partition("<context>")
        note = f"<extra-origin>{escape(origin)}</extra-origin>\n"
        file.write_text(head + note + mark + rest, encoding="utf-8", newline="\n")


def _codes_in(folder: Path, suffix: str) -> list[str]:
    return sorted(file.stem.removeprefix(_PREFIX) for file in folder.glob(f"{_PREFIX}*.{suffix}"))


def _checked_code(code: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", code) or QLocale(code).language() == QLocale.Language.C:
        raise CatalogueError(f"{code!r} is not a language code such as it or zh_TW")
    return code


def _run(tool: str, folder: str, *arguments: str) -> None:
    """On Windows these tools garble a path that is not ASCII, so they get plain names inside `folder`."""
    # The program that pyside6-lupdate or pyside6-lrelease starts; it is there whatever PATH says.
    program = shutil.which(tool, path=Path(PySide6.__file__).parent)
    if program is None:
        raise CatalogueError(f"{tool} is not installed; it comes with PySide6-Essentials")
    result = subprocess.run(
        [program, "-silent", *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        raise CatalogueError(result.stderr.strip().partition("\n")[0] or f"{tool} failed")
