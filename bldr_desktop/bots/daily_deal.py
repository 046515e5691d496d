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
from bldr_desktop.rules.chance import mix


def played_by(bot: str, challenge: Challenge, seed: int = 0) -> Match:
    """The whole game with `bot` in the player's seat. The rivals move just as they would at the table."""
    names = (bot, *challenge.rivals)
    match = challenge.match([Player(name, name) for name in names], seed)
    seeds = (mix(match.record.seed, "bot", seat) for seat in range(len(names)))
    players = [bots.create(name, each, challenge.game) for name, each in zip(names, seeds, strict=True)]
    return match.after(play_out(match.game, match.state, players)[0])


def daily_deal(week: Sequence[Challenge], day: date) -> Challenge:
    """Where the plan names a bot to prove it, the day's first deal which that bot wins."""
    return next(deal for deal in candidates(week, day) if _is_fit(deal))


def _is_fit(deal: Challenge) -> bool:
    prover = deal.details.get("proved_by")
    return prover is None or goals_met(played_by(prover, deal))[0]
