"""Goes over a game move by move, and tells decisions from luck."""

from collections.abc import Sequence
from math import inf

from attrs import Factory, define

from bldr_desktop.bots.bldr.baselines import GreedyBot
from bldr_desktop.bots.bldr.chances import chances, own_chance
from bldr_desktop.bots.bldr.expert import best_plan, rate, rated_plans
from bldr_desktop.bots.bldr.hand_values import reward, winning_moves
from bldr_desktop.bots.bldr.hint import explain
from bldr_desktop.bots.bldr.plan import standing
from bldr_desktop.bots.bldr.plans import attacking, plans
from bldr_desktop.bots.bldr.prospects import spare_cards
from bldr_desktop.bots.bldr.report import Highlight, Levels, Point, Report, Retry, SeatReport, Slip
from bldr_desktop.rules.bldr.legal import legal_moves
from bldr_desktop.rules.bldr.moves import Allow, Block, Draw, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.seat_view import View, view
from bldr_desktop.rules.bldr.state import Phase, State

SLIPS_SHOWN = 3
SMALLEST_SLIP = 0.01
SMALLEST_GAIN = 0.005
LARGE_SLIP, LARGE_SHARE = 0.03, 0.2
"""A slip is shown if it cost this much, or this share of the chance that the seat still had."""
NEARLY_AS_GOOD = 0.02
"""What a second try may cost, if that is also under half of what the slip did."""


@define
class _Tally:
    luck: float = 0
    cost: float = 0
    worst_by_turn: dict[int, Slip] = Factory(dict)
    highlights: list[tuple[bool, Highlight]] = Factory(list)
    """Each with whether it passed up the obvious move, which ranks it above those that did not."""

    def note(self, slip: Slip) -> None:
        worst = self.worst_by_turn.setdefault(slip.turns_played, slip)
        if slip.cost > worst.cost:
            self.worst_by_turn[slip.turns_played] = slip

    def report(self) -> SeatReport:
        slips = sorted(self.worst_by_turn.values(), key=lambda slip: -slip.cost)
        best = max(self.highlights, key=lambda ranked: (ranked[0], ranked[1].gain), default=(False, None))
        return SeatReport(self.luck, self.cost, tuple(slips[:SLIPS_SHOWN]), best[1])


def review(start: State, moves: Sequence[Move], levels: Levels, winners: Sequence[int]) -> Report:
    state, points, tallies = start, [], [_Tally() for _ in levels]
    for played, move in enumerate(moves):
        if state.phase is Phase.DRAW or not played:
            points.append(Point(played, state.turns_played, chances(state, levels)))
        seat, before = state.to_move, view(state, state.to_move)
        following, tally = apply(state, move)[0], tallies[seat]
        expected = _chance_with(state, move, levels)
        if _draws(move):
            tally.luck += own_chance(before, _best_rating(view(following, seat)), levels) - expected
        if len(before.legal_moves) > 1:
            best, cost = _best_and_cost(state, move, levels)
            tally.cost += cost
            if cost >= SMALLEST_SLIP:
                if cost >= min(LARGE_SLIP, LARGE_SHARE * (expected + cost)):
                    tally.note(Slip(played, state.turns_played, move, explain(before, best, move), cost))
            elif (other := _alternative(before, move)) is not None:
                gain = expected - _chance_with(state, other, levels)
                if gain >= SMALLEST_GAIN:
                    found = Highlight(played, state.turns_played, explain(before, move, other), other, gain)
                    tally.highlights.append((other == GreedyBot().choose(before), found))
        state = following
    ending = chances(state, levels)
    if winners:
        ending = tuple((seat in winners) / len(winners) for seat in range(len(levels)))
    points.append(Point(len(moves), state.turns_played + (state.phase is not Phase.DRAW), ending))
    return Report(tuple(points), tuple(tally.report() for tally in tallies))


def judge_retry(state: State, move: Move, slip: Slip, levels: Levels) -> tuple[Retry, float]:
    """The word on `move`, made at the slip's moment or later in its turn, and what the move costs."""
    allowed = min(NEARLY_AS_GOOD, slip.cost / 2)
    _, cost = _best_and_cost(state, move, levels)
    if cost > allowed:
        return Retry.COSTLY, cost
    after = apply(state, move)[0]
    put_off = (
        move != slip.better.move
        and not _draws(move)
        and after.to_move == state.to_move
        and slip.played in legal_moves(after)
        and _best_and_cost(after, slip.played, levels)[1] > allowed
    )
    return Retry.PUT_OFF if put_off else Retry.GOOD, cost


def _best_and_cost(state: State, move: Move, levels: Levels) -> tuple[Move, float]:
    before = view(state, state.to_move)
    rating, plan = best_plan(before)
    if move == plan.moves[0]:
        return move, 0
    return plan.moves[0], max(own_chance(before, rating, levels) - _chance_with(state, move, levels), 0)


def _chance_with(state: State, move: Move, levels: Levels) -> float:
    before, after = view(state, state.to_move), view(apply(state, move)[0], state.to_move)
    return own_chance(before, _rating_with(before, move, after), levels)


def _alternative(before: View, move: Move) -> Move | None:
    """What a good move is measured against: the obvious one, or if it is that, the next best."""
    if (obvious := GreedyBot().choose(before)) != move:
        return obvious
    if winning_moves(before):
        return None
    others = [(rating, plan.moves[0]) for rating, plan in rated_plans(before) if plan.moves[0] != move]
    return max(others, key=lambda rated: rated[0], default=(0, None))[1]


def _best_rating(own: View) -> float:
    return inf if own.winner is not None else best_plan(own)[0]


def _draws(move: Move) -> bool:
    return isinstance(move, Draw) or (isinstance(move, Exchange) and not reward(move.cards).pieces)


def _rating_with(before: View, move: Move, after: View) -> float:
    """What the move was worth when it was made. `after` is only read if the move showed nothing new."""
    if isinstance(move, Rob | Wreck) and move.target != before.seat:
        plan = attacking(standing(before), move, spare_cards(before))
    elif isinstance(move, End):
        plan = standing(before)._replace(turn=1, drawn=False)
    elif isinstance(move, Block | Allow) or _draws(move):
        plan = next(plan for plan in plans(before, ()) if plan.moves == (move,))
    else:
        return _best_rating(after)
    return rate(before, plan)
