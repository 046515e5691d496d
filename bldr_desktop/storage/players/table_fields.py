"""The parts that a save and a result have in common."""

from bldr_desktop.match.record import LOOKS, MAX_SEATS, Help, Player, Standing
from bldr_desktop.rules.fields import take, take_list, take_text, whole_number
from bldr_desktop.rules.game import Json


def take_players(source: Json) -> tuple[Player, ...]:
    players = take_list(source, "players", dict)
    if not 1 <= len(players) <= MAX_SEATS:
        raise ValueError(f"it names {len(players)} players")
    return tuple(
        Player(
            take_text(player, "name"),
            _take_level(player, "bot"),
            _take_level(player, "stand_in"),
            take(player, "was_away", bool, False),
            take_text(player, "profile", "") or None,
            take(player, "resigned", bool, False),
            take_look(player, "picture"),
            take_look(player, "colour"),
            take_help(player),
            take(player, "hinted", bool, False),
        )
        for player in players
    )


def take_standing(source: Json, seats: int) -> Standing:
    standing = take(source, "standing", dict)
    progress, winners = take_list(standing, "progress", int), take_list(standing, "winners", int)
    if len(progress) != seats:
        raise ValueError(f"it names {seats} players but gives the progress of {len(progress)}")
    if not all(abs(points) < 2**31 for points in progress):
        raise ValueError('"progress" is out of range')
    if not all(0 <= seat < seats for seat in winners):
        raise ValueError("a winner is not at the table")
    rounds = whole_number(standing.get("round"), '"round"', range(2**31))
    return Standing(rounds, tuple(progress), tuple(winners), take(standing, "stopped", bool, False))


def take_look(source: Json, key: str) -> int | None:
    """A newer version may have more pictures and colours; an unknown one is no reason to lose a game."""
    look = source.get(key)
    return look if type(look) is int and 0 <= look < LOOKS else None


def take_help(source: Json) -> Help:
    return Help(take(source, "help", str, Help.NONE).strip().lower())


def _take_level(player: Json, key: str) -> str | None:
    return take_text(player, key, "").strip().lower() or None
