"""Runs a Block Rush table: acts out each frame, and keeps the clock while a person builds."""

import math
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop.bots.block_rush.skill import SKILLS
from bldr_desktop.model.block_rush.acting import Act
from bldr_desktop.model.block_rush.frame_clock import CLOCK_MS, FRAME_MS, FrameClock
from bldr_desktop.model.block_rush.scene import Scene
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.play.replay import Replay
from bldr_desktop.rules.block_rush import Move, View
from bldr_desktop.rules.block_rush.events import Event, Matched, Rejected, Rolled, TimeRanOut, TurnScored
from bldr_desktop.rules.block_rush.judge import Verdict
from bldr_desktop.rules.block_rush.moves import Build, Reject, Roll, Start, Tick, TimeUp
from bldr_desktop.rules.block_rush.state import Phase

if TYPE_CHECKING:
    from bldr_desktop.model.block_rush.build_model import BuildModel

HOLD_MS = {Rolled: 800, Matched: 900, Rejected: 900, TimeRanOut: 1500}
REPLAY_SPEED = 6.0
_TICKED_WITHIN_MS = 2000
"""A person's time is noted every second, so a longer stretch in one move is a bot's."""


class Mode(Enum):
    WAITING = auto()
    BUILDING = auto()  # a person builds, on the clock
    ACTING = auto()  # a bot's work is acted out
    SHOWING = auto()  # `event_shown` has the table, off the clock


class TableController(QObject):
    changed = Signal()
    """Anything but the clock and the blocks."""
    moved = Signal()
    """`used_ms` or `scene`."""
    happened = Signal(object)
    """An event, at the moment when it is shown."""
    bench_built = Signal(object)

    def __init__(
        self,
        source: GameSource,
        duration: Callable[[int], int],
        bot_speed: Callable[[], float],
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.source = source
        self._duration, self._bot_speed = duration, bot_speed
        self.view: View = source.frame.view
        """The position on show, which lags behind the stage's while a move is acted out."""
        self._latest = self.view
        self.mode = Mode.WAITING
        self.event_shown: Event | None = None
        self.last_turn: TurnScored | None = None
        self.scene = Scene()
        self.used_ms = 0.0
        self.paused = False
        self.bench: BuildModel | None = None
        self._script: Iterator[float] | None = None
        self._wait_ms = 0.0
        self._act: Act | None = None
        self._own_move: Move | None = None
        self.pulse = FrameClock(self)
        self.pulse.beat.connect(self._pass_time)
        self.pulse.slept.connect(self._hold)
        source.frame_ready.connect(self._show)
        source.status_changed.connect(self._follow_source)

    def begin(self) -> None:
        """Show the stage's frame. Called once everyone is listening."""
        self._jump(self.source.frame.view)
        self._refresh()
        # Not at once: a finished game would be announced before its table is on the screen.
        QTimer.singleShot(0, self, self._first_frame_shown)

    def _first_frame_shown(self) -> None:
        if self._script is None:
            self.source.frame_shown()

    @property
    def may_build(self) -> bool:
        return self.mode is Mode.BUILDING and not self.paused

    @property
    def may_pause(self) -> bool:
        return self.source.is_live and self.view.phase is Phase.BUILD and not self._skipping

    @property
    def concealed(self) -> bool:
        """The card in hand is never seen off the clock: in a pause, or in a replay of the game so far."""
        if isinstance(self.source, Replay) and self.view.card:
            now = self.source.match.state
            return (now.card, now.turns_taken) == (self.view.card, self.view.turns_taken)
        return self.paused

    @property
    def bot_on_turn(self) -> bool:
        return self.source.is_live and self.source.players[self.view.to_move].played_by is not None

    @property
    def _skipping(self) -> bool:
        return self.bot_on_turn and (self.source.hurrying or math.isinf(self._bot_speed()))

    def proceed(self) -> None:
        """What the one big button does: resume, roll or start."""
        if self.paused:
            self.paused = False
            self._refresh()
        elif self.mode is Mode.WAITING and self.view.phase in (Phase.ROLL, Phase.READY):
            self._play(Roll() if self.view.phase is Phase.ROLL else Start())

    def pause(self) -> None:
        if self.may_build:
            self.pulse.catch_up()
        self._hold()

    def reject(self) -> None:
        if self.may_build and self.view.may_reject:
            self._play(Reject(int(self.used_ms)))

    def skip(self) -> None:
        """Go to the end of what is being acted out, and of the bots' turns."""
        if self.mode is Mode.BUILDING:
            return
        self.paused = False
        self.source.hurry()
        while self._script is not None:
            self._next_beat()

    def _hold(self) -> None:
        if self.paused or not self.may_pause:
            return
        self.paused = True
        if self.mode is Mode.BUILDING and self.bench:
            self.bench.put_back()
            if int(self.used_ms) > self.view.used_ms:
                self._play(Tick(int(self.used_ms), self.bench.poses()))
        self._refresh()

    def _play(self, move: Move) -> None:
        self._own_move = move
        try:
            self.source.play(move, self.source.frame)
        finally:
            self._own_move = None

    def _follow_source(self) -> None:
        if isinstance(self._own_move, Tick):
            return  # nothing to see has changed, and this comes every second
        if self.source.paused:
            self.pause()
        elif self._skipping and self._script is not None:
            self.skip()
        self._refresh()

    def _show(self, frame: Frame) -> None:
        if isinstance(self._own_move, Tick):
            self.view = self._latest = frame.view
            self.source.frame_shown()
            return
        if self._script is not None and frame.events:
            # A step in a replay overtook the last one, which must end where this begins.
            self._arrive(self._latest)
        self._latest, self._script = frame.view, self._perform(frame)
        self._next_beat()

    def _perform(self, frame: Frame) -> Iterator[float]:
        """Sets the table for each part of the frame, and yields how many milliseconds it lasts."""
        if not frame.events:
            step_ms = frame.view.used_ms - self.view.used_ms
            self._jump(frame.view)
            if not self.source.is_live and 0 < step_ms < _TICKED_WITHIN_MS:
                yield step_ms / REPLAY_SPEED
            return
        for event in frame.events:
            if isinstance(event, Matched | TimeRanOut):
                yield from self._act_out(event)
            if isinstance(event, TurnScored):
                self.last_turn = event
            if not self._skipping or isinstance(event, TurnScored):
                self.happened.emit(event)
            if hold_ms := HOLD_MS.get(type(event)):
                self.mode, self.event_shown = Mode.SHOWING, event
                # With reduced motion nothing moves, but there is as much to read.
                yield self._duration(hold_ms) or hold_ms
        self._arrive(frame.view)

    def _act_out(self, event: Matched | TimeRanOut) -> Iterator[float]:
        attempt = event.attempt
        poses = event.poses if isinstance(event, Matched) else None
        span_ms = attempt.to_ms - attempt.from_ms
        if span_ms > _TICKED_WITHIN_MS:
            skill = SKILLS.get(self.source.players[attempt.seat].played_by or "", SKILLS["normal"])
            self.mode, self._act, self.used_ms = Mode.ACTING, Act(attempt, poses, skill), attempt.from_ms
            yield span_ms
            self.scene = self._act.scene_at(attempt.to_ms)
        elif self.bench and self.mode is Mode.BUILDING:
            self.bench.put_back()
            self.scene = Scene.at_rest(self.bench.poses())
        if poses:
            self.scene = Scene.at_rest(poses)
        self.used_ms = attempt.to_ms

    def _next_beat(self) -> None:
        while self._script is not None:
            wait_ms = next(self._script, None)
            if wait_ms is None:
                self._script = None
                self.source.frame_shown()
            elif not self._skipping:
                self._wait_ms = wait_ms
                break
        self._refresh()

    def _jump(self, view: View) -> None:
        """Show a position that no move just led to. The clock waits until the builder is ready."""
        self.last_turn = None
        self._arrive(view)
        self.paused = self.mode is Mode.BUILDING

    def _arrive(self, view: View) -> None:
        self.view, self.used_ms, self.scene = view, view.used_ms, Scene.at_rest(view.poses)
        self.mode, self.event_shown = Mode.WAITING, None
        self.paused = self.paused and self.may_pause
        if self.source.can_act and view.phase is not Phase.ROLL:
            bench = self.bench or self._build_bench()
            if view.card:
                bench.begin(view.card, view.poses)
                self.mode = Mode.BUILDING

    def _build_bench(self) -> "BuildModel":
        # The physics loads here, off the clock and only if a person builds.
        from bldr_desktop.model.block_rush.build_model import BuildModel

        self.bench = BuildModel(self)
        self.bench.handled.connect(self._follow_bench)
        self.bench.judged.connect(self._take_verdict)
        self.bench_built.emit(self.bench)
        return self.bench

    def _pass_time(self, seconds: float) -> None:
        if self.paused:
            return
        if self._script is None:
            self._run_clock(seconds)
            return
        ms = seconds * 1000
        if self.mode is Mode.ACTING and self._act:
            ms = min(self._wait_ms, ms * (self._bot_speed() if self.source.is_live else REPLAY_SPEED))
            self.used_ms += ms
            self.scene = self._act.scene_at(self.used_ms)
            self.moved.emit()
        self._wait_ms -= ms
        if self._wait_ms <= 0:
            self._next_beat()

    def _run_clock(self, seconds: float) -> None:
        if not self.may_build or self.bench is None:
            return
        ms = min(seconds * 1000, self.view.limit_ms - self.used_ms)
        self.used_ms += ms
        self.bench.advance(ms / 1000)
        if not self.may_build:
            return
        if self.used_ms >= self.view.limit_ms:
            self._play(TimeUp())
            return
        if self.used_ms // 1000 > self.view.used_ms // 1000:
            self._play(Tick(int(self.used_ms), self.bench.poses()))
        self._follow_bench()

    def _take_verdict(self, verdict: Verdict) -> None:
        if verdict.matches and self.bench:
            self._play(Build(int(self.used_ms), self.bench.poses()))

    def _follow_bench(self) -> None:
        if self.mode is Mode.BUILDING and self.bench:
            self.scene = self.bench.scene()
            self._set_pulse()
            self.moved.emit()

    def _refresh(self) -> None:
        self._set_pulse()
        self.changed.emit()
        self.moved.emit()

    def _set_pulse(self) -> None:
        if self.paused or (self._script is None and self.mode is not Mode.BUILDING):
            self.pulse.stop()
        elif self._script is None and self.bench and not self.bench.busy:
            self.pulse.run(CLOCK_MS)
        else:
            self.pulse.run(FRAME_MS)
