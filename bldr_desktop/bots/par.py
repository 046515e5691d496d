"""Lets a bot play a challenge from the player's seat. The top rival's game is a daily deal's par."""

from functools import lru_cache

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rivals import ladder


def played_by(bot: str, challenge: Challenge, seed: int = 0) -> Match:
    """The whole game with `bot` in the player's seat. The rivals move just as they would at the table."""
    names = (bot, *challenge.rivals)
    match = challenge.match([Player(name, name) for name in names], seed)
    seated = [bots.create(name, match.bot_seed(seat), challenge.game) for seat, name in enumerate(names)]
    return play_out(match, seated)


@lru_cache
def par(deal: Challenge) -> int | None:
    """In rounds, or `None` if the top rival loses. It takes up to a second, so the window asks the worker."""
    game = played_by(ladder(deal.game)[-1].id, deal)
    return game.standing.round if SEAT in game.winners else None
