"""A deck in a file: JSON with a name and card lines, or only the lines, as the `deck` command prints."""

import json
import re
from pathlib import Path

from attrs import evolve, frozen

from bldr_desktop.rules.block_rush.cards import Card, parse_card, tidy_title
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.block_rush.setup import MAX_CARDS, OWN
from bldr_desktop.rules.block_rush.structure import card_of, check_distinct
from bldr_desktop.rules.fields import take_list, take_text
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming

SUFFIX = ".json"
VERSION = 1
MAX_BYTES = 500_000

_LINE = re.compile(r'(".*"|\S+) (\S+) (\S+) (.+)')


@frozen
class NamedDeck:
    name: str
    cards: tuple[Card, ...] = ()
    path: Path | None = None
    """Where it is kept, if it is one of the player's own."""

    def options(self) -> Json:
        """For `Game.setup`. The cards repeat, since a player's deck may be too small to last a turn."""
        return {"cards": [card.line() for card in self.cards], "deck": OWN + self.name, "repeat_cards": True}

    def with_card(self, card: Card, replacing: Card | None = None) -> "NamedDeck":
        """Raises `CardError` if the deck has no room for it, or has its name or layout already."""
        cards = list(self.cards)
        if replacing in cards:
            cards[cards.index(replacing)] = card
        else:
            cards.append(card)
        return evolve(self, cards=tuple(cards)).checked()

    def checked(self) -> "NamedDeck":
        if len(self.cards) > MAX_CARDS:
            raise CardError(Flaw.DECK_FULL)
        check_distinct(self.cards)
        return self


def read_deck(path: Path) -> NamedDeck:
    """Raises `SaveError` for the file, or `CardError` for a card. A deck without a name takes the file's."""
    data, _ = json_text.read_ends(path, MAX_BYTES + 1, 0)
    if len(data) > MAX_BYTES:
        raise SaveError(Fault.OVER_LIMIT, f"a deck file is at most {MAX_BYTES // 1000} kB")
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError:
        raise SaveError(Fault.GARBLED, "it is not UTF-8 text") from None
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
    document = {key.strip().lower(): value for key, value in json_text.parse(data).items()}
    if "cards" not in document:
        raise SaveError(Fault.FOREIGN)
    with blaming("the deck"):
        json_text.take_version({"version": VERSION, **document}, "version", VERSION)
        return take_text(document, "name", ""), take_list(document, "cards", str)


def _card(written: str) -> Card:
    """Case and spacing do not matter, nor where the leftmost block stands."""
    line = " ".join(written.split())
    if parts := _LINE.fullmatch(line[:200]):
        name = parts[1] if line.startswith('"') else parts[1].lower()
        line = f"{name} {parts[2]} {parts[3].lower()} {parts[4].upper()}{line[200:]}"
    card = parse_card(line)
    return evolve(card, slots=card_of(card.name, card.slots).slots)
