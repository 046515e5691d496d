"""Seeded games of both kinds for the tests of saving."""

import json
from functools import cache
from pathlib import Path

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id, now
from bldr_desktop.rules.chance import below
from bldr_desktop.storage.saves.locked_save import LockedSave
from bldr_desktop.storage.saves.save_file import Encoder

SAMPLES = Path(__file__).parent / "samples"
PLAYERS = (Player("Zoë"), Player("Robo", bot="easy"))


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
    with LockedSave(store.folders, match.record.id) as locked_save:
        locked_save.write(match)
    return locked_save.path


def cut_short(path):
    path.write_bytes(path.read_bytes()[:700])
