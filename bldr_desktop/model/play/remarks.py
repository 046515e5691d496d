"""What the rivals say in a game. It goes by public events alone, so no remark hints at a hidden card."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from bldr_desktop.match.match import Match
from bldr_desktop.model.words.rivals import Expression, Occasion, rival_line

_QUIET_MOVES = 8
"""A rival who has spoken lets so many moves pass, unless there is an attack."""
_CLEAR_LEAD = 2
_URGENT = (Occasion.ATTACKS, Occasion.HURT)


@frozen
class Remark:
    seat: int
    expression: Expression
    line: str | None
    """`None` if only the face changes."""


class Remarks:
    """Works through every move in order, so that a resumed game knows which lines have been used."""

    def __init__(self, reaction: Callable[[Sequence[Any], int], str | None]) -> None:
        """`reaction` names the occasion, if any, that a move's events are for a seat."""
        self._reaction = reaction
        self._heard = -1
        self._used: Counter[tuple[int, Occasion]] = Counter()
        self._last_spoke: dict[int, int] = {}

    def on_last_move(self, match: Match) -> list[Remark]:
        """At most one has a line. Before the first move, that is a greeting."""
        count, remarks = len(match.moves), []
        for number in range(self._heard + 1, count + 1):
            remarks = self._on_move(match, number)
        self._heard = count
        return remarks

    def _on_move(self, match: Match, number: int) -> list[Remark]:
        remarks: list[Remark] = []
        for seat, occasion in self._occasions(match, number):
            line = None
            is_rested = abs(number - self._last_spoke.get(seat, -_QUIET_MOVES)) >= _QUIET_MOVES
            if (is_rested or occasion in _URGENT) and not any(remark.line for remark in remarks):
                bot, used = match.record.players[seat].bot, self._used[seat, occasion]
                if line := rival_line(bot, occasion, used, match.record.seed):
                    self._used[seat, occasion] += 1
                    self._last_spoke[seat] = number
            remarks.append(Remark(seat, occasion.expression, line))
        return remarks

    def _occasions(self, match: Match, number: int) -> list[tuple[int, Occasion]]:
        bots = [seat for seat, player in enumerate(match.record.players) if player.bot is not None]
        if not number or not bots:
            return [(seat, Occasion.GREETING) for seat in bots]
        game, occasions = match.game, []
        events = game.events_for(match.events(number - 1, number)[0], None)
        before, after = (game.progress(state) for state in match.states[number - 1 : number + 1])
        lead = max(after)
        for seat in bots:
            if named := self._reaction(events, seat):
                occasions.append((seat, Occasion(named)))
            elif lead > max(before) and after[seat] <= min(lead / 2, lead - _CLEAR_LEAD):
                occasions.append((seat, Occasion.BEHIND))
        return occasions
