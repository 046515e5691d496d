"""`deck`: prints fresh Block Rush cards, a line each."""

import secrets
from argparse import ArgumentParser, Namespace

from bldr_desktop.rules.fields import whole_number

COUNTS = range(1, 2001)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=80, metavar="N", help="how many cards (default: 80)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same cards")


def run(arguments: Namespace) -> int:
    count = whole_number(arguments.count, "--count", COUNTS)
    from bldr_desktop.physics.fresh.deck import fresh_deck  # pymunk is slow to load

    for card in fresh_deck(secrets.randbits(63) if arguments.seed is None else arguments.seed, count):
        print(card.line())
    return 0
