"""Seasons taken to a given point without playing their games."""

from bldr_desktop.career.season.course import Next, Sign, choose, settle, start
from bldr_desktop.career.season.state import Outcome, Phase
from bldr_desktop.storage.season_plan import shipped_plan

PLAN = shipped_plan()
WON, LOST = Outcome(won=True), Outcome(won=False)


def new_season(seed=1, kit="apprentice", tier=1):
    return start(seed, kit, tier, PLAN)


def on_to(phase, season):
    """Buys nothing, and signs the first contract."""
    while season.phase is not phase:
        season = choose(season, Sign(0) if season.phase is Phase.CONTRACT else Next(), PLAN)
    return season


def after(*outcomes, season=None):
    season = season or new_season()
    for outcome in outcomes:
        season = settle(on_to(Phase.GAME, season), outcome, PLAN)
    return season
