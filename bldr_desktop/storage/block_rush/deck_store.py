"""The player's own decks, a file each."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from attrs import evolve

from bldr_desktop.rules.block_rush.cards import MAX_TITLE_LENGTH, tidy_title
from bldr_desktop.storage.block_rush.deck_file import SUFFIX, NamedDeck, read_deck, write_deck
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders


def read_playable_deck(path: Path) -> NamedDeck:
    """A deck from outside: it must have cards, and each must stand."""
    from bldr_desktop.physics.drafting import check_buildable  # pymunk is slow to load

    deck = read_deck(path)
    if not deck.cards:
        raise SaveError(Fault.EMPTY, "the deck has no cards")
    check_buildable(deck.cards)
    return deck


class DeckStore:
    def __init__(self, folders: Folders) -> None:
        self._folder = folders.data / "decks"

    def read(self) -> tuple[list[NamedDeck], dict[Path, ValueError]]:
        """The decks by name, and the files that hold none, which are left as they are."""
        decks, faults = [], {}
        for path in sorted(disk.files_in(self._folder, SUFFIX)):
            try:
                decks.append(evolve(read_deck(path), path=path))
            except ValueError as error:
                faults[path] = error
        return sorted(decks, key=lambda deck: deck.name.casefold()), faults

    def decks(self) -> list[NamedDeck]:
        return self.read()[0]

    def free_name(self, wanted: str, own_path: Path | None = None) -> str:
        others = {other.name.casefold() for other in self.decks() if other.path != own_path}
        return next(name for name in numbered(wanted) if name.casefold() not in others)

    def save(self, deck: NamedDeck) -> NamedDeck:
        """Over its own file if it has one. A name that another deck has gets a number."""
        name = self.free_name(deck.name, deck.path)
        # A file is not named after its deck, whose name may be no legal file name.
        path = deck.path or self._folder / f"{os.urandom(6).hex()}{SUFFIX}"
        deck = evolve(deck, name=name, path=path)
        write_deck(path, deck)
        return deck

    def add_file(self, path: Path) -> NamedDeck:
        """Importing a deck that is already here adds nothing."""
        new = read_playable_deck(path)
        return next((old for old in self.decks() if evolve(old, path=None) == new), None) or self.save(new)

    def delete(self, deck: NamedDeck) -> None:
        """Its file moves to a subfolder, from which it can be imported again."""
        if deck.path and disk.exists(deck.path):
            disk.move_beside_others(deck.path, self._folder / "deleted" / deck.path.name)


def numbered(title: str) -> Iterator[str]:
    """The title, and then the title with 2, 3 and so on."""
    yield tidy_title(title)
    for number in count(2):
        yield tidy_title(f"{tidy_title(title)[: MAX_TITLE_LENGTH - len(f' {number}')]} {number}")
