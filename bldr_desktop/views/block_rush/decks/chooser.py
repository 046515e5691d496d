"""The choice of deck before a game."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from bldr_desktop.model.block_rush.decks import words
from bldr_desktop.model.block_rush.decks.own_decks import OwnDecks
from bldr_desktop.rules.block_rush.cards import Badge
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.block_rush.setup import FRESH, OWN
from bldr_desktop.rules.game import Json
from bldr_desktop.views.block_rush.decks.screen import DecksScreen
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.screen import Services


class DeckChooser(QWidget):
    changed = Signal()

    def __init__(self, remembered: object, services: Services) -> None:
        """`remembered` is the `deck` of earlier options."""
        super().__init__()
        self._services = services
        self._own: dict[str, NamedDeck] = {}
        self.box = QComboBox(minimumContentsLength=12)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.setAccessibleName(self.tr("Deck"))
        self.box.currentIndexChanged.connect(self.changed)
        self.studio = Button(services.presentation, words.studio_title(), self._open_studio, "pencil")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.box, 1)
        row.addWidget(self.studio)
        self.choose(str(remembered))

    @property
    def has_both_stacks(self) -> bool:
        """The novice variant needs blue cards and red ones."""
        own = self._own.get(self.box.currentData())
        return own is None or {card.badge for card in own.cards} == set(Badge)

    def options(self) -> Json:
        """Fresh cards take a second to make, so the classic ones stand in until the game is dealt."""
        if self.box.currentData() == FRESH:
            return {"cards": DECK, "deck": FRESH}
        own = self._own.get(self.box.currentData())
        return own.options() if own else {}

    def choose(self, deck: str) -> None:
        """A deck that is gone or empty gives way to the classic one."""
        self._own = {
            OWN + each.name: each for each in OwnDecks(self._services.autosave).items() if each.cards
        }
        with QSignalBlocker(self.box):
            self.box.clear()
            for key in ("", FRESH, *self._own):
                self.box.addItem(words.deck_text(key), key)
            self.box.setCurrentIndex(max(0, self.box.findData(deck)))
        self.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        """The studio may have changed, renamed or deleted any deck meanwhile."""
        deck = self.box.currentData()
        if chosen := self._own.get(deck):
            kept = (each for each in OwnDecks(self._services.autosave).items() if each.path == chosen.path)
            deck = next((OWN + each.name for each in kept), "")
        self.choose(deck)

    def _open_studio(self) -> None:
        screen = DecksScreen(self._services, self.box.currentData())
        screen.chosen.connect(self.choose)
        self._services.navigation.visit(screen)
