"""Challenges set up in a line or two."""

from attrs import evolve

from bldr_desktop.career.challenge import read_challenge
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.result import Result
from bldr_desktop.match.record import Player, new_id

PROFILE = Profile("ada", "Ada")
ADA = PROFILE.player
ONE_PIECE_TO_GO = {"seats": [{"built": [2, 3, 4], "action": ["M100"]}, {}]}


def challenge(**keys):
    return read_challenge({"id": "test", "game": "bldr", "rivals": ["greedy"]} | keys)


def played(challenge, *moves, player=ADA, seed=1):
    match = challenge.match([player, *(Player(bot, bot) for bot in challenge.rivals)], seed)
    return match.after(map(match.game.parse_move, moves))


def result(challenge_id, met=(True,), kind="job", player=ADA, assisted=False):
    match = played(challenge(position=ONE_PIECE_TO_GO), "buy 1 M100", player=player)
    about = {"id": challenge_id, "kind": kind, "met": list(met)}
    return evolve(Result.of(match), challenge=about, assisted=assisted, fingerprint=new_id())
