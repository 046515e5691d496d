"""The statistics of one player in one game."""

import math
from itertools import accumulate

from PySide6.QtCore import QLocale, QSignalBlocker, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import Career, PlayerResult, career, player_names
from bldr_desktop.model.career.wins import WinsModel
from bldr_desktop.model.words.formats import day, single_line
from bldr_desktop.model.words.games import game_name
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.statistics.tiles import Tiles
from bldr_desktop.views.screens.statistics.wins_table import WinsTable
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.chart import Line, LineChart, Marker
from bldr_desktop.views.widgets.empty_state import EmptyState
from bldr_desktop.views.widgets.text import plain_label

_RECENT_GAMES = 10


class StatisticsScreen(QWidget):
    def __init__(self, store: SaveStore, presentation: Presentation, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self._results: list[Result] = []
        self.player = QComboBox()
        self.games = QButtonGroup(self)
        self.with_assisted = QCheckBox(self.tr("Include assisted games"))
        self.tiles = Tiles()
        self.wins = WinsModel(self)
        self.chart = LineChart(presentation)
        self.nothing = EmptyState(presentation)
        self._chart_title, self._chart_note = plain_label(role="heading"), plain_label(role="muted")
        self._choices, self._figures = QWidget(), QWidget()
        self._wins_panel = self._panel(
            WinsTable(self.wins, presentation), plain_label(self.tr("Wins by table and bot"), "heading")
        )
        self._lay_out_choices()
        self._lay_out()
        self.player.currentIndexChanged.connect(self._show_career)
        self.games.idToggled.connect(self._show_career)
        self.with_assisted.toggled.connect(self._show_career)

    def showEvent(self, event: QShowEvent) -> None:
        """Opens on whoever finished a game last."""
        if event.spontaneous():
            return
        self._results = [result for result in self._store.results() if result.game in GAMES]
        with QSignalBlocker(self.player), QSignalBlocker(self.games):
            self.player.clear()
            self.player.addItems([single_line(name) for name in player_names(self._results)])
            self.games.button(list(GAMES).index(self._results[-1].game) if self._results else 0).setChecked(
                True
            )
        self._choices.setVisible(bool(self._results))
        self._show_career()

    def _lay_out_choices(self) -> None:
        self.player.setMinimumContentsLength(16)
        self.player.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.with_assisted.setChecked(True)
        self.with_assisted.setToolTip(self.tr("Games with a move taken back, and games that a bot finished."))
        label = plain_label(self.tr("Player"))
        self.player.setAccessibleName(label.text())
        label.setBuddy(self.player)
        row = QHBoxLayout(self._choices)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(label)
        row.addWidget(self.player)
        row.addSpacing(GAP)
        for number, key in enumerate(GAMES):
            button = QPushButton(game_name(key))
            button.setCheckable(True)
            self.games.addButton(button, number)
            row.addWidget(button)
        row.addStretch()
        row.addWidget(self.with_assisted)

    def _lay_out(self) -> None:
        panels = QHBoxLayout()
        panels.addWidget(self._wins_panel, 2)
        panels.addWidget(self._panel(self.chart, self._chart_title, self._chart_note), 3)
        figures = QVBoxLayout(self._figures)
        figures.setContentsMargins(0, 0, 0, 0)
        figures.setSpacing(GAP)
        figures.addWidget(self.tiles)
        figures.addLayout(panels, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(self._choices)
        column.addWidget(self._figures, 1)
        column.addWidget(self.nothing, 1)

    @staticmethod
    def _panel(content: QWidget, title: QWidget, note: QWidget | None = None) -> QFrame:
        panel, top = QFrame(), QHBoxLayout()
        panel.setProperty("role", "panel")
        top.setContentsMargins(4, 0, 4, 0)
        top.addWidget(title, 1)
        if note:
            top.addWidget(note)
        column = QVBoxLayout(panel)
        column.addLayout(top)
        column.addWidget(content, 1)
        return panel

    @Slot()
    def _show_career(self) -> None:
        game = list(GAMES)[self.games.checkedId()]
        shown = career(
            self._results, self.player.currentText(), game, with_assisted=self.with_assisted.isChecked()
        )
        self._figures.setVisible(bool(shown.games))
        self.nothing.setVisible(not shown.games)
        if not shown.games:
            self.nothing.say(
                self.tr("No finished games yet"), self.tr("Play a game to its end, and it counts here.")
            )
            return
        self.tiles.show_career(shown, game)
        self.wins.show(shown)
        self._wins_panel.setVisible(bool(shown.contests))
        if ui_of(game).is_played_for_points:
            self._chart_scores(shown)
        else:
            self._chart_wins(shown)

    def _chart_wins(self, shown: Career) -> None:
        lines = [Line(self.tr("All games"), shown.win_rates())]
        if len(shown.contests) > _RECENT_GAMES:
            lines.append(Line(self.tr("Last %n game(s)", "", _RECENT_GAMES), shown.win_rates(_RECENT_GAMES)))
        self._chart(self.tr("Share of games won"), shown.contests, lines)

    def _chart_scores(self, shown: Career) -> None:
        scores = [played.score for played in shown.games]
        lines = [Line(self.tr("Score"), scores), Line(self.tr("Best so far"), list(accumulate(scores, max)))]
        top = 4 * max(1, math.ceil(max(scores) / 4))  # so that the grid lines fall on whole numbers
        self._chart(self.tr("Scores over time"), list(shown.games), lines, top)

    def _chart(
        self, title: str, games: list[PlayerResult], lines: list[Line], top: int | None = None
    ) -> None:
        markers = [
            Marker(index, 0, self.tr("Assisted")) for index, played in enumerate(games) if played.assisted
        ]
        self._chart_title.setText(title)
        self._chart_note.setText(self.tr("Rings mark assisted games") if markers else "")
        self.chart.setAccessibleName(title)
        self.chart.show_lines(
            lines,
            markers,
            x_label=lambda index: day(games[index].result.finished),
            y_label=(lambda score: QLocale().toString(round(score))) if top else None,
            y_range=(0, top or 1),
        )
