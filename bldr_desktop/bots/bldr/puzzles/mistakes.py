"""Why a move throws a puzzle's win away, in figures that the player can check against the table."""

from enum import Enum, auto

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import owed, reward, waste
from bldr_desktop.bots.bldr.puzzles.search import (
    TurnSearch,
    answer,
    gathering_moves,
    least_owed,
    most_cards,
    position_key,
)
from bldr_desktop.rules.bldr.cards import PIECES, total
from bldr_desktop.rules.bldr.moves import Block, Buy, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.state import State


class Cause(Enum):
    """Each comment says what is true, with `n` for the mistake's `number`."""

    ENDED = auto()  # the turn ended with n pieces to build
    FEWER_CARDS = auto()  # the playing cards now win n fewer action cards in all
    CASHED_SIX = auto()  # the exchange wins free pieces, and so no action cards
    LOST_SIX = auto()  # six of a kind was in the hand, and is broken up
    WASTED = auto()  # the purchase wasted n million
    BLOCKED = auto()  # the police stopped the attack
    OTHER = auto()


@frozen
class Mistake:
    move: Move
    cause: Cause
    number: int
    funds: int
    """The most money that can still be got together, going by the face-up cards."""
    owed: int
    """What the pieces left cost. If the funds cover it, the notes cannot be shared out among the prices."""


def explain_mistake(before: State, move: Move, search: TurnSearch) -> Mistake:
    """For a move that leaves the turn lost."""
    after = apply(before, move)[0]
    if isinstance(move, End):
        return Mistake(move, Cause.ENDED, len(PIECES) - len(before.seats[before.turn].built), 0, 0)
    funds, owed = _best_balance(after, search, {})
    return Mistake(move, *_cause(before, move, after), funds, owed)


def _cause(before: State, move: Move, after: State) -> tuple[Cause, int]:
    match move:
        case Exchange(cards):
            if reward(cards).pieces:
                return Cause.CASHED_SIX, 0
            had, has = (most_cards(state.seats[state.turn].playing) for state in (before, after))
            if least_owed(after) > least_owed(before):
                return Cause.LOST_SIX, 0
            if lost := had - has - reward(cards).action_cards:
                return Cause.FEWER_CARDS, lost
        case Buy() if wasted := waste(before.setup.rules(before.turn), move):
            return Cause.WASTED, wasted
        case Rob() | Wreck() if after.attack is not None and answer(after) == Block():
            return Cause.BLOCKED, 0
    return Cause.OTHER, 0


def _best_balance(state: State, search: TurnSearch, known: dict[object, tuple[int, int]]) -> tuple[int, int]:
    """The money in hand and the cost of the pieces left, where they come closest without a purchase."""
    if state.attack is not None:
        states = search.outcomes(state, answer(state))
    else:
        states = [after for move in gathering_moves(state) for after in search.outcomes(state, move)]
    own = state.seats[state.turn]
    balances = [(total(own.action), owed(state.setup.rules(state.turn), own.built))]
    for after in states:
        if (key := position_key(after)) not in known:
            known[key] = _best_balance(after, search, known)
        balances.append(known[key])
    return max(balances, key=lambda balance: balance[0] - balance[1])
