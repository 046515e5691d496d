"""Practice with the cards of one deck."""

from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.storage.block_rush.deck_file import NamedDeck
from bldr_desktop.views.block_rush.practice.screen import Practice
from bldr_desktop.views.game_ui import Activity
from bldr_desktop.views.screens.hosted import PracticeScreen
from bldr_desktop.views.widgets.screen import Services


class DeckPracticeScreen(PracticeScreen):
    def __init__(self, services: Services, deck: NamedDeck) -> None:
        super().__init__(BLOCK_RUSH.key, services)
        self._cards = deck.cards
        self.finished.connect(self.back_requested)

    def _new_activity(self) -> Activity:
        return Practice(self.presentation, self._cards)
