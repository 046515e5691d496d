"""Reads a rule book. It needs no Qt, so that the translation tool can list a book's strings.

A book is a small part of Markdown with one block a line: `#` headings, paragraphs, `-` and `1.` list items
and `|` table rows. `![](cards/7)` names a picture under resources/art, which is shown beside the line's text.
A game's values fill `{fields}`, and decide on lines that begin `<!-- if name -->` or `<!-- unless name -->`.
A line with a field whose value is a list is repeated for each of its items.
"""

import re
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path

from attrs import frozen

from bldr_desktop.shipped import shipped_path

CONTEXT = "RuleBook"
"""The Qt translation context of every book."""
_NOT_PRINTED = ("**Ruling:**", "**House rule", "**Perks:**")
_FIELD = re.compile(r"\{(\w+)\}")
_CONDITION = re.compile(r"<!--\s*(if|unless)\s+(\w+)\s*-->\s*")
_PICTURE = re.compile(r"!\[[^\]]*\]\(([^)]+)\)")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_BULLET = re.compile(r"[-*]\s+(.*)")
_STEP = re.compile(r"\d+\.\s+(.*)")
_RULE_UNDER_HEADER = re.compile(r"[|\s:-]+")


class PartKind(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    BULLET = auto()
    STEP = auto()
    ROW = auto()


@frozen
class Passage:
    text: str
    """As it is translated: with its `**` marks, and without its pictures."""
    pictures: tuple[str, ...] = ()
    values: tuple[tuple[str, str], ...] = ()
    """Those of its fields, which are filled after translation."""

    @property
    def has_words(self) -> bool:
        return any(character.isalpha() for character in _FIELD.sub("", self.text))

    @property
    def is_ruling(self) -> bool:
        return self.text.startswith(_NOT_PRINTED)

    def filled(self, translation: str) -> str:
        values = dict(self.values)
        return _FIELD.sub(lambda field: values.get(field[1], field[0]), translation)


@frozen
class BookPart:
    kind: PartKind
    passages: tuple[Passage, ...]
    """One, or a row's cells."""
    level: int = 0


def book_path(game: str) -> Path:
    return shipped_path("resources", "rulebook", f"{game}.md")


def read_book(game: str, values: Mapping[str, object] | None = None) -> list[BookPart]:
    return parse(book_path(game).read_text(encoding="utf-8-sig"), values)


def parse(markdown: str, values: Mapping[str, object] | None = None) -> list[BookPart]:
    """Without `values`, every line is kept and no field is filled."""
    every = (line.strip() for line in markdown.splitlines())
    lines = (_CONDITION.sub("", line) for line in every if values is None or _applies(line, values))
    kept = (line for line in lines if line and not _RULE_UNDER_HEADER.fullmatch(line))
    return [_block(line, each) for line in kept for each in _repeats(line, values or {})]


def translatable_strings(game: str) -> list[str]:
    """Each string that the viewer looks up in `CONTEXT`, once, in the book's order."""
    passages = (passage for block in read_book(game) for passage in block.passages)
    return list(dict.fromkeys(passage.text for passage in passages if passage.has_words))


def _applies(line: str, values: Mapping[str, object]) -> bool:
    return all(bool(values.get(name)) == (word == "if") for word, name in _CONDITION.findall(line))


def _repeats(line: str, values: Mapping[str, object]) -> list[Mapping[str, object]]:
    for name in _FIELD.findall(line):
        if isinstance(items := values.get(name), list):
            return [{**values, name: item} for item in items]
    return [values]


def _block(line: str, values: Mapping[str, object]) -> BookPart:
    if line.startswith("|"):
        return BookPart(
            PartKind.ROW, tuple(_passage(cell, values) for cell in line[1:].removesuffix("|").split("|"))
        )
    if heading := _HEADING.fullmatch(line):
        return BookPart(PartKind.HEADING, (_passage(heading[2], values),), len(heading[1]))
    for kind, pattern in ((PartKind.BULLET, _BULLET), (PartKind.STEP, _STEP)):
        if item := pattern.fullmatch(line):
            return BookPart(kind, (_passage(item[1], values),))
    return BookPart(PartKind.PARAGRAPH, (_passage(line, values),))


def _passage(source: str, values: Mapping[str, object]) -> Passage:
    fields = tuple((name, str(values[name])) for name in _FIELD.findall(source) if name in values)
    return Passage(" ".join(_PICTURE.sub(" ", source).split()), tuple(_PICTURE.findall(source)), fields)
