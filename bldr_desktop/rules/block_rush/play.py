"""The rules of a turn: roll, start, build or reject, and score when time runs out."""

from enum import Enum
from typing import Any, TypeVar

from attrs import evolve

from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush.events import (
    Attempt,
    CardTurned,
    Event,
    GameOver,
    Matched,
    Rejected,
    Reshuffled,
    Rolled,
    TimeRanOut,
    TurnScored,
)
from bldr_desktop.rules.block_rush.judge import judge
from bldr_desktop.rules.block_rush.moves import Build, Move, Reject, Roll, Start, Tick, TimeUp
from bldr_desktop.rules.block_rush.setup import SHORT_STACK, Setup, Variant, standard_setup
from bldr_desktop.rules.block_rush.state import Phase, PublicState, State
from bldr_desktop.rules.fields import whole_number
from bldr_desktop.rules.game import IllegalMoveError

STEADY_MS_PER_BLOCK = 3000
"""The pace of the one build that `legal_moves` lists."""

T = TypeVar("T")


class Reason(Enum):
    GAME_OVER = "the game is over"
    ROLL_FIRST = "the die must be rolled first"
    START_FIRST = "the die is rolled, and the builder must say when to start"
    CLOCK_IS_RUNNING = "the turn has already started"
    TIME_GOES_BACK = "more time than that has already been used"
    TOO_LATE = "that is after the time ran out"
    NO_MATCH = "the build does not match the card"
    NOT_EXPERT = "cards can be rejected only in the expert variant"
    CARD_WAS_PASSED = "a card that was passed to you cannot be rejected"
    CARD_WAS_BUILT = "a card that you have built in this turn cannot be rejected"


_OUT_OF_PHASE = {
    Phase.ROLL: Reason.ROLL_FIRST,
    Phase.READY: Reason.START_FIRST,
    Phase.BUILD: Reason.CLOCK_IS_RUNNING,
    Phase.OVER: Reason.GAME_OVER,
}


def new_game(players: int, seed: int, **options: Any) -> State:
    """The options are the keys that `write_setup` writes, but for `players`."""
    return start(standard_setup(players, options), seed)


def start(setup: Setup, seed: int) -> State:
    whole_number(seed, "the seed")
    stacks = tuple(chance.shuffled(cards, seed, index) for index, cards in enumerate(setup.stacks()))
    return State(
        setup=setup,
        scores=(0,) * setup.players,
        owed=((),) * setup.players,
        used=((),) * len(stacks),
        stacks=stacks,
        seed=seed,
        chances_used=len(stacks),
    )


def legal_moves(table: PublicState) -> tuple[Move, ...]:
    """One move of each kind that is open. `apply` takes any time in range and any matching build."""
    if table.phase is Phase.OVER:
        return ()
    if table.card is None:
        return (Roll() if table.phase is Phase.ROLL else Start(),)
    moves: list[Move] = []
    done_ms = table.used_ms + STEADY_MS_PER_BLOCK * len(table.card.slots)
    if done_ms <= table.limit_ms:
        moves.append(Build(done_ms, table.card.solution()))
    if table.may_reject:
        moves.append(Reject(table.used_ms))
    if table.used_ms < table.limit_ms:
        moves.append(Tick(min(table.used_ms + 1000, table.limit_ms), table.poses))
    return (*moves, TimeUp())


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    events: list[Event] = []
    match state.phase, move:
        case Phase.ROLL, Roll():
            state = _roll(state, events)
        case Phase.READY, Start():
            state = _turn_card(state, events)
        case Phase.BUILD, Tick(ms, poses):
            state = evolve(state, used_ms=_attempt(state, ms).to_ms, poses=poses)
        case Phase.BUILD, Build() as build:
            state = _build(state, build, events)
        case Phase.BUILD, Reject(ms):
            state = _reject(state, ms, events)
        case Phase.BUILD, TimeUp():
            events.append(TimeRanOut(_attempt(state, state.limit_ms)))
            state = _end_turn(state, events)
        case _, Roll() | Start() | Tick() | Build() | Reject() | TimeUp():
            raise IllegalMoveError(_OUT_OF_PHASE[state.phase])
        case _:
            raise ValueError(f"{move!r:.60} is not a move; parse_move reads one from text")
    return state, tuple(events)


def _roll(state: State, events: list[Event]) -> State:
    die = chance.below(3, state.seed, state.chances_used) + 1
    state = evolve(state, phase=Phase.READY, die=die, chances_used=state.chances_used + 1)
    events.append(Rolled(state.to_move, die, state.limit_ms))
    return state


def _attempt(state: State, ms: int) -> Attempt:
    if ms < state.used_ms:
        raise IllegalMoveError(Reason.TIME_GOES_BACK)
    if ms > state.limit_ms:
        raise IllegalMoveError(Reason.TOO_LATE)
    assert state.card is not None
    return Attempt(state.to_move, state.card, state.used_ms, ms)


def _build(state: State, move: Build, events: list[Event]) -> State:
    attempt = _attempt(state, move.ms)
    if not judge(attempt.card, move.poses).matches:
        raise IllegalMoveError(Reason.NO_MATCH)
    events.append(Matched(attempt, move.poses, state.setup.worth(attempt.card)))
    return _turn_card(evolve(state, used_ms=move.ms, finished=(*state.finished, attempt.card)), events)


def _reject(state: State, ms: int, events: list[Event]) -> State:
    if state.setup.variant is not Variant.EXPERT:
        raise IllegalMoveError(Reason.NOT_EXPERT)
    if state.card_is_owed:
        raise IllegalMoveError(Reason.CARD_WAS_PASSED)
    if state.card in state.finished:
        raise IllegalMoveError(Reason.CARD_WAS_BUILT)
    attempt, left = _attempt(state, ms), state.on_the_left
    events.append(Rejected(attempt, left))
    state = evolve(state, used_ms=ms, scores=_with(state.scores, left, state.scores[left] + 1))
    if state.is_last_round:
        state = evolve(state, used=((*state.used[0], attempt.card),))
    else:
        state = evolve(state, owed=_with(state.owed, left, (*state.owed[left], attempt.card)))
    return _turn_card(state, events)


def _turn_card(state: State, events: list[Event]) -> State:
    """Passed cards come before the stack. With neither, the turn ends, unless cards may repeat."""
    seat = state.to_move
    own = state.setup.stack_of(seat)
    if state.setup.repeat_cards and not state.owed[seat] and not state.stacks[own]:
        state = _refill(state, events)
    owed, stack = state.owed[seat], state.stacks[own]
    if owed:
        card, state = owed[0], evolve(state, owed=_with(state.owed, seat, owed[1:]))
    elif stack:
        card, state = stack[0], evolve(state, stacks=_with(state.stacks, own, stack[1:]))
    elif state.setup.repeat_cards and state.finished:
        built = tuple(dict.fromkeys(state.finished))
        card = built[len(state.finished) % len(built)]
    else:
        return _end_turn(evolve(state, card=None), events)
    events.append(CardTurned(seat, card, bool(owed)))
    return evolve(state, phase=Phase.BUILD, card=card, card_is_owed=bool(owed), poses=())


def _end_turn(state: State, events: list[Event]) -> State:
    seat = state.to_move
    own = state.setup.stack_of(seat)
    unfinished = (state.card, *state.owed[seat]) if state.card else ()
    events.append(TurnScored(seat, state.finished, state.turn_points))
    last = state.turns_taken + 1 == state.setup.turns
    state = State(
        setup=state.setup,
        scores=_with(state.scores, seat, state.scores[seat] + state.turn_points),
        owed=_with(state.owed, seat, ()),
        used=_with(state.used, own, state.used[own] + tuple(dict.fromkeys(state.finished + unfinished))),
        turns_taken=state.turns_taken + 1,
        phase=Phase.OVER if last else Phase.ROLL,
        stacks=state.stacks,
        seed=state.seed,
        chances_used=state.chances_used,
    )
    if last:
        events.append(GameOver(state.winners))
        return state
    return _refill(state, events)


def _refill(state: State, events: list[Event]) -> State:
    own = state.setup.stack_of(state.to_move)
    stack, used = state.stacks[own], state.used[own]
    if len(stack) >= SHORT_STACK or not used:
        return state
    events.append(Reshuffled(len(used)))
    return evolve(
        state,
        stacks=_with(state.stacks, own, stack + chance.shuffled(used, state.seed, state.chances_used)),
        used=_with(state.used, own, ()),
        chances_used=state.chances_used + 1,
    )


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
