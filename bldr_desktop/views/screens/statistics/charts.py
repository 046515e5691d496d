"""A player's rating, share of wins or scores over time."""

import math
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFrame, QVBoxLayout

from bldr_desktop.career.statistics import win_rates
from bldr_desktop.model.words.formats import day
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.chart import Line, LineChart

_RECENT_GAMES = 10
_GRID_STEPS = 4
_RATING_STEP = 50
_MOST_POINTS = 150

History = Sequence[tuple[float, int | None, int]]
"""The time, the win and the score of each game."""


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

    def show_career(
        self, curve: Sequence[tuple[float, float]], history: Callable[[], History], scores: bool, wins: bool
    ) -> None:
        """The history is read only for a chart that needs it."""
        offers = (
            (curve, self.tr("Rating over time"), partial(self._ratings, curve)),
            (scores, self.tr("Scores over time"), lambda: self._scores(history())),
            (wins, self.tr("Share of games won"), lambda: self._wins(history())),
        )
        chosen, self._charts = self.choice.currentText(), {title: draw for has, title, draw in offers if has}
        with QSignalBlocker(self.choice):
            self.choice.clear()
            self.choice.addItems(list(self._charts))
            self.choice.setCurrentText(chosen)
        self._draw(self.choice.currentText())

    def _draw(self, title: str) -> None:
        if title:
            self.chart.setAccessibleName(title)
            self._charts[title]()

    def _ratings(self, curve: Sequence[tuple[float, float]]) -> None:
        values = [rating for _, rating in curve]
        low = _RATING_STEP * math.floor(min(values) / _RATING_STEP)
        self._show(curve, [Line(self.tr("Rating"), values)], _axis(low, max(values), _RATING_STEP))

    def _wins(self, history: History) -> None:
        contests = [game for game in history if game[1] is not None]
        wins = [bool(won) for _, won, _ in contests]
        lines = [Line(self.tr("All games"), win_rates(wins))]
        if len(wins) > _RECENT_GAMES:
            lines.append(Line(self.tr("Last %n game(s)", "", _RECENT_GAMES), win_rates(wins, _RECENT_GAMES)))
        self._show(contests, lines)

    def _scores(self, history: History) -> None:
        scores = [score for _, _, score in history]
        lines = [Line(self.tr("Score"), scores), Line(self.tr("Best so far"), list(accumulate(scores, max)))]
        self._show(history, lines, _axis(0, max(scores), 1))

    def _show(
        self,
        games: Sequence[tuple[float, *tuple[object, ...]]],
        lines: list[Line],
        axis: tuple[int, int] | None = None,
    ) -> None:
        """Of a long history, evenly spaced games up to the last. With no `axis`, the values are shares."""
        stride = math.ceil(len(games) / _MOST_POINTS)
        chosen = slice((len(games) - 1) % stride, None, stride)
        times = [game[0] for game in games[chosen]]
        self.chart.show_lines(
            [Line(line.name, line.values[chosen]) for line in lines],
            x_label=lambda index: day(datetime.fromtimestamp(times[index], UTC)),
            y_label="{:.0f}".format if axis else None,
            y_range=axis or (0, 1),
        )


def _axis(low: int, highest: float, unit: int) -> tuple[int, int]:
    """So that the grid lines fall on whole units."""
    span = _GRID_STEPS * unit
    return low, low + span * max(1, math.ceil((highest - low) / span))
