"""Practice with the cards of one deck."""

from PySide6.QtWidgets import QWidget

from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.views.block_rush.practice.screen import Practice
from bldr_desktop.views.screens.hosted import ActivityScreen
from bldr_desktop.views.widgets.screen import Services


class DeckPracticeScreen(ActivityScreen):
    def __init__(self, services: Services, deck: NamedDeck) -> None:
        super().__init__(BLOCK_RUSH.key, services, is_practice=True)
        self._cards = deck.cards

    def _build(self) -> QWidget:
        self.activity = Practice(self.presentation, self._cards)
        self.activity.finished.connect(self.back_requested)
        return self.activity
