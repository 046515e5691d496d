"""The statistics of one player in one game, under one set of rules."""

from functools import partial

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

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.career.statistics import PlayerResult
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

_ASSISTED_LISTED = 200


class StatisticsScreen(QWidget):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._services, self._profiles = services, services.profiles
        self._record = self._profiles.record()
        self.player = _box(self.tr("Player"))
        self.games = QButtonGroup(self)
        self.rules = _box(self.tr("Rules"))
        self.assisted = QPushButton(self.tr("Assisted games"))
        self.assisted.setCheckable(True)
        self.assisted_games = QListWidget()
        self.assisted_games.setAccessibleName(self.assisted.text())
        self.tiles = Tiles()
        self.kinds = plain_label(role="muted", wrap=True)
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
        roster, current = self._profiles.roster, self._profiles.current
        with QSignalBlocker(self.player):
            self.player.clear()
            for profile in roster.profiles:
                icon = portrait_icon(profile.player, self._services.presentation)
                self.player.addItem(icon, profile.name, profile.id)
            self.player.setCurrentIndex(self.player.findData(current.id))
        last_game = max(GAMES, key=self._profiles.record().last_result)
        self.games.button(list(GAMES).index(last_game)).setChecked(True)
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
        figures.addLayout(panels, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addLayout(self._choices())
        column.addWidget(self.tiles)
        column.addWidget(self.kinds)
        for page in (self._figures, self._apart, self.nothing):
            column.addWidget(page, 1)
        tab_in_reading_order(column)

    @Slot()
    def _offer_rules(self) -> None:
        roster, game = self._profiles.roster, self._game
        self._record = self._profiles.record(roster.get(self.player.currentData()))
        keys = self._record.rules_played(game)
        with QSignalBlocker(self.rules):
            self.rules.clear()
            for key in keys:
                self.rules.addItem(ui_of(game).rules_text(key, self._services.folders), key)
        self.rules.setVisible(any(keys))
        self._show_career()

    @Slot()
    def _show_career(self) -> None:
        game, rules = self._game, self.rules.currentData() or ""
        career, finished = self._record.career(game, rules), self._record.finished(game)
        self.assisted.setVisible(bool(career.assisted and career.games))
        shows_assisted = bool(career.assisted) and (self.assisted.isChecked() or not career.games)
        curve = [] if rules else self._record.rating_curve(game)
        self.tiles.show_career(career, game, [rating for _, rating in curve], finished)
        self.tiles.setVisible(bool(finished))
        self.kinds.setText(self.tiles.kinds_text(finished))
        self.kinds.setVisible(bool(self.kinds.text()))
        self._apart.setVisible(shows_assisted)
        self._figures.setVisible(bool(career.games) and not shows_assisted)
        self.nothing.setVisible(not (career.games or career.assisted))
        if shows_assisted:
            self.assisted_games.clear()
            listed = self._record.assisted_games(game, rules, _ASSISTED_LISTED)
            self.assisted_games.addItems([self._line(played) for played in listed])
        elif career.games:
            has_contests, history = bool(career.tally.games), partial(self._record.history, game, rules)
            self.wins.show(career, scale_of(game).bots)
            self._wins_panel.setVisible(has_contests)
            self.charts.show_career(curve, history, ui_of(game).is_played_for_points, has_contests)
        elif finished:
            self.nothing.say(
                self.tr("No matches yet"), self.tr("Wins, streaks and ratings come from ordinary matches.")
            )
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
