"""A player's rating, share of wins or scores over time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QComboBox, QFrame, QVBoxLayout

from bldr_desktop.career.ratings import RatingStep
from bldr_desktop.career.statistics import Career, PlayerResult
from bldr_desktop.model.words.formats import day
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.chart import Line, LineChart

_RECENT_GAMES = 10
_GRID_STEPS = 4
_RATING_STEP = 50


class Charts(QFrame):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.choice = QComboBox()
        self.choice.setAccessibleName(self.tr("Chart"))
        self.chart = LineChart(presentation)
        self._charts: dict[str, Callable[[], None]] = {}
        column = QVBoxLayout(self)
        column.addWidget(self.choice)
        column.addWidget(self.chart, 1)
        self.choice.currentTextChanged.connect(self._draw)

    def show_career(self, career: Career, steps: Sequence[RatingStep], for_points: bool) -> None:
        offers = (
            (steps, self.tr("Rating over time"), partial(self._ratings, steps)),
            (for_points, self.tr("Scores over time"), partial(self._scores, career)),
            (career.contests, self.tr("Share of games won"), partial(self._wins, career)),
        )
        chosen, self._charts = self.choice.currentText(), {title: draw for has, title, draw in offers if has}
        self.choice.clear()
        self.choice.addItems(list(self._charts))
        self.choice.setCurrentText(chosen)

    def _draw(self, title: str) -> None:
        if title:
            self.chart.setAccessibleName(title)
            self._charts[title]()

    def _ratings(self, steps: Sequence[RatingStep]) -> None:
        values = [steps[0].before.value, *(step.after.value for step in steps)]
        low = _RATING_STEP * math.floor(min(values) / _RATING_STEP)
        games = [step.played for step in (steps[0], *steps)]
        self._show(games, [Line(self.tr("Rating"), values)], _axis(low, max(values), _RATING_STEP))

    def _wins(self, career: Career) -> None:
        lines = [Line(self.tr("All games"), career.win_rates())]
        if len(career.contests) > _RECENT_GAMES:
            lines.append(Line(self.tr("Last %n game(s)", "", _RECENT_GAMES), career.win_rates(_RECENT_GAMES)))
        self._show(career.contests, lines)

    def _scores(self, career: Career) -> None:
        scores = [played.score for played in career.games]
        lines = [Line(self.tr("Score"), scores), Line(self.tr("Best so far"), list(accumulate(scores, max)))]
        self._show(career.games, lines, _axis(0, max(scores), 1))

    def _show(
        self, games: Sequence[PlayerResult], lines: list[Line], axis: tuple[int, int] | None = None
    ) -> None:
        """With no `axis`, the values are shares."""
        self.chart.show_lines(
            lines,
            x_label=lambda index: day(games[index].result.finished),
            y_label="{:.0f}".format if axis else None,
            y_range=axis or (0, 1),
        )


def _axis(low: int, highest: float, unit: int) -> tuple[int, int]:
    """So that the grid lines fall on whole units."""
    span = _GRID_STEPS * unit
    return low, low + span * max(1, math.ceil((highest - low) / span))
