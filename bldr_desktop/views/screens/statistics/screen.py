"""The statistics of one player in one game, under one set of rules."""

from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import Career, PlayerResult, games_of
from bldr_desktop.model.career.profiles import scale_of
from bldr_desktop.model.career.wins import WinsModel
from bldr_desktop.model.words.formats import day, listed, single_line
from bldr_desktop.model.words.games import game_name
from bldr_desktop.registry import GAMES
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.statistics.charts import Charts
from bldr_desktop.views.screens.statistics.tiles import Tiles
from bldr_desktop.views.screens.statistics.wins_table import WinsTable
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import panel
from bldr_desktop.views.widgets.empty_state import EmptyState
from bldr_desktop.views.widgets.portrait import portrait_icon
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import tab_in_reading_order
from bldr_desktop.views.widgets.text import plain_label


class StatisticsScreen(QWidget):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._services, self._profiles = services, services.profiles
        self._results: list[Result] = []
        self._games: list[PlayerResult] = []
        self.player = _box(self.tr("Player"))
        self.games = QButtonGroup(self)
        self.rules = _box(self.tr("Rules"))
        self.assisted = QPushButton(self.tr("Assisted games"))
        self.assisted.setCheckable(True)
        self.assisted_games = QListWidget()
        self.assisted_games.setAccessibleName(self.assisted.text())
        self.tiles = Tiles()
        self.wins = WinsModel(self)
        self.charts = Charts(services.presentation)
        self.nothing = EmptyState(services.presentation)
        self._figures, self._apart, self._wins_panel = QWidget(), panel(), panel()
        self._lay_out()
        self.player.currentIndexChanged.connect(self._offer_rules)
        self.games.idClicked.connect(self._offer_rules)
        self.rules.currentIndexChanged.connect(self._show_career)
        self.assisted.toggled.connect(self._show_career)

    def showEvent(self, event: QShowEvent) -> None:
        """Opens on whoever is playing, and on the game that they finished last."""
        if event.spontaneous():
            return
        self._results = [result for result in self._profiles.results() if result.game in GAMES]
        roster, current = self._profiles.roster, self._profiles.current
        with QSignalBlocker(self.player):
            self.player.clear()
            for profile in roster.profiles:
                icon = portrait_icon(profile.player, self._services.presentation)
                self.player.addItem(icon, profile.name, profile.id)
            self.player.setCurrentIndex(self.player.findData(current.id))
        games = [played.result.game for played in games_of(self._results, roster, current) if played.counts]
        self.games.button(list(GAMES).index(games[-1]) if games else 0).setChecked(True)
        self._offer_rules()

    @property
    def _game(self) -> str:
        return list(GAMES)[self.games.checkedId()]

    def _choices(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(self.player)
        row.addSpacing(GAP)
        for number, key in enumerate(GAMES):
            button = QPushButton(game_name(key))
            button.setCheckable(True)
            self.games.addButton(button, number)
            row.addWidget(button)
        row.addSpacing(GAP)
        row.addWidget(self.rules)
        row.addStretch()
        row.addWidget(self.assisted)
        return row

    def _lay_out(self) -> None:
        table = WinsTable(self.wins, self._services.presentation)
        wins = QVBoxLayout(self._wins_panel)
        wins.addWidget(plain_label(table.accessibleName(), "heading"))
        wins.addWidget(table, 1)
        note = self.tr("Games with a hint, a move taken back or a stand-in count for no win, streak or best.")
        apart = QVBoxLayout(self._apart)
        apart.addWidget(plain_label(note, "muted", wrap=True))
        apart.addWidget(self.assisted_games, 1)
        panels = QHBoxLayout()
        panels.addWidget(self._wins_panel, 2)
        panels.addWidget(self.charts, 3)
        figures = QVBoxLayout(self._figures)
        figures.setContentsMargins(0, 0, 0, 0)
        figures.setSpacing(GAP)
        figures.addWidget(self.tiles)
        figures.addLayout(panels, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addLayout(self._choices())
        for page in (self._figures, self._apart, self.nothing):
            column.addWidget(page, 1)
        tab_in_reading_order(column)

    @Slot()
    def _offer_rules(self) -> None:
        roster, game = self._profiles.roster, self._game
        profile = roster.get(self.player.currentData()) or self._profiles.current
        results = [result for result in self._results if result.game == game]
        self._games = [played for played in games_of(results, roster, profile) if played.counts]
        keys = sorted({played.result.rules for played in self._games})
        with QSignalBlocker(self.rules):
            self.rules.clear()
            for key in keys:
                self.rules.addItem(ui_of(game).rules_text(key, self._services.folders), key)
        self.rules.setVisible(any(keys))
        self._show_career()

    @Slot()
    def _show_career(self) -> None:
        game, rules = self._game, self.rules.currentData() or ""
        career = Career.of(self._games, rules)
        self.assisted.setVisible(bool(career.assisted and career.games))
        shows_assisted = bool(career.assisted) and (self.assisted.isChecked() or not career.games)
        self._apart.setVisible(shows_assisted)
        self._figures.setVisible(bool(career.games) and not shows_assisted)
        self.nothing.setVisible(not self._games)
        if shows_assisted:
            self.assisted_games.clear()
            self.assisted_games.addItems([self._line(played) for played in reversed(career.assisted)])
        elif career.games:
            curves = {} if rules else self._profiles.rating_steps(game, self._results)
            steps = curves.get(self.player.currentData(), [])
            self.tiles.show_career(career, game, steps)
            self.wins.show(career, scale_of(game).bots)
            self._wins_panel.setVisible(bool(career.contests))
            self.charts.show_career(career, steps, ui_of(game).is_played_for_points)
        else:
            self.nothing.say(
                self.tr("No finished games yet"), self.tr("Play a game to its end, and it counts here.")
            )

    def _line(self, played: PlayerResult) -> str:
        result = played.result
        names = listed([single_line(player.name) for player in result.players])
        parts = [day(result.finished), names, ui_of(result.game).standing(played.score)]
        return " · ".join([*parts, *[self.tr("Won")] * played.won])


def _box(name: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=16)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box
