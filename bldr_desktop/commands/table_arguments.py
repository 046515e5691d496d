"""The options that `play` and `arena` share: the game, its seats and its rules."""

import argparse
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

from bldr_desktop.commands.arguments import UsageError, word
from bldr_desktop.registry import GAMES, MAIN_GAME, rules_of
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.game import Json


def add_table(parser: ArgumentParser, seats: str) -> None:
    parser.add_argument("--game", type=word, choices=GAMES, help=f"(default: {MAIN_GAME})")
    parser.add_argument("--seats", type=_words, help=f"who plays (default: {seats})")
    for entry in GAMES.values():
        flag = entry.rules_flag
        parser.add_argument(f"--{flag.name}", metavar=flag.metavar, help=f"for {entry.title}: {flag.help}")


def read_table(
    given: argparse.Namespace, usual_seats: str, besides_bots: tuple[str, ...]
) -> tuple[str, list[str]]:
    """The game and its seats. Without `--game`, a game's own option chooses it."""
    flagged = [key for key, entry in GAMES.items() if getattr(given, entry.rules_flag.name) is not None]
    game = given.game or next(iter(flagged), MAIN_GAME)
    for key in flagged:
        if key != game:
            raise UsageError(f"--{GAMES[key].rules_flag.name} is for {key}, not for {game}")
    seats = given.seats or _words(usual_seats)
    _check_seats(game, seats, besides_bots)
    return game, seats


def read_options(given: argparse.Namespace, game: str, players: int, seed: int) -> Json:
    name = GAMES[game].rules_flag.name
    if (argument := getattr(given, name)) is None:
        return {}
    from bldr_desktop.storage.game_options import options_for

    with blaming(f"--{name}"):
        options = options_for(game, argument, seed)
        rules_of(game).setup(players, options)
    return options


@contextmanager
def blaming(option: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UsageError(f"{option}: {error}") from error


def _check_seats(game: str, seats: list[str], besides_bots: tuple[str, ...]) -> None:
    known = besides_bots + bot_names(game)
    for seat in seats:
        if seat not in known:
            raise UsageError(f"--seats: unknown player {seat!r}; choose from {', '.join(known)}")
    counts = rules_of(game).seat_counts
    if len(seats) not in counts:
        raise UsageError(f"--seats: {game} takes {counts[0]} to {counts[-1]} seats, not {len(seats)}")


def _words(text: str) -> list[str]:
    return list(map(word, text.split(",")))
