"""What can be done to a deck: each action asks what it must, and says what went wrong."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.block_rush.decks import words
from bldr_desktop.model.block_rush.decks.gathering import gathered
from bldr_desktop.model.play.seating import new_seed
from bldr_desktop.rules.block_rush.cards import MAX_TITLE_LENGTH, Card, parse_card, tidy_title
from bldr_desktop.rules.block_rush.flaws import Flaw
from bldr_desktop.rules.block_rush.setup import FRESH
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.block_rush.deck_file import SUFFIX, NamedDeck, write_deck
from bldr_desktop.storage.block_rush.deck_options import fresh_options
from bldr_desktop.storage.block_rush.deck_store import DeckStore
from bldr_desktop.views.block_rush.decks.printing import write_pdf
from bldr_desktop.views.dialogs.files import ask_file_to_write, ask_files_to_read
from bldr_desktop.views.dialogs.save_files import ask, ask_text
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import announce


class DeckActions(QObject):
    changed = Signal(object)
    """The stored decks have changed. Carries the deck to show, or `None`."""
    reported = Signal(str)

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.store = DeckStore(services.folders)
        self._runner, self._parent = services.runner, parent

    def create(self, suggestion: str, cards: Sequence[Card]) -> None:
        if name := self._ask_name(self.store.free_name(suggestion)):
            self._save(NamedDeck(name, tuple(cards)))

    def create_fresh(self) -> None:
        def save(options: Json) -> None:
            self._save(NamedDeck(words.deck_text(FRESH), tuple(map(parse_card, options["cards"]))))

        self._report(self.tr("Making fresh cards…"))
        self.destroyed.connect(self._runner.ask(fresh_options, (new_seed(),), save).cancel)

    def rename(self, deck: NamedDeck) -> None:
        if name := self._ask_name(deck.name):
            self._save(evolve(deck, name=name))

    def delete(self, deck: NamedDeck) -> None:
        question = self.tr("Delete the deck {deck}?").format(deck=deck.name)
        if ask(self._parent, [question], [self.tr("Delete")]) is not None:
            with self._explaining(deck.name):
                self.store.delete(deck)
                self.changed.emit(None)

    def remove(self, deck: NamedDeck, cards: Sequence[Card]) -> None:
        question = self.tr("Remove %n card(s) from {deck}?", "", len(cards)).format(deck=deck.name)
        if ask(self._parent, [question], [self.tr("Remove")]) is not None:
            self._save(evolve(deck, cards=tuple(card for card in deck.cards if card not in cards)))

    def copy(self, cards: Sequence[Card], source: NamedDeck, target: NamedDeck) -> None:
        with self._explaining(target.name):
            added = len(self.store.save(gathered(target, cards)).cards) - len(target.cards)
            self.changed.emit(source)
            copied = self.tr("%n card(s) added to {deck}.", "", added).format(deck=target.name)
            self._report(copied if added else words.flaw_text(Flaw.SAME_LAYOUT))

    def import_files(self) -> None:
        for path in ask_files_to_read(self._parent, self.tr("Decks"), SUFFIX, ".txt"):
            with self._explaining(path.name):
                self.changed.emit(self.store.add_file(path))

    def export(self, deck: NamedDeck) -> None:
        if path := ask_file_to_write(self._parent, self.tr("Decks"), deck.name, SUFFIX):
            with self._explaining(path.name):
                write_deck(path, deck)
                self._report(self.tr("Saved as {file}.").format(file=path.name))

    def print_out(self, deck: NamedDeck) -> None:
        if path := ask_file_to_write(self._parent, "PDF", deck.name, ".pdf"):
            with self._explaining(path.name):
                write_pdf(path, deck)
                self._report(self.tr("Saved as {file}.").format(file=path.name))

    def _ask_name(self, suggestion: str) -> str:
        return tidy_title(
            ask_text(self._parent, self.tr("Name of the deck:"), suggestion, MAX_TITLE_LENGTH) or ""
        )

    def _save(self, deck: NamedDeck) -> None:
        with self._explaining(deck.name):
            self.changed.emit(self.store.save(deck))

    def _report(self, text: str) -> None:
        self.reported.emit(text)
        announce(self._parent, text)

    @contextmanager
    def _explaining(self, subject: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            ask(self._parent, [subject, words.problem_text(error)])
