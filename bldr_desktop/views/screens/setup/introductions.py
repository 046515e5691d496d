"""What the New game screen says of each person and rival."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from bldr_desktop.bots.rating_scale import even_rivals, scale_of
from bldr_desktop.career.ratings import Rating
from bldr_desktop.match.record import Player
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rivals import Rival, rival
from bldr_desktop.views.screens.setup.player_card import Introduction


class Introductions(QObject):
    def __init__(self, game: str, profiles: Profiles, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self._profiles = profiles
        self._scale = scale_of(game)

    def rivals_for(self, players: Sequence[Player]) -> list[Rival]:
        """The most even first, for the people among these players."""
        people = [player for player in players if player.bot is None] or [self._profiles.player]
        values = [(self._rating(person) or self._scale.newcomer).value for person in people]
        return even_rivals(self.game, Rating(sum(values) / len(values)))

    def of(self, player: Player, table: Sequence[Player]) -> Introduction:
        if player.bot is None:
            if (rating := self._rating(player)) is None:
                return Introduction(player, self.tr("No rating yet"))
            games = self._profiles.record(player).rated_games(self.game)
            return Introduction(player, f"{rating.value:.0f}", self.tr("%n rated game(s)", "", games))
        if (known := rival(self.game, player.bot)) is None:
            return Introduction(player, str(self._scale.bots.get(player.bot, "")), bot_level(player.bot))
        mark = self.tr("Even match") if known == self.rivals_for(table)[0] else ""
        return Introduction(player, str(known.rating), translated(known.line), mark)

    def _rating(self, person: Player) -> Rating | None:
        return self._profiles.record(person).rating(self.game)
