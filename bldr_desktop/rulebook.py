"""Reads a rule book. It needs no Qt, so that the translation tool can list a book's strings.

A book is a small part of Markdown with one block a line: `#` headings, paragraphs, `-` and `1.` list items
and `|` table rows. `![](cards/7)` names a picture under resources/art, which is shown beside the line's text.
"""

import re
from enum import Enum, auto
from pathlib import Path

from attrs import frozen

from bldr_desktop.shipped import shipped_path

CONTEXT = "RuleBook"
"""The Qt translation context of every book."""
_RULING = "**Ruling:**"
_PICTURE = re.compile(r"!\[[^\]]*\]\(([^)]+)\)")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_BULLET = re.compile(r"[-*]\s+(.*)")
_STEP = re.compile(r"\d+\.\s+(.*)")
_RULE_UNDER_HEADER = re.compile(r"[|\s:-]+")


class Kind(Enum):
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

    @property
    def has_words(self) -> bool:
        return any(character.isalpha() for character in self.text)

    @property
    def is_ruling(self) -> bool:
        return self.text.startswith(_RULING)


@frozen
class Block:
    kind: Kind
    passages: tuple[Passage, ...]
    """One, or a row's cells."""
    level: int = 0


def book_path(game: str) -> Path:
    return shipped_path("resources", "rulebook", f"{game}.md")


def read_book(game: str) -> list[Block]:
    return parse(book_path(game).read_text(encoding="utf-8-sig"))


def parse(markdown: str) -> list[Block]:
    lines = (line.strip() for line in markdown.splitlines())
    return [_block(line) for line in lines if line and not _RULE_UNDER_HEADER.fullmatch(line)]


def translatable_strings(game: str) -> list[str]:
    """Each string that the viewer looks up in `CONTEXT`, once, in the book's order."""
    passages = (passage for block in read_book(game) for passage in block.passages)
    return list(dict.fromkeys(passage.text for passage in passages if passage.has_words))


def _block(line: str) -> Block:
    if line.startswith("|"):
        return Block(Kind.ROW, tuple(map(_passage, line[1:].removesuffix("|").split("|"))))
    if heading := _HEADING.fullmatch(line):
        return Block(Kind.HEADING, (_passage(heading[2]),), len(heading[1]))
    for kind, pattern in ((Kind.BULLET, _BULLET), (Kind.STEP, _STEP)):
        if item := pattern.fullmatch(line):
            return Block(kind, (_passage(item[1]),))
    return Block(Kind.PARAGRAPH, (_passage(line),))


def _passage(source: str) -> Passage:
    return Passage(" ".join(_PICTURE.sub(" ", source).split()), tuple(_PICTURE.findall(source)))
