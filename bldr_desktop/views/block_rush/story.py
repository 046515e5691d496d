"""The scores round by round, for the result screen."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.match import Match
from bldr_desktop.model.words.games import seat_names
from bldr_desktop.rules.block_rush.state import State
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.chart import Line, LineChart
from bldr_desktop.views.widgets.portrait import seat_colours


class ScoreChart(LineChart):
    def __init__(self, match: Match, presentation: Presentation) -> None:
        super().__init__(presentation)
        states: Sequence[State] = match.states
        # Of the states in each round, the first has the scores after the round before.
        by_round = {state.round: state.side_scores for state in reversed(states)}
        scores = [*(by_round[number] for number in sorted(by_round)), states[-1].side_scores]
        colours, names = seat_colours(match.record.players), seat_names(match)
        lines = [
            Line(" + ".join(names[seat] for seat in side), [row[place] for row in scores], colours[side[0]])
            for place, side in enumerate(states[0].setup.sides)
        ]
        top = 4 * max(1, math.ceil(max(scores[-1]) / 4))  # whole numbers on the four grid lines
        self.setAccessibleName(self.tr("Points after each round"))
        self.show_lines(lines, x_label=_round_name, y_label="{:.0f}".format, y_range=(0, top))


def _round_name(number: int) -> str:
    if number == 0:
        return QCoreApplication.translate("ScoreChart", "Start")
    return QCoreApplication.translate("ScoreChart", "Round {round}").format(round=number)
