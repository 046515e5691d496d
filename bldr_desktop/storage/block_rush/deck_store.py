"""The player's own decks, a file each."""

from pathlib import Path

from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.storage.block_rush.deck_file import read_deck, write_deck
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.named_files import NamedFiles


def read_playable_deck(path: Path) -> NamedDeck:
    """A deck from outside: it must have cards, and each must stand."""
    from bldr_desktop.physics.drafting import check_buildable  # pymunk is slow to load

    deck = read_deck(path)
    if not deck.cards:
        raise SaveError(Fault.EMPTY, "the deck has no cards")
    check_buildable(deck.cards)
    return deck


class DeckStore(NamedFiles[NamedDeck]):
    FOLDER = "decks"

    read_file = staticmethod(read_deck)
    read_foreign_file = staticmethod(read_playable_deck)
    write_file = staticmethod(write_deck)
