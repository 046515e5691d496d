"""A bot that plays whole seasons."""

from collections.abc import Callable

from attrs import frozen

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out
from bldr_desktop.bots.bldr.season_picks import PICKS
from bldr_desktop.career.bldr.season_games import challenge_of, outcome_of
from bldr_desktop.career.challenge import SEEDS
from bldr_desktop.career.season import course
from bldr_desktop.career.season.plan import Plan
from bldr_desktop.career.season.state import Phase, Season
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules.chance import mix

Watcher = Callable[[Season, Match], None]
"""Is shown each finished game, with its season as it stood when the game began."""


@frozen
class SeasonPlayer:
    plan: Plan
    bot: str
    picks: str
    tier: int = 1
    seed: int = 0
    kit: str | None = None
    """With `None`, the first, which every player has."""

    def start(self, number: int) -> Season:
        """Raises `ValueError` for an unknown kit or tier."""
        seed = mix("seasons", self.seed, number) % len(SEEDS)
        return course.start(seed, self.kit or self.plan.kits[0].id, self.tier, self.plan)

    def play(self, number: int, watch: Watcher | None = None) -> Season:
        """To its end. Players with the same seed meet the same offers for as long as they choose alike."""
        season = self.start(number)
        while season.phase is not Phase.OVER:
            if season.phase is Phase.GAME:
                match = self._game(season)
                if watch:
                    watch(season, match)
                season = course.settle(season, outcome_of(match), self.plan)
            else:
                season = course.choose(season, PICKS[self.picks](season, self.plan), self.plan)
        return season

    def _game(self, season: Season) -> Match:
        challenge = challenge_of(season)
        names = (self.bot, *challenge.rivals)
        match = challenge.match([Player(name.title(), name) for name in names], 0)
        seated = [bots.create(name, match.bot_seed(seat), challenge.game) for seat, name in enumerate(names)]
        return play_out(match, seated)
