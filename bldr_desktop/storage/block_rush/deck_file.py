"""A deck in a file: JSON with a name and card lines, or only the lines, as the `deck` command prints."""

import json
import re
from pathlib import Path

from attrs import evolve

from bldr_desktop.rules.block_rush.cards import Card, parse_card
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.block_rush.setup import MAX_CARDS
from bldr_desktop.rules.block_rush.structure import card_of
from bldr_desktop.rules.fields import (
    MAX_TITLE_LENGTH,
    clean_name,
    take_list,
    take_text,
    tidy_title,
    typed_keys,
)
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming

VERSION = 1
MAX_BYTES = 500_000

_LINE = re.compile(r"(.+) ([0-9]+) (blue|red) (.+)", re.IGNORECASE)
_WORD = re.compile(r"[a-z][a-z-]{0,29}")
_QUOTED = re.compile(r'["“”„«‘‚\'](.*)["“”»’‘\']')
_SPACED_BLOCK = re.compile(r"(?:([A-Z]) ?)?([|-]) ?([0-9])")
_LONGEST_LINE = 400


def read_deck(path: Path) -> NamedDeck:
    """Raises `SaveError` for the file, or `CardError` for a card. A deck without a name takes the file's."""
    data, _ = json_text.read_ends(path, MAX_BYTES + 1, 0)
    if len(data) > MAX_BYTES:
        raise SaveError(Fault.OVER_LIMIT, f"a deck file is at most {MAX_BYTES // 1000} kB")
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError as error:
        raise SaveError.from_decoding(error) from None
    name, lines = _from_json(data) if text[:1] in "{[" else ("", text.splitlines())
    lines = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
    if len(lines) > MAX_CARDS:
        raise CardError(Flaw.DECK_FULL)
    return NamedDeck(tidy_title(name) or tidy_title(path.stem), tuple(map(_card, lines))).checked()


def write_deck(path: Path, deck: NamedDeck) -> None:
    document = {
        "version": VERSION,
        "name": deck.name,
        "cards": [card.line() for card in deck.checked().cards],
    }
    # `json_text.write` would put all the cards on one line.
    disk.write_whole(path, (json.dumps(document, indent=2) + "\n").encode())


def _from_json(data: bytes) -> tuple[str, list[str]]:
    with blaming("the deck"):
        document = typed_keys(json_text.parse(data))
        if "cards" not in document:
            raise SaveError(Fault.FOREIGN)
        json_text.take_version({"version": VERSION, **document}, "version", VERSION)
        return take_text(document, "name", ""), take_list(document, "cards", str)


def _card(written: str) -> Card:
    """Case, spacing and the style of quotes do not matter, nor where the leftmost block stands."""
    line = " ".join(written.split())
    if len(line) <= _LONGEST_LINE and (parts := _LINE.fullmatch(line)):
        line = f"{_name(parts[1], line)} {parts[2]} {parts[3].lower()} {_blocks(parts[4])}"
    card = parse_card(line)
    return evolve(card, slots=card_of(card.name, card.slots).slots)


def _blocks(written: str) -> str:
    """A word processor may have turned a hyphen into a dash."""
    return _SPACED_BLOCK.sub(r"\1\2\3", re.sub("[–—−]", "-", written.upper()))


def _name(written: str, line: str) -> str:
    """A plain English word may be the name of a shipped card. Anything else is the player's own title."""
    if _WORD.fullmatch(written.lower()):
        return written.lower()
    title = clean_name(quoted[1] if (quoted := _QUOTED.fullmatch(written)) else written)
    if len(title) > MAX_TITLE_LENGTH:
        raise CardError(Flaw.LONG_NAME, line)
    return f'"{title}"'
