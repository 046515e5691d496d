"""What can be done to a deck: each action asks what it must, and says what went wrong."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.block_rush.decks import words
from bldr_desktop.model.block_rush.decks.gathering import gathered
from bldr_desktop.model.block_rush.decks.own_decks import OwnDecks
from bldr_desktop.model.play.seating import new_seed
from bldr_desktop.rules.block_rush.cards import Card, parse_card
from bldr_desktop.rules.block_rush.flaws import Flaw
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.block_rush.setup import FRESH
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH, tidy_title
from bldr_desktop.rules.game import Json
from bldr_desktop.views.block_rush.decks.fresh_cards import make_fresh_cards
from bldr_desktop.views.block_rush.decks.paper import Paper, ask_for_paper
from bldr_desktop.views.block_rush.decks.printing import write_pdf
from bldr_desktop.views.dialogs.files import ask_file_to_write, ask_files_to_read
from bldr_desktop.views.dialogs.messages import ask, ask_text
from bldr_desktop.views.dialogs.progress import work_in_steps
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import announce


class DeckActions(QObject):
    changed = Signal(object)
    """The stored decks have changed. Carries the deck to show, or `None`."""
    reported = Signal(str)

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.store = OwnDecks(services.autosave)
        self._presentation = services.presentation
        self._runner, self._parent = services.runner, parent

    def create(self, suggestion: str, cards: Sequence[Card]) -> None:
        if name := self._ask_name(self.store.free_name(suggestion)):
            self._add(NamedDeck(name, tuple(cards)))

    def create_fresh(self) -> None:
        def save(options: Json) -> None:
            self._add(NamedDeck(words.deck_text(FRESH), tuple(map(parse_card, options["cards"]))))

        make_fresh_cards(new_seed(), self._runner, self._parent, save)

    def rename(self, deck: NamedDeck) -> None:
        if name := self._ask_name(deck.name):
            self._change(deck, lambda kept: evolve(kept, name=name))

    def delete(self, deck: NamedDeck) -> None:
        question = self.tr("Delete the deck {deck}?").format(deck=deck.name)
        if ask(self._parent, [question], [self.tr("Delete")]) is not None:
            with self._explaining(deck.name):
                self.store.delete(deck)
                self.changed.emit(None)

    def remove(self, deck: NamedDeck, cards: Sequence[Card]) -> None:
        question = self.tr("Remove %n card(s) from {deck}?", "", len(cards)).format(deck=deck.name)
        if ask(self._parent, [question], [self.tr("Remove")]) is not None:
            self._change(deck, lambda kept: kept.without(cards))

    def copy(self, cards: Sequence[Card], source: NamedDeck, target: NamedDeck) -> None:
        with self._explaining(target.name):
            filled = self.store.change(target, lambda kept: gathered(kept, cards))
            added = len(filled.cards) - len(target.cards)
            self.changed.emit(source)
            copied = self.tr("%n card(s) added to {deck}.", "", added).format(deck=target.name)
            self._report(copied if added else words.flaw_text(Flaw.SAME_LAYOUT))

    def import_files(self) -> None:
        for path in ask_files_to_read(self._parent, self.tr("Decks"), self.store.SUFFIX, ".txt"):
            with self._explaining(path.name):
                self.changed.emit(self.store.add_file(path))

    def export(self, deck: NamedDeck) -> None:
        if path := ask_file_to_write(self._parent, self.tr("Decks"), deck.name, self.store.SUFFIX):
            with self._explaining(path.name):
                self.store.write_file(path, deck)
                self._report(self.tr("Saved as {file}.").format(file=path.name))

    def print_out(self, deck: NamedDeck) -> None:
        ask_for_paper(self._parent, self._presentation, partial(self._print_on, deck))

    def _print_on(self, deck: NamedDeck, paper: Paper) -> None:
        if path := ask_file_to_write(self._parent, "PDF", deck.name, ".pdf"):
            work, done = write_pdf(path, deck, paper), partial(self._printed, path.name)
            work_in_steps(self._parent, self.tr("Drawing the cards…"), work, len(deck.cards), done)

    def _printed(self, file: str, error: ValueError | None) -> None:
        if error is None:
            self._report(self.tr("Saved as {file}.").format(file=file))
        else:
            ask(self._parent, [file, words.problem_text(error)])

    def _ask_name(self, suggestion: str) -> str:
        return tidy_title(
            ask_text(self._parent, self.tr("Name of the deck:"), suggestion, MAX_TITLE_LENGTH) or ""
        )

    def _add(self, deck: NamedDeck) -> None:
        with self._explaining(deck.name):
            self.changed.emit(self.store.add(deck))

    def _change(self, deck: NamedDeck, edit: Callable[[NamedDeck], NamedDeck]) -> None:
        with self._explaining(deck.name):
            self.changed.emit(self.store.change(deck, edit))

    def _report(self, text: str) -> None:
        self.reported.emit(text)
        announce(self._parent, text)

    @contextmanager
    def _explaining(self, subject: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            ask(self._parent, [subject, words.problem_text(error)])
