"""Lets bots play a challenge, and so finds a daily deal that can be won."""

from collections.abc import Sequence
from datetime import date

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.daily import candidates
from bldr_desktop.career.goals import goals_met
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player


def played_by(bot: str, challenge: Challenge, seed: int = 0) -> Match:
    """The whole game with `bot` in the player's seat. The rivals move just as they would at the table."""
    names = (bot, *challenge.rivals)
    match = challenge.match([Player(name, name) for name in names], seed)
    seated = [bots.create(name, match.bot_seed(seat), challenge.game) for seat, name in enumerate(names)]
    return play_out(match, seated)


def daily_deal(week: Sequence[Challenge], day: date) -> Challenge:
    """Where the plan names a bot to prove it, the day's first deal which that bot wins."""
    return next(deal for deal in candidates(week, day) if _is_fit(deal))


def _is_fit(deal: Challenge) -> bool:
    prover = deal.details.get("proved_by")
    return prover is None or goals_met(played_by(prover, deal))[0]
