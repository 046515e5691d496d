"""The city: a map that the player's wins build up."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.progress import next_job
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.career.city import read_city_plan
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.screens.challenges.city_map import CityMap
from bldr_desktop.views.screens.challenges.launch import play_challenge
from bldr_desktop.views.screens.challenges.stars import star_art
from bldr_desktop.views.style.theme import GAP, Timing
from bldr_desktop.views.widgets.confetti import Confetti
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.page import BackdropScreen
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label


class CityScreen(BackdropScreen):
    def __init__(self, services: Services, last_job: str | None = None, rises: bool = False) -> None:
        """With `rises`, the building of `last_job` goes up before the player's eyes."""
        super().__init__(services.presentation)
        self._services = services
        self._plan = read_city_plan()
        self._city = services.profiles.record().city()
        self._last_job = last_job
        self._rises = rises

    def caption(self) -> str:
        return self.tr("The city")

    def paintEvent(self, event: object) -> None:
        """The map is picture enough."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Back):
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        button = self.map.buttons.get(self._last_job or "")
        if self._rises and button is not None and button.progress.is_built:
            self._rises = False
            button.raise_building()
            self.presentation.sounds.play(Sound.BUILD)
            announce(self, self.tr("Built: {building}").format(building=translated(button.progress.job.name)))
            milliseconds = self.presentation.duration(2 * Timing.CELEBRATION)
            if milliseconds and next_job(self._city) is None:
                Confetti(self, milliseconds).show()

    def _build(self) -> QWidget:
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        column.setSpacing(GAP // 2)
        column.addLayout(self._header())
        self.map = CityMap(self._plan, self._city, self.presentation)
        self.map.job_chosen.connect(self._play)
        column.addWidget(self.map, 1)
        suggested = next_job(self._city, self._last_job) or self._city[-1]
        set_first_focus(content, self.map.buttons[suggested.job.id])
        return content

    def _header(self) -> QHBoxLayout:
        built, stars = sum(each.is_built for each in self._city), sum(len(each.earned) for each in self._city)
        all_stars = sum(len(each.job.goals) for each in self._city)
        if built == len(self._city):
            news = self.tr("Every building stands. Well built!")
        elif built:
            news = self.tr("Buildings: {built} of {total}").format(built=built, total=len(self._city))
        else:
            news = self.tr("Pick a lot with a rival on it. Each win raises a building.")
        count = plain_label(f"{stars} / {all_stars}", "heading")
        count.setAccessibleName(ChallengeWords().stars(stars, all_stars))
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addWidget(Button(self.presentation, self.tr("Back"), self.back_requested.emit, "back"))
        row.addWidget(plain_label(self.caption(), "page title"))
        row.addStretch()
        row.addWidget(plain_label(news, "muted"))
        row.addWidget(Picture(self.presentation, star_art(True), 1.7))
        row.addWidget(count)
        return row

    def _play(self, job: Challenge) -> None:
        self._services.navigation.teach_first(job.game, partial(play_challenge, self._services, job))
