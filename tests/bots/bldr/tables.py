"""Positions for the tests of the bots and the coach."""

from functools import cache

from attrs import evolve

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import in_order
from bldr_desktop.rules.chance import shuffled


def seat(playing="", action="", built=()):
    return {"playing": playing.split(), "action": action.split(), "built": list(built)}


def table(*seats, **position):
    """Seat 0 is to play, against an empty seat unless others are given."""
    return bldr.from_position({"seats": [*seats, seat()][: max(len(seats), 2)], **position})


def movers_view(state):
    return bldr.view(state, state.to_move)


def finished_game(*levels, seed=0, **options):
    begun = Match.new("bldr", [Player(level.title(), level) for level in levels], options, seed)
    return play_out(begun, [bots.create(level, seed) for level in levels])


@cache
def varied_states():
    """Every state in which someone must act, from games of all sizes, options and styles."""
    games = [
        finished_game("expert", "random", seed=1),
        finished_game("expert", "easy", seed=2, exact_payment=True),
        finished_game("normal", "expert", "easy", seed=3, speed=True),
        finished_game("easy", "expert", "random", "greedy", seed=4),
        finished_game("expert", "expert", "normal", "easy", seed=5),
        finished_game("expert", "easy", seed=6, draw=3, hand_limit=12, prices=[30, 100, 200, 250]),
        finished_game("normal", "expert", seed=7, draw=2, hand_limit=6, action_deck={"BALL": 0, "M10": 9}),
    ]
    return [state for game in games for state in game.states[:-1]]


def redealt(state, viewer, seed):
    """The same table for the viewer, with every card that they cannot know dealt afresh."""
    seen, seats, piles = bldr.view(state, viewer), list(state.seats), {}
    for deck in ("playing", "action"):
        known = [getattr(one, deck) for one in seen.seats]
        hidden = [*getattr(state, deck).draw, *(card for one in seats for card in getattr(one, deck))]
        top = seen.playing_top if deck == "playing" else ()
        for card in sum(known, top):
            hidden.remove(card)
        hidden = shuffled(hidden, seed, 0)
        for at, one in enumerate(seats):
            count = len(getattr(one, deck)) - len(known[at])
            seats[at], hidden = evolve(one, **{deck: in_order(known[at] + hidden[:count])}), hidden[count:]
        piles[deck] = evolve(getattr(state, deck), draw=top + hidden)
    return evolve(state, seats=tuple(seats), seed=seed, **piles)
