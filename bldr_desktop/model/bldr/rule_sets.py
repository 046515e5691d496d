"""The presets and the player's own sets of house rules, for the screens."""

from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.storage.bldr.house_rules import RuleSetStore, presets


class RuleSets(RuleSetStore):
    """A change that the disk refuses shows at once, and gets the banner and the retries that saves get."""

    presets = presets()

    def __init__(self, autosave: Autosave) -> None:
        super().__init__(autosave.folders, autosave.retries)
