"""A daily deal's par: how quickly the top rival wins it from the player's seat."""

from datetime import date
from functools import lru_cache

from bldr_desktop.bots.daily_deal import daily_deal, played_by
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.rivals import ladder


@lru_cache
def daily_par(week: tuple[Challenge, ...], day: date) -> int | None:
    """In rounds, or `None` if the top rival loses. It takes up to a second, so the window asks the worker."""
    deal = daily_deal(week, day)
    game = played_by(ladder(deal.game)[-1].id, deal)
    return game.standing.round if SEAT in game.winners else None
