"""Positions in a line."""

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import parse_card
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.setup import write_setup

NAMES = ("Ann", "Bob", "Cy", "Di")


def cards(text):
    return tuple(map(parse_card, text.split()))


def seat(hand="", built=()):
    """Both hands in one string."""
    held = cards(hand)
    return {
        **{deck: [str(card) for card in held if card.deck == deck] for deck in ("playing", "action")},
        "built": list(built),
    }


def table(*seats, **rest):
    """A seat may be given as its hand alone, and a pile as a string. There are at least two seats."""
    seats = [seat(each) if isinstance(each, str) else each for each in seats]
    seats += [seat()] * (2 - len(seats))
    piles = {key: value.split() for key, value in rest.items() if key.endswith(("_pile", "_discard"))}
    return bldr.from_position({"seats": seats, **rest, **piles})


def play(state, *moves):
    for move in moves:
        state, _ = bldr.apply(state, bldr.parse_move(move))
    return state


def legal(state, starting=""):
    return [str(move) for move in bldr.legal_moves(state) if str(move).startswith(starting)]


def hand(state, index):
    held = bldr.to_position(state)["seats"][index]
    return " ".join(held["playing"] + held["action"])


def match_from(state, *levels):
    """A game that begins in this state; a level of `None` is a person."""
    players = tuple(Player(name, level) for name, level in zip(NAMES, levels, strict=False))
    return Match.begin(Record(BLDR.key, write_setup(state.setup), state.seed, players), state)
