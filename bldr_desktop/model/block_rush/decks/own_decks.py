"""The player's decks, for the screens."""

from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.storage.block_rush.deck_store import DeckStore


class OwnDecks(DeckStore):
    """A change that the disk refuses shows at once, and gets the banner and the retries that saves get."""

    def __init__(self, autosave: Autosave) -> None:
        super().__init__(autosave.folders, autosave.retries)
