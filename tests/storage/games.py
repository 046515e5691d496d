"""Seeded games of both kinds for the tests of saving."""

import json
from functools import cache
from pathlib import Path

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.career.profiles import Profile, Roster
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id, now
from bldr_desktop.rules.chance import below
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.player_record import PlayerRecord
from bldr_desktop.storage.players import people, results
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.saves.save_file import Encoder
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.storage.saves.writer import SaveWriter

SAMPLES = Path(__file__).parent / "samples"
ZOE = Profile("zoe", "Zoë")
PLAYERS = (ZOE.player, Player("Robo", bot="easy"))


def store_in(home, *profiles):
    """These people, if any, are added to the home."""
    store = SaveStore(Database(Folders.under(home), scale_of))
    enrol(store, *profiles)
    return store


def enrol(store, *profiles):
    def add(tables):
        people.write_roster(tables, Roster((*people.read_roster(tables).everyone, *profiles)))

    if profiles:
        store.database.change(add)


def record_of(store, profile=ZOE):
    return PlayerRecord(store.database, store.database.read(people.read_roster).get(profile.id))


def count(store, *played):
    store.database.change(lambda tables: [results.count_result(tables, result) for result in played])


def counted(store):
    """Every result, in the record's order."""
    return store.database.read(lambda tables: results.find_results(tables, "1 ORDER BY number"))


def played_on(match, count=100_000, luck=0):
    """With up to `count` more legal moves, chosen by chance."""
    game, state, moves = match.game, match.state, []
    while len(moves) < count and (legal := game.legal_moves(state)):
        moves.append(legal[below(len(legal), luck, len(match.moves) + len(moves))])
        state = game.apply(state, moves[-1])[0]
    return match.after(moves)


@cache
def _whole(game, seed, players):
    return played_on(Match.new(game, players, {}, seed))


def finished(game="bldr", seed=1, players=PLAYERS, **record):
    """A new game each time, though with the same moves."""
    return _whole(game, seed, tuple(players)).amended(
        **{"id": new_id(), "created": now(), "played": now()} | record
    )


def unfinished(game="bldr", moves=10, **details):
    return finished(game, **details).rewound(moves)


def document_of(match):
    return json.loads(Encoder().encode(match))


def shelve(store, match):
    """Put a game among the saves the way playing it does."""
    writer = SaveWriter(store.folders, match.record.id)
    writer.write(match)
    store.index.note(match)
    return writer.path


def cut_short(path):
    path.write_bytes(path.read_bytes()[:700])
