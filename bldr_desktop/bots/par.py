"""A deal's par: how quickly the top rival wins it from the player's seat."""

from bldr_desktop.bots.daily_deal import played_by
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.rivals import ladder


def par(deal: Challenge) -> int | None:
    """In rounds, or `None` if the top rival loses. It takes up to a second, so the window asks the worker."""
    game = played_by(ladder(deal.game)[-1].id, deal)
    return game.standing.round if SEAT in game.winners else None
