"""Proves that a position is a fair puzzle, and finds its idea and its difficulty."""

from enum import StrEnum
from math import log10
from statistics import fmean

from attrs import frozen

from bldr_desktop.bots.bldr.baselines import GreedyBot
from bldr_desktop.bots.bldr.hand_values import reward
from bldr_desktop.bots.bldr.puzzles.search import (
    Prospect,
    TurnSearch,
    answer,
    gathering_moves,
    position_key,
    purchases,
)
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.moves import Block, Buy, Exchange, Move, Take
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.seat_view import view
from bldr_desktop.rules.bldr.state import State

GUESSER_RATING = 1000


class Idea(StrEnum):
    SPLIT = "split"
    WILD = "wild"
    PAY = "pay"
    POLICE = "police"
    SIX = "six"


@frozen
class Grade:
    idea: Idea
    rating: int
    """On Elo's scale: 400 points above the guesser, it fails ten times for each win."""
    solution: tuple[Move, ...]


def grade(start: State) -> Grade | None:
    """`None` unless the turn can be won, luck decides no line, and `greedy` fails over one of the ideas."""
    search = TurnSearch(start)
    if search.prospect(start) is not Prospect.WON or (mistake := greedy_mistake(start, search)) is None:
        return None
    if _luck_counts(start, search, set()):
        return None
    solution = search.solution(start)
    if (idea := _idea(start, solution, mistake)) is None:
        return None
    chance = _guesser_chance(start, search, {})
    return Grade(idea, round(GUESSER_RATING + 400 * log10(max(1 - chance, 0.01) / chance)), solution)


def greedy_mistake(state: State, search: TurnSearch) -> Move | None:
    """The move with which `greedy` throws the win away for certain, if it does."""
    while state.winner is None:
        move = GreedyBot().choose(view(state, state.turn))
        if (prospect := search.prospect_of(state, move)) is not Prospect.WON:
            return move if prospect is Prospect.LOST else None
        state = _answered(state, move)
    return None


def _answered(state: State, move: Move) -> State:
    after = apply(state, move)[0]
    return after if after.attack is None else apply(after, answer(after))[0]


def _luck_counts(state: State, search: TurnSearch, seen: set[object]) -> bool:
    if state.winner is not None or position_key(state) in seen:
        return False
    seen.add(position_key(state))
    for move in gathering_moves(state):
        prospect = search.prospect_of(state, move)
        if prospect is Prospect.LUCK:
            return True
        if prospect is Prospect.WON and _luck_counts(_answered(state, move), search, seen):
            return True
    return False


def _idea(start: State, solution: tuple[Move, ...], mistake: Move) -> Idea | None:
    if any(isinstance(move, Take) for move in solution):
        return Idea.SIX
    if isinstance(mistake, Exchange):
        if reward(mistake.cards).pieces:
            return Idea.SIX
        return Idea.WILD if Card.WILD in start.seats[start.turn].playing else Idea.SPLIT
    if isinstance(mistake, Buy):
        return Idea.PAY
    return Idea.POLICE if Block() in solution else None


def _guesser_chance(state: State, search: TurnSearch, known: dict[object, float]) -> float:
    """The guesser exchanges and attacks at random while it can, and then buys at random."""
    if state.winner is not None:
        return 1.0
    key = position_key(state)
    if key not in known:
        known[key] = fmean(
            _guesser_chance(_answered(state, move), search, known)
            if search.prospect_of(state, move) is Prospect.WON
            else 0.0
            for move in gathering_moves(state) or purchases(state)
        )
    return known[key]
