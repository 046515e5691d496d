"""Turns a person's building into moves, and keeps their clock and the pause."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop.match.record import Help
from bldr_desktop.model.block_rush.frame_clock import CLOCK_MS, FRAME_MS, FrameClock
from bldr_desktop.model.block_rush.playback import Playback
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.play.replay import Replay
from bldr_desktop.rules.block_rush import Move
from bldr_desktop.rules.block_rush.judge import Verdict
from bldr_desktop.rules.block_rush.moves import Build, Reject, Roll, Start, Tick, TimeUp
from bldr_desktop.rules.block_rush.state import Phase

if TYPE_CHECKING:
    from bldr_desktop.model.block_rush.build_model import BuildModel


class TableController(QObject):
    changed = Signal()
    """Anything but the clock and the blocks."""
    moved = Signal()
    """The time used or the blocks."""
    build_created = Signal(object)

    def __init__(
        self,
        source: GameSource,
        duration: Callable[[int], int],
        bot_speed: Callable[[], float],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.source, self._bot_speed = source, bot_speed
        self.shown = Playback(source, duration, self._skipping)
        self.shown.setParent(self)
        self.paused = self.building = False
        self.teaching = False
        """In the tutorial the timer is set but does not run, and blocks are outlined but turned by hand."""
        self.build: BuildModel | None = None
        self._ticking = False
        self.clock = FrameClock(self)
        self.clock.ticked.connect(self._pass_time)
        self.clock.slept.connect(self._stop_clock)
        self.shown.arrived.connect(self._arrive)
        self.shown.stepped.connect(self._refresh)
        source.frame_ready.connect(self._show)
        source.status_changed.connect(self._follow_source)

    def begin(self) -> None:
        """Show the source's frame. Called once the view has connected to the signals."""
        self.shown.arrive(jumped=True)
        self._refresh()
        # Not at once: a finished game would be announced before its table is on the screen.
        QTimer.singleShot(0, self, self._first_frame_shown)

    def _first_frame_shown(self) -> None:
        if self.shown.script is None:
            self.source.frame_shown()

    @property
    def may_build(self) -> bool:
        return self.building and not self.paused

    @property
    def may_pause(self) -> bool:
        return self.source.is_live and self.shown.view.phase is Phase.BUILD and not self._skipping()

    @property
    def concealed(self) -> bool:
        """The card in hand is never seen off the clock: in a pause, or in a replay of the game so far."""
        if isinstance(self.source, Replay) and (view := self.shown.view).card:
            now = self.source.match.state
            return (now.card, now.turns_taken) == (view.card, view.turns_taken)
        return self.paused

    @property
    def bot_on_turn(self) -> bool:
        return self.source.is_live and self.source.players[self.shown.view.to_move].played_by is not None

    def proceed(self) -> None:
        """What the button on the sign does: resume, roll or start."""
        if self.paused:
            self.paused = False
            self._refresh()
        elif self.shown.script is None and (phase := self.shown.view.phase) in (Phase.ROLL, Phase.READY):
            self._play(Roll() if phase is Phase.ROLL else Start())

    def pause(self) -> None:
        if self.may_build:
            self.clock.catch_up()
        self._stop_clock()

    def reject(self) -> None:
        if self.may_build and self.shown.view.may_reject:
            self._play(Reject(int(self.shown.used_ms)))

    def skip(self) -> None:
        """Go to the end of what is being acted out, and of the bots' turns."""
        if not self.building:
            self.paused = False
            self.source.hurry()
            while self.shown.script is not None:
                self.shown.step()

    def _skipping(self) -> bool:
        return self.bot_on_turn and (self.source.hurrying or math.isinf(self._bot_speed()))

    def _stop_clock(self) -> None:
        if self.paused or not self.may_pause:
            return
        self.paused = True
        if self.building and self.build:
            self.build.put_back()
            if int(self.shown.used_ms) > self.shown.view.used_ms:
                self._play(Tick(int(self.shown.used_ms), self.build.poses()))
        self._refresh()

    def _play(self, move: Move) -> None:
        self._ticking = isinstance(move, Tick)
        try:
            self.source.play(move, self.shown.frame)
        finally:
            self._ticking = False

    def _follow_source(self) -> None:
        if self._ticking:
            return  # nothing to see has changed, and this comes every second
        if self.source.paused:
            self.pause()
        elif self._skipping() and self.shown.script is not None:
            self.skip()
        self._refresh()

    def _show(self, frame: Frame) -> None:
        if self._ticking:
            self.shown.frame, self.shown.view = frame, frame.view
            self.source.frame_shown()
            return
        if self.building and self.build:
            self.build.put_back()
        self.building = False
        self.shown.show(frame)

    def _arrive(self, jumped: bool) -> None:
        view = self.shown.view
        is_latest = self.shown.frame.prompt == self.source.frame.prompt
        if is_latest and self.source.can_act and view.phase is not Phase.ROLL:
            build = self.build or self._create_build()
            if view.card:
                build.guided = self.teaching or self.source.players[view.to_move].help is Help.LOT
                build.turns_to_guide = not self.teaching
                build.begin(view.card, view.poses)
                self.shown.scene, self.building = build.scene(), True
        # After a jump the clock waits until the builder is ready.
        self.paused = self.building if jumped else self.paused and self.may_pause

    def _create_build(self) -> "BuildModel":
        # The physics loads here, off the clock and only if a person builds.
        from bldr_desktop.model.block_rush.build_model import BuildModel

        self.build = BuildModel(self)
        self.build.handled.connect(self._follow_build)
        self.build.judged.connect(self._take_verdict)
        self.build_created.emit(self.build)
        return self.build

    def _pass_time(self, seconds: float) -> None:
        if self.may_build and self.build:
            self._run_clock(self.build, seconds)
        elif self.shown.script is not None and not self.paused:
            self.shown.advance(seconds * 1000, self._bot_speed())
            self.moved.emit()

    def _run_clock(self, build: "BuildModel", seconds: float) -> None:
        shown = self.shown
        ms = min(seconds * 1000, shown.view.limit_ms - shown.used_ms)
        shown.used_ms += 0 if self.teaching else ms
        build.advance(ms / 1000)
        if self.may_build and shown.used_ms >= shown.view.limit_ms:
            self._play(TimeUp())
        elif self.may_build and shown.used_ms // 1000 > shown.view.used_ms // 1000:
            self._play(Tick(int(shown.used_ms), build.poses()))
        self._follow_build()

    def _take_verdict(self, verdict: Verdict) -> None:
        if verdict.matches and self.build:
            self._play(Build(int(self.shown.used_ms), self.build.poses()))

    def _follow_build(self) -> None:
        if self.building and self.build:
            self.shown.scene = self.build.scene()
            self._set_clock()
            self.moved.emit()

    def _refresh(self) -> None:
        self._set_clock()
        self.changed.emit()
        self.moved.emit()

    def _set_clock(self) -> None:
        if self.paused or (self.shown.script is None and not self.building):
            self.clock.stop()
        else:
            self.clock.run(CLOCK_MS if self.building and self.build and not self.build.busy else FRAME_MS)
