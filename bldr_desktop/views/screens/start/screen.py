"""Home: three large doors over the player's city, and the other ways to play along the bottom."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop import APP_TITLE
from bldr_desktop.model.career.season_news import season_standing
from bldr_desktop.model.day_watch import DayWatch
from bldr_desktop.model.play.seating import rival_player
from bldr_desktop.model.words.games import game_name
from bldr_desktop.registry import GAMES, MAIN_GAME
from bldr_desktop.rivals import ladder
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.ladder.launch import play_rival
from bldr_desktop.views.screens.profiles.button import ProfileButton
from bldr_desktop.views.screens.start.continue_button import continue_button
from bldr_desktop.views.screens.start.door_button import DoorButton
from bldr_desktop.views.screens.start.place_button import PlaceButton
from bldr_desktop.views.screens.start.skyline import Skyline
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.page import BackdropScreen, scrolling
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus, tab_in_reading_order

_MAIN_DOOR_LINES, _SIDE_DOOR_LINES = 18.5, 14.5


class StartScreen(BackdropScreen):
    scenery = "scene/home"

    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services = services
        self._stale = self._has_news = False
        self.skyline = Skyline(self, self.presentation)
        self._news_timer = QTimer(self, singleShot=True)
        self._news_timer.timeout.connect(self._show_news)
        services.profiles.changed.connect(self._news_timer.start)
        DayWatch(self).changed.connect(self._news_timer.start)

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
        with QPainter(self) as painter:
            self.skyline.paint(painter)
        if not self._has_news:  # reading the results must not hold up the first picture
            self._has_news = True
            self._news_timer.start()

    def _build(self) -> QWidget:
        self._has_news = False
        self._season = season_standing(self._services.profiles)
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(GAP, GAP - 2, GAP, GAP - 2)
        column.setSpacing(GAP - 2)
        column.addLayout(self._top_row())
        column.addStretch(1)
        column.addLayout(self._doors())
        if resume := continue_button(self._services, self._season):
            column.addWidget(resume, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(6)
        column.addLayout(self._places())
        first = resume or self._main_door
        first.setProperty("role", "primary")
        tab_in_reading_order(column)
        area = scrolling(content)
        set_first_focus(area, first)
        return area

    def _top_row(self) -> QHBoxLayout:
        logo = Picture(self.presentation, "scene/logo", 5, least=2.5)
        logo.setAccessibleName(APP_TITLE)
        more = Button(self.presentation, self.tr("More"), self._more, "menu")
        row = QHBoxLayout()
        row.addLayout(_corner(ProfileButton(self._services), Qt.AlignmentFlag.AlignLeft), 1)
        row.addWidget(logo)
        row.addLayout(_corner(more, Qt.AlignmentFlag.AlignRight), 1)
        return row

    def _doors(self) -> QHBoxLayout:
        door, go = partial(DoorButton, self.presentation), self._services.navigation
        season = partial(go.teach_first, MAIN_GAME, go.season)
        self._ladder = door(self.tr("Ladder"), "doors/ladder", self._to_ladder, _SIDE_DOOR_LINES)
        self._main_door = door(self.tr("Season"), "doors/season", season, _MAIN_DOOR_LINES)
        invitation = self.tr("Collect perks and win nine contracts")
        self._main_door.set_detail(self._season.line if self._season else invitation)
        together = door(self.tr("Play together"), "doors/together", go.play_together, _SIDE_DOOR_LINES)
        together.set_detail(self.tr("A game night at one screen"))
        row = QHBoxLayout()
        row.setSpacing(GAP + 6)
        row.addStretch()
        for each in (self._ladder, self._main_door, together):
            row.addWidget(each, alignment=Qt.AlignmentFlag.AlignBottom)
        row.addStretch()
        return row

    def _places(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(GAP - 2)

        def add(title: str, art: str, act: Callable[[], object], detail: str = "") -> PlaceButton:
            place = PlaceButton(self.presentation, title, art, act)
            place.set_detail(detail)
            row.addWidget(place, 1)
            return place

        for key in GAMES:
            title = self.tr("Play {game}").format(game=game_name(key))
            add(title, GAMES[key].cover, partial(play_rival, self._services, key), self.tr("An even match"))
        self._city = add(self.tr("The city"), "emblems/city", self._to_city)
        self._daily = add(self.tr("Today’s deal"), "emblems/daily", self._to_daily)
        add(self.tr("Puzzles"), "emblems/puzzles", self._to_puzzles, self.tr("Win this turn"))
        return row

    def _last_game(self) -> str:
        key = self.presentation.preferences.current.last_game
        return key if key in GAMES and ladder(key) else MAIN_GAME

    def _show_news(self) -> None:
        from bldr_desktop.model.career.start_news import StartNews

        if self._season != season_standing(self._services.profiles):  # someone else is playing
            self.rebuild()
            if self.isVisible():
                self.take_focus()
        news = StartNews(self._services.profiles.record(), self._last_game())
        self._city.set_detail(news.city())
        self._daily.set_detail(news.daily())
        self._ladder.set_detail(news.ladder())
        self._ladder.set_face(avatar(rival_player(news.standing.next_rival.id), 1))
        self.skyline.show_city(news.jobs)

    def _to_ladder(self) -> None:
        from bldr_desktop.views.screens.ladder.screen import LadderPage

        self._services.navigation.visit(LadderPage(self._services, self._last_game()))

    def _to_city(self) -> None:
        from bldr_desktop.views.screens.challenges.city import CityScreen

        self._services.navigation.visit(CityScreen(self._services))

    def _to_daily(self) -> None:
        from bldr_desktop.views.screens.challenges.daily import DailyPage

        self._services.navigation.visit(DailyPage(self._services, self._last_game()))

    def _to_puzzles(self) -> None:
        self._services.navigation.visit(ui_of(MAIN_GAME).puzzles(self._services))

    def _more(self) -> None:
        from bldr_desktop.views.screens.start.more import MorePage

        self._services.navigation.visit(MorePage(self._services))


def _corner(button: QWidget, side: Qt.AlignmentFlag) -> QVBoxLayout:
    corner = QVBoxLayout()
    corner.addWidget(button, alignment=side | Qt.AlignmentFlag.AlignTop)
    return corner
