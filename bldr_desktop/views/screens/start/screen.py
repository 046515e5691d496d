"""The start screen. Its one column stands in the gap that the scenery leaves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop import APP_TITLE
from bldr_desktop.model.words.formats import when
from bldr_desktop.model.words.games import game_name, game_title, standing_line
from bldr_desktop.registry import GAMES, MAIN_GAME
from bldr_desktop.views.game_ui import GameUi, ui_of
from bldr_desktop.views.screens.profiles.button import ProfileButton
from bldr_desktop.views.screens.start.place_button import PlaceButton
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.page import BackdropScreen, scrolling
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus, tab_in_reading_order

_COLUMN_LINES = 19
"""The column's width, in heights of a line."""


class StartScreen(BackdropScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services = services
        self._stale = self._has_news = False
        self._news_timer = QTimer(self, singleShot=True)
        self._news_timer.timeout.connect(self._show_news)
        services.profiles.changed.connect(self._news_timer.start)

    def cover(self) -> None:
        # The library may delete or rename the game that Continue names.
        self._stale = True

    def take_focus(self) -> None:
        if self._stale:
            self._stale = False
            self.rebuild()
        super().take_focus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_news:  # reading the results must not hold up the first picture
            self._has_news = True
            self._news_timer.start()

    def _build(self) -> QWidget:
        self._has_news = False
        column = self._column()
        content = QWidget()
        row = QHBoxLayout(content)
        row.setContentsMargins(GAP, GAP, GAP, GAP)
        more = Button(self.presentation, self.tr("More"), self._more, "menu")
        row.addLayout(_corner(ProfileButton(self._services), Qt.AlignmentFlag.AlignLeft), 1)
        row.addWidget(column)
        row.addLayout(_corner(more, Qt.AlignmentFlag.AlignRight), 1)
        tab_in_reading_order(row)
        area = scrolling(content)
        set_first_focus(area, self._first)
        return area

    def _column(self) -> QWidget:
        middle = _Column()
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP - 2)
        column.addStretch(1)
        logo = Picture(self.presentation, "scene/logo", 6.5, least=3)
        logo.setAccessibleName(APP_TITLE)
        logo.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        column.addWidget(logo)
        if resume := self._continue_button():
            column.addWidget(resume)
        for key in GAMES:
            play = self._place(
                self.tr("Play {game}").format(game=game_name(key)), ui_of(key).cover, partial(self._play, key)
            )
            play.set_detail(self.tr("An even match"))
            column.addLayout(self._with_set_up(play, key))
            if key == self._last_game():
                self._first = resume or play
        self._first.setProperty("role", "primary")
        self._city = self._place(self.tr("The city"), "emblems/city", self._to_city)
        self._daily = self._place(self.tr("Today’s deal"), "emblems/daily", self._to_daily)
        column.addWidget(self._city)
        column.addWidget(self._daily)
        if ui := next((ui for ui in map(ui_of, GAMES) if ui.has_puzzles), None):
            puzzles = self._place(self.tr("Puzzles"), "emblems/puzzles", partial(self._to_puzzles, ui))
            puzzles.set_detail(self.tr("Win this turn"))
            column.addWidget(puzzles)
        column.addStretch(3)
        return middle

    def _place(self, title: str, art: str, act: Callable[[], object]) -> PlaceButton:
        return PlaceButton(self.presentation, title, art, act)

    def _continue_button(self) -> PlaceButton | None:
        entry = self._services.autosave.store.latest_unfinished()
        if entry is None or entry.header is None:
            return None
        record, resume = entry.header.record, partial(self._services.navigation.open_save, entry.path)
        title = self.tr("Continue {game}").format(game=game_name(record.game))
        button = self._place(title, "emblems/play", resume)
        button.set_detail(f"{standing_line(entry.header)}  ·  {game_title(record)}")
        button.setAccessibleDescription(
            f"{game_title(record)}, {standing_line(entry.header)}, {when(record.played)}"
        )
        return button

    def _with_set_up(self, play: PlaceButton, key: str) -> QHBoxLayout:
        set_up = Button(self.presentation, "", partial(self._services.navigation.new_game, key))
        name = self.tr("{game}: {choice}").format(game=game_name(key), choice=self.tr("New game"))
        set_up.show_only_icon("plus", name)
        set_up.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout()
        row.setSpacing(GAP // 2)
        row.addWidget(play)
        row.addWidget(set_up)
        return row

    def _last_game(self) -> str:
        key = self.presentation.preferences.current.last_game
        return key if key in GAMES else MAIN_GAME

    def _show_news(self) -> None:
        from bldr_desktop.model.career.start_news import StartNews

        news = StartNews(self._services.profiles.record())
        self._city.set_detail(news.city())
        self._daily.set_detail(news.daily(self._last_game()))

    def _play(self, key: str) -> None:
        services = self._services
        services.navigation.teach_first(
            key, lambda: services.navigation.begin(services.profiles.even_match(key))
        )

    def _to_city(self) -> None:
        from bldr_desktop.views.screens.challenges.city import CityScreen

        self._services.navigation.visit(CityScreen(self._services))

    def _to_daily(self) -> None:
        from bldr_desktop.views.screens.challenges.daily import DailyPage

        self._services.navigation.visit(DailyPage(self._services, self._last_game()))

    def _to_puzzles(self, ui: GameUi) -> None:
        self._services.navigation.visit(ui.puzzles(self._services))

    def _more(self) -> None:
        from bldr_desktop.views.screens.start.more import MorePage

        self._services.navigation.visit(MorePage(self._services))


class _Column(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(_COLUMN_LINES * self.fontMetrics().height(), super().sizeHint().height())


def _corner(button: QWidget, side: Qt.AlignmentFlag) -> QVBoxLayout:
    corner = QVBoxLayout()
    corner.addWidget(button, alignment=side | Qt.AlignmentFlag.AlignTop)
    return corner
