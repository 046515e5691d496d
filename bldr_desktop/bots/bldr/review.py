"""Goes over a game move by move, and tells decisions from luck."""

from collections.abc import Sequence
from math import inf

from attrs import Factory, define

from bldr_desktop.bots.bldr.chances import chances, own_chance
from bldr_desktop.bots.bldr.expert import best_plan, rate
from bldr_desktop.bots.bldr.hand_values import reward
from bldr_desktop.bots.bldr.hint import explain
from bldr_desktop.bots.bldr.plans import attacking, plans, standing
from bldr_desktop.bots.bldr.prospects import spare_cards
from bldr_desktop.bots.bldr.report import Point, Report, SeatReport, Slip
from bldr_desktop.rules.bldr.moves import Allow, Block, Draw, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.seat_view import View, view
from bldr_desktop.rules.bldr.state import Phase, State

SLIPS_SHOWN = 3
SMALLEST_SLIP = 0.01


@define
class _Tally:
    luck: float = 0
    cost: float = 0
    worst_by_turn: dict[int, Slip] = Factory(dict)

    def note(self, slip: Slip) -> None:
        worst = self.worst_by_turn.setdefault(slip.turns_played, slip)
        if slip.cost > worst.cost:
            self.worst_by_turn[slip.turns_played] = slip

    def report(self) -> SeatReport:
        slips = sorted(self.worst_by_turn.values(), key=lambda slip: -slip.cost)
        return SeatReport(self.luck, self.cost, tuple(slips[:SLIPS_SHOWN]))


def review(start: State, moves: Sequence[Move], levels: Sequence[str | None]) -> Report | None:
    state, points, tallies = start, [], [_Tally() for _ in levels]
    for played, move in enumerate(moves):
        if state.phase is Phase.DRAW:
            points.append(Point(played, state.turns_played, chances(state, levels)))
        seat, before = state.to_move, view(state, state.to_move)
        state, _ = apply(state, move)
        after, tally = view(state, seat), tallies[seat]
        expected = own_chance(before, _rating_with(before, move, after), levels)
        if _draws(move):
            tally.luck += own_chance(before, _best_rating(after), levels) - expected
        if len(before.legal_moves) > 1:
            rating, plan = best_plan(before)
            cost = 0 if move == plan.moves[0] else max(own_chance(before, rating, levels) - expected, 0)
            tally.cost += cost
            if cost >= SMALLEST_SLIP:
                better = explain(before, plan.moves[0], instead_of=move)
                tally.note(Slip(played, before.turns_played, move, better, cost))
    if state.phase in (Phase.DRAW, Phase.OVER):
        turns = state.turns_played + (state.phase is Phase.OVER)
        points.append(Point(len(moves), turns, chances(state, levels)))
    return Report(tuple(points), tuple(tally.report() for tally in tallies))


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
