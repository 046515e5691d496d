"""The way from a screen into a game against one rival."""

from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.widgets.screen import Services


def play_rival(services: Services, game: str, rival: str | None = None) -> None:
    """With no `rival` named, the most even one plays."""
    go, looks = services.navigation, ui_of(game).random_looks(2)
    go.teach_first(game, lambda: go.begin(services.profiles.match_against(game, rival, looks)))
