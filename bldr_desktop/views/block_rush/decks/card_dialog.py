"""Names a card, and puts it into a deck."""

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.model.block_rush.decks import words
from bldr_desktop.model.block_rush.decks.gathering import free_title
from bldr_desktop.model.block_rush.decks.own_decks import OwnDecks
from bldr_desktop.rules.block_rush.cards import Card, name_for
from bldr_desktop.rules.block_rush.flaws import CardError
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH, tidy_title
from bldr_desktop.views.block_rush.table.card_stand import CardStand
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.text import announce, plain_label


class SaveCardDialog(Dialog):
    saved = Signal(object, object)
    """Carries the card, and the deck that now holds it."""

    def __init__(
        self,
        parent: QWidget,
        presentation: Presentation,
        store: OwnDecks,
        card: Card,
        deck: NamedDeck | None,
        original: Card | None,
    ) -> None:
        """`deck` is offered first. In it the card takes the place of `original`."""
        super().__init__(parent)
        self._store, self._card, self._original = store, card, original
        self._home = deck.path if deck else None
        self._decks = store.items() or [NamedDeck(words.first_deck_name())]
        self.add_title(self.tr("Save card"))
        self.deck = QComboBox(minimumContentsLength=16)
        self.deck.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.deck.addItems([each.name for each in self._decks])
        self.deck.setCurrentIndex(
            next((i for i, each in enumerate(self._decks) if each.path == self._home), 0)
        )
        suggestion = free_title(card_name(card.name), self._decks[self.deck.currentIndex()].cards)
        self.name = QLineEdit(
            card_name(original.name) if original else suggestion, maxLength=MAX_TITLE_LENGTH
        )
        self.grey = QCheckBox(self.tr("Grey card: any colours will do"))
        self.grey.setChecked(bool(original and original.grey))
        self._stand = CardStand(presentation)
        self.problem = plain_label(role="bad", wrap=True)
        self.add_button(self.tr("Cancel")).clicked.connect(self.reject)
        self.save = self.add_button(self.tr("Save"), primary=True)
        self._lay_out()
        self.save.clicked.connect(self._save)
        for signal in (self.name.textChanged, self.grey.toggled, self.deck.currentIndexChanged):
            signal.connect(self._refresh)
        self._refresh()
        self.name.selectAll()
        self.name.setFocus()

    def _lay_out(self) -> None:
        line = self.fontMetrics().height()
        self._stand.setMinimumSize(10 * line, 14 * line)
        form = QFormLayout()
        form.setSpacing(GAP)
        form.addRow(self.tr("Name"), self.name)
        form.addRow(self.tr("Deck"), self.deck)
        form.addRow(self.grey)
        form.addRow(self.problem)
        row = QHBoxLayout()
        row.setSpacing(2 * GAP)
        row.addWidget(self._stand)
        row.addLayout(form, 1)
        self.column.addLayout(row)
        self.setTabOrder(self.name, self.deck)
        self.setTabOrder(self.deck, self.grey)

    def _named_card(self) -> Card:
        title, card = tidy_title(self.name.text()), self._card
        # A shipped name that was left alone goes on following the language.
        kept = self._original.name if self._original and title == card_name(self._original.name) else None
        card = evolve(card, name=kept or name_for(title))
        return card.in_grey() if self.grey.isChecked() else card

    def _with_card(self, deck: NamedDeck) -> NamedDeck:
        return deck.with_card(self._named_card(), self._original if deck.path == self._home else None)

    def _refresh(self) -> None:
        self._stand.show_card(self._named_card(), self._card.points, flip=False)
        try:
            self._with_card(self._decks[self.deck.currentIndex()])
            self._say("")
        except CardError as error:
            self._say(words.flaw_text(error.flaw))
        self.save.setEnabled(bool(tidy_title(self.name.text())) and not self.problem.text())

    def _save(self) -> None:
        try:
            deck = self._store.change(self._decks[self.deck.currentIndex()], self._with_card)
        except ValueError as error:
            self._say(words.problem_text(error))
        else:
            self.accept()
            self.saved.emit(self._named_card(), deck)

    def _say(self, problem: str) -> None:
        if problem != self.problem.text():
            self.problem.setText(problem)
            announce(self, problem)
