"""The decks and their cards: the front page of the card studio."""

from functools import partial

from PySide6.QtCore import QMetaMethod, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QMenu, QStackedWidget, QVBoxLayout, QWidget

from bldr_desktop.model.block_rush.decks import words
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.block_rush.setup import FRESH, OWN
from bldr_desktop.views.block_rush.decks.actions import DeckActions
from bldr_desktop.views.block_rush.decks.practice import DeckPracticeScreen
from bldr_desktop.views.block_rush.decks.studio import StudioScreen
from bldr_desktop.views.block_rush.practice.card_picker import CardPicker
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, NameLabel
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label, without_shortcut

# A Mac's keyboard has no Del key. Qt reads Ctrl as Cmd there.
_DELETE_KEYS = ("Del", "Ctrl+Backspace")


class DecksScreen(Page):
    chosen = Signal(str)
    """Play was pressed. A New game screen that waits behind this one takes the deck from here."""

    game_key = BLOCK_RUSH.key

    def __init__(self, services: Services, deck: str = "") -> None:
        """`deck` is the one to show first, as the `deck` of a set-up."""
        super().__init__(services.presentation)
        self._services = services
        self.deck_actions = DeckActions(services, self)
        self.deck_actions.changed.connect(self.show_deck)
        own = self.deck_actions.store.items()
        self._path = next(
            (each.path for each in own if OWN + each.name == deck), own[0].path if own else None
        )
        self._decks: list[NamedDeck] = []

    @property
    def deck(self) -> NamedDeck:
        return next((each for each in self._decks if each.path == self._path), self._decks[0])

    def caption(self) -> str:
        return words.studio_title()

    def take_focus(self) -> None:
        """Not by a focus proxy, to which Tab would jump back without passing the buttons above it."""
        self.new_card.setFocus()

    def show_deck(self, deck: NamedDeck | None) -> None:
        self._path = deck.path if deck else None
        self._read_decks()

    def _build_body(self) -> QWidget:
        body = QWidget()
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addLayout(self._deck_column(), 1)
        row.addLayout(self._card_column(), 4)
        self._add_deck_buttons()
        self._read_decks()
        return body

    def _deck_column(self) -> QVBoxLayout:
        self.deck_list = QListWidget()
        self.deck_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.deck_list.setAccessibleName(self.tr("Decks"))
        self.deck_list.currentRowChanged.connect(self._select_deck)
        self.new_deck = self._menu_button(self.tr("New deck"), "plus")
        menu = self.new_deck.menu()
        menu.addAction(self.tr("Empty deck"), lambda: self.deck_actions.create(words.first_deck_name(), ()))
        menu.addAction(
            self.tr("Copy of this deck"), lambda: self.deck_actions.create(self.deck.name, self.deck.cards)
        )
        menu.addAction(words.deck_text(FRESH), self.deck_actions.create_fresh)
        self.import_button = Button(
            self.presentation, self.tr("Import…"), self.deck_actions.import_files, "import"
        )
        column = QVBoxLayout()
        column.setSpacing(GAP // 2)
        for widget in (self.deck_list, self.new_deck, self.import_button):
            column.addWidget(widget)
        return column

    def _card_column(self) -> QVBoxLayout:
        button = partial(Button, self.presentation)
        self.picker = CardPicker(self.presentation, selecting=True)
        self.picker.chosen.connect(lambda row: self._open_studio(self.deck.cards[row]))
        self.picker.selectionModel().selectionChanged.connect(self._enable_buttons)
        empty = plain_label(
            self.tr("No cards yet. Build one, or copy some from another deck."), "muted", True
        )
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._sheets = QStackedWidget()
        self._sheets.addWidget(self.picker)
        self._sheets.addWidget(empty)
        self.notice = NameLabel("", "muted", 99)
        self.deck_actions.reported.connect(self.notice.setText)
        self.new_card = button(self.tr("New card"), partial(self._open_studio, None), "plus", "primary")
        self.edit = button(self.tr("Edit"), lambda: self._open_studio(self._selected()[0]), "pencil")
        self.copy = self._menu_button(self.tr("Copy to"), "copy")
        self.remove = button(
            self.tr("Remove"), lambda: self.deck_actions.remove(self.deck, self._selected()), "trash"
        )
        for view, delete in ((self.picker, self.remove.click), (self.deck_list, self._delete_deck)):
            for keys in _DELETE_KEYS:
                shortcut = QShortcut(QKeySequence(keys), view, context=Qt.ShortcutContext.WidgetShortcut)
                shortcut.setAutoRepeat(False)
                shortcut.activated.connect(delete)
        foot = QHBoxLayout()
        foot.setSpacing(GAP // 2)
        for widget in (self.new_card, self.edit, self.copy, self.remove):
            foot.addWidget(widget)
        foot.addStretch()
        column = QVBoxLayout()
        column.setSpacing(GAP // 2)
        column.addWidget(self._sheets, 1)
        column.addWidget(self.notice)
        column.addLayout(foot)
        return column

    def _add_deck_buttons(self) -> None:
        self.play = Button(self.presentation, self.tr("Play"), self._play, "play")
        self.practise = Button(self.presentation, self.tr("Practise"), self._open_practice, "clock")
        self.more = self._menu_button(self.tr("This deck"), "menu")
        menu = self.more.menu()
        self.print_action = menu.addAction(
            self.tr("Print as PDF…"), lambda: self.deck_actions.print_out(self.deck)
        )
        self.export = menu.addAction(self.tr("Export…"), lambda: self.deck_actions.export(self.deck))
        self.rename = menu.addAction(self.tr("Rename…"), lambda: self.deck_actions.rename(self.deck))
        self.delete = menu.addAction(self.tr("Delete"), self._delete_deck)
        buttons = QHBoxLayout()
        buttons.setSpacing(GAP // 2)
        for widget in (self.play, self.practise, self.more):
            buttons.addWidget(widget)
        self._header.addLayout(buttons)

    def _menu_button(self, text: str, icon: str) -> Button:
        button = Button(self.presentation, text, lambda: None, icon)
        button.setMenu(QMenu(button))
        return button

    def _read_decks(self) -> None:
        own, faults = self.deck_actions.store.read()
        self._decks = [NamedDeck(words.deck_text(""), classic_cards()), *own]
        row = self._decks.index(self.deck)
        self.deck_list.clear()
        self.deck_list.addItems([f"{each.name}\n{words.card_count(len(each.cards))}" for each in self._decks])
        self.deck_list.setCurrentRow(row)
        for path, error in faults.items():
            self.notice.setText(f"{path.name}: {' '.join(words.problem_text(error).split())}")

    def _select_deck(self, row: int) -> None:
        if row < 0:
            return
        self._path = self._decks[row].path
        self.picker.cards.set_cards(self.deck.cards)
        self._sheets.setCurrentIndex(0 if self.deck.cards else 1)
        self.notice.setText("")
        menu = self.copy.menu()
        menu.clear()
        for other in self._decks[1:]:
            if other.path != self._path:
                menu.addAction(without_shortcut(other.name), partial(self._copy_to, other))
        menu.addAction(
            self.tr("New deck"), lambda: self.deck_actions.create(words.first_deck_name(), self._selected())
        )
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        selected, is_own = len(self._selected()), self.deck.path is not None
        for control in (self.play, self.practise, self.print_action, self.export):
            control.setEnabled(bool(self.deck.cards))
        self.rename.setEnabled(is_own)
        self.delete.setEnabled(is_own)
        self.edit.setEnabled(selected == 1)
        self.copy.setEnabled(selected > 0)
        self.remove.setEnabled(selected > 0 and is_own)

    def _selected(self) -> list[Card]:
        rows = sorted(index.row() for index in self.picker.selectionModel().selectedIndexes())
        return [self.picker.cards.cards[row] for row in rows]

    def _delete_deck(self) -> None:
        if self.deck.path:
            self.deck_actions.delete(self.deck)

    def _copy_to(self, other: NamedDeck) -> None:
        self.deck_actions.copy(self._selected(), self.deck, other)

    def _open_studio(self, card: Card | None) -> None:
        studio = StudioScreen(self._services, self.deck, card)
        studio.saved.connect(self.show_deck)
        self._services.navigation.visit(studio)

    def _open_practice(self) -> None:
        self._services.navigation.visit(DeckPracticeScreen(self._services, self.deck))

    def _play(self) -> None:
        deck = OWN + self.deck.name if self.deck.path else ""
        if self.isSignalConnected(QMetaMethod.fromSignal(self.chosen)):
            self.chosen.emit(deck)
            self.back_requested.emit()
        else:
            self._services.navigation.set_up(BLOCK_RUSH.key, {"deck": deck})
