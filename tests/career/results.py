"""Results made up on the spot."""

from itertools import count
from pathlib import Path

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.career.profiles import Roster
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Standing, now
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.player_record import PlayerRecord
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.players.people import write_roster
from bldr_desktop.storage.players.results import count_result

_numbers = count()


def record_after(results, *profiles):
    """The first profile's record, in a home that exists only in memory."""
    database = Database(Folders.under(Path(__file__).parent / "no home"), scale_of)

    def fill(tables):
        write_roster(tables, Roster(profiles))
        for played in results:
            count_result(tables, played)

    database.change(fill, later=True)
    return PlayerRecord(database, profiles[0])


def result(*players, winner=0, rounds=20, stopped=False, assisted=False, feat=None, game="bldr", **more):
    winners = winner if isinstance(winner, tuple) else (winner,)
    standing = Standing(rounds, (0,) * len(players), winners, stopped)
    feats = (feat,) + (None,) * (len(players) - 1)
    return Result(game, str(next(_numbers)), now(), assisted, players, standing, feats, **more)
