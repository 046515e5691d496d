"""The ladder: a game's rivals on rising towers, the record against each, and where the player stands."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.model.career.climb import ladder_standing
from bldr_desktop.model.words.rivals import Occasion, rival_line
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.registry import GAMES
from bldr_desktop.rivals import ladder
from bldr_desktop.views.screens.ladder.launch import play_rival
from bldr_desktop.views.screens.ladder.rating_track import RatingTrack
from bldr_desktop.views.screens.ladder.rung_button import RungButton
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.game_tabs import game_tabs
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.portrait import Portrait
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import plain_label

_SKY, _STEP, _GROUND_FLOOR = 5, 1, 8
"""Shares of the height: above the tallest tower, from one tower to the next, and the lowest tower."""
_CARD_TOWERS = 7
"""The chosen rival is introduced in the room above so many of the low towers."""


class LadderPage(Page):
    def __init__(self, services: Services, game: str) -> None:
        super().__init__(services.presentation)
        self._services, self._game = services, game

    def caption(self) -> str:
        return self.tr("Ladder")

    def _build_body(self) -> QWidget:
        standing = ladder_standing(self._services.profiles.record(), self._game)
        count = len(standing.rungs)
        beaten = self.tr("Rivals beaten: {beaten} of {total}").format(beaten=standing.beaten, total=count)
        self._tabs = game_tabs([key for key in GAMES if ladder(key)], self._game, self._change_game)
        self._header.addWidget(plain_label(beaten, "heading"))
        self._header.addWidget(self._tabs, alignment=Qt.AlignmentFlag.AlignVCenter)
        self.rungs = [
            RungButton(rung, rung.rival == standing.next_rival, self.presentation) for rung in standing.rungs
        ]
        body = QWidget()
        group, grid = QButtonGroup(body), QGridLayout(body)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addLayout(self._card(), 0, 0, count + 1 - _CARD_TOWERS, _CARD_TOWERS)
        for place, button in enumerate(self.rungs):
            group.addButton(button)
            grid.addWidget(button, count - place, place, place + 1, 1)
            grid.setColumnStretch(place, 1)
            grid.setRowStretch(count - place, _STEP if place else _GROUND_FLOOR)
            button.toggled.connect(partial(self._introduce, button))
            button.entered.connect(self._play)
        grid.setRowStretch(0, _SKY)
        self.track = RatingTrack(standing, self._services.profiles.player, self.presentation)
        grid.addWidget(self.track, count + 1, 0, 1, count)
        first = next(button for button in self.rungs if button.rung.rival == standing.next_rival)
        first.setChecked(True)
        set_first_focus(body, first)
        return body

    def _card(self) -> QHBoxLayout:
        self._portrait = Portrait(self.presentation, self.rungs[0].player, 1, 9.5)
        self._name, self._record = plain_label(role="title"), plain_label(role="muted")
        self._style, self._greeting = plain_label(wrap=True), plain_label(role="speech")
        self._challenge = Button(self.presentation, self.tr("Challenge"), self._play, "play", "primary")
        heading = QHBoxLayout()
        heading.addWidget(self._name)
        heading.addWidget(self._record, 1)
        words = QVBoxLayout()
        words.setSpacing(GAP // 2)
        words.addStretch()
        words.addLayout(heading)
        words.addWidget(self._greeting, alignment=Qt.AlignmentFlag.AlignLeft)
        words.addWidget(self._style)
        words.addWidget(self._challenge, alignment=Qt.AlignmentFlag.AlignLeft)
        words.addStretch()
        card = QHBoxLayout()
        card.setSpacing(GAP + 4)
        card.addWidget(self._portrait)
        card.addLayout(words, 1)
        return card

    def _introduce(self, button: RungButton, chosen: bool) -> None:
        if not chosen:
            return
        self._rival = rival = button.rung.rival
        games = button.rung.wins + button.rung.losses
        occasion = Occasion.LOSES if button.rung.is_beaten else Occasion.GREETING
        self._portrait.set_player(button.player)
        self._portrait.set_expression(button.expression)
        self._name.setText(button.player.name)
        self._record.setText(button.record_text)
        self._style.setText(translated(rival.line))
        self._greeting.setText(rival_line(rival.id, occasion, 0, games) or "")
        self._challenge.setAccessibleDescription(button.accessibleName())
        button.setAccessibleDescription(self._style.text())

    def _change_game(self, game: str) -> None:
        self._game = game
        self.rebuild()
        self._tabs.setFocus()

    def _play(self) -> None:
        play_rival(self._services, self._game, self._rival.id)
