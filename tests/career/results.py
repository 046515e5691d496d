"""Results made up on the spot."""

from itertools import count

from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Standing, now

_numbers = count()


def result(*players, winner=0, rounds=20, stopped=False, assisted=False, feat=None, game="bldr", **more):
    winners = winner if isinstance(winner, tuple) else (winner,)
    standing = Standing(rounds, (0,) * len(players), winners, stopped)
    feats = (feat,) + (None,) * (len(players) - 1)
    return Result(game, str(next(_numbers)), now(), assisted, players, standing, feats, **more)
