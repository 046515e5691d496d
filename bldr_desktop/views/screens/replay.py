"""A table that shows a game again, above the controls of a film."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.model.play.replay import Replay
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.model.words.games import game_title
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, choice_box
from bldr_desktop.views.widgets.marked_slider import MarkedSlider
from bldr_desktop.views.widgets.screen import Screen
from bldr_desktop.views.widgets.text import plain_label, tooltip

_SHORTEST_SLIDER = 120


class ReplayScreen(Screen):
    play_on_requested = Signal(object)

    shows_table = True

    def __init__(self, match: Match, viewer: int | None, position: int, presentation: Presentation) -> None:
        super().__init__(presentation)
        self.game_key, self.game_setup = match.record.game, match.record.setup
        self.marks: dict[int, bool] = {}
        """The moments to mark on the slider, and whether each is a good one."""
        self.replay = Replay(match, viewer, self)
        self.replay.seek(position)
        if match.is_over:
            self.replay.look_as(viewer, all_open=viewer is None)
        self.replay.status_changed.connect(self._refresh)
        # At a hot-seat table, whoever comes back to it may not be the hand's owner.
        self.waits_behind_others = match.is_over or viewer in (None, match.lone_human)

    def caption(self) -> str:
        return self.tr("Replay: {title}").format(title=game_title(self.replay.match.record))

    def take_focus(self) -> None:
        self.slider.setFocus()

    def set_paused(self, paused: bool) -> None:
        if paused and self.replay.playing:
            self.replay.set_playing(False)

    def leave(self) -> None:
        self.set_paused(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_requested.emit()
        elif event.key() == Qt.Key.Key_Space:
            self._toggle_playing()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()

    def _fit_bar(self) -> None:
        """Large text or a long language must not squeeze the slider out, so words give way one by one."""
        self._back.show_words(True)
        self.play_on.show_words(True)
        self._counter.show()
        for save_room in (
            partial(self._back.show_words, False),
            self._counter.hide,
            partial(self.play_on.show_words, False),
        ):
            self._bar.invalidate()
            if self._bar.sizeHint().width() > self.width():
                save_room()

    def _build(self) -> QWidget:
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        self.table = ui_of(self.replay.game.key).table(self.replay, self.presentation)
        column.addWidget(self.table, 1)
        row = self._bar = QHBoxLayout()
        column.addLayout(row)
        row.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        row.setSpacing(GAP // 2)
        self._back = Button(self.presentation, self.tr("Back"), self.back_requested.emit, "back")
        row.addWidget(self._back)
        row.addSpacing(GAP)
        self._add_transport(row)
        if self.replay.is_finished_game and self.replay.game.has_secrets:
            row.addWidget(self._eyes())
        self.play_on = Button(self.presentation, self.tr("Play on from here"), self._play_on, "flag")
        self.play_on.setToolTip(tooltip(self.tr("Starts a new game at this moment. It counts as assisted.")))
        row.addWidget(self.play_on)
        self.play_on.setVisible(self.replay.is_finished_game)
        self._fit_bar()
        self._refresh()
        return content

    def _add_transport(self, row: QHBoxLayout) -> None:
        replay = self.replay
        self.buttons: dict[str, Button] = {}
        for icon, name, act in (
            ("first", self.tr("Go to the start"), lambda: self._go_to(0)),
            ("previous", self.tr("One move back"), lambda: self._go_to(replay.position - 1)),
            ("play", self.tr("Play", "a replay"), self._toggle_playing),
            ("next", self.tr("One move on"), lambda: self._go_to(replay.position + 1)),
            ("last", self.tr("Go to the end"), lambda: self._go_to(replay.length)),
        ):
            button = Button(self.presentation, "", act, role="primary" if icon == "play" else None)
            button.show_only_icon(icon, name)
            button.setAutoRepeat(icon in ("previous", "next"))
            row.addWidget(button)
            self.buttons[icon] = button
        self.slider = MarkedSlider(self.presentation, self.marks)
        self.slider.setMaximum(replay.length)
        self.slider.setMinimumWidth(_SHORTEST_SLIDER)
        self.slider.setPageStep(max(2, replay.length // 10))
        self.slider.setAccessibleName(self.tr("Move"))
        self.slider.valueChanged.connect(self._go_to)
        self._counter = plain_label(self._count(replay.length))
        self._counter.setMinimumWidth(self._counter.sizeHint().width() + GAP)
        row.addSpacing(GAP // 2)
        row.addWidget(self.slider, 1)
        row.addWidget(self._counter)

    def _eyes(self) -> QWidget:
        replay = self.replay
        names: dict[int | None, str] = {None: self.tr("All hands open")}
        for seat, player in enumerate(replay.players):
            name = self.fontMetrics().elidedText(
                single_line(player.name), Qt.TextElideMode.ElideRight, 6 * self.fontMetrics().height()
            )
            names[seat] = self.tr("As {name} saw it").format(name=name)
        self.eyes = choice_box(names, None if replay.all_open else replay.viewer, self._look_as)
        self.eyes.setAccessibleName(self.tr("Whose cards are shown"))
        return self.eyes

    def _look_as(self, seat: int | None) -> None:
        self.replay.look_as(self.replay.viewer if seat is None else seat, all_open=seat is None)

    def _go_to(self, position: int) -> None:
        self.set_paused(True)
        self.replay.seek(position)

    def _toggle_playing(self) -> None:
        self.replay.set_playing(not self.replay.playing and self.replay.length > 0)

    def _play_on(self) -> None:
        self.play_on_requested.emit(self.replay.play_on())

    def _count(self, position: int) -> str:
        return self.tr("Move {number} of {total}").format(number=position, total=self.replay.length)

    def _refresh(self) -> None:
        replay = self.replay
        with QSignalBlocker(self.slider):
            self.slider.setValue(replay.position)
        self._counter.setText(self._count(replay.position))
        self.slider.setToolTip(self._counter.text())
        self.play_on.setEnabled(replay.can_play_on)
        if replay.playing:
            self.buttons["play"].show_only_icon("pause", self.tr("Pause"))
        else:
            self.buttons["play"].show_only_icon("play", self.tr("Play", "a replay"))
