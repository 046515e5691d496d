"""What the table shows, while the events of each frame are acted out one after another."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Signal

from bldr_desktop.bots.block_rush.skill import SKILLS
from bldr_desktop.model.block_rush.acting import BuildAnimation
from bldr_desktop.model.block_rush.scene import Scene
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.rules.block_rush import View
from bldr_desktop.rules.block_rush.events import Event, Matched, Rejected, Rolled, TimeRanOut, TurnScored

HOLD_MS = {Rolled: 800, Matched: 900, Rejected: 900, TimeRanOut: 1500}
REPLAY_SPEED = 6.0
_TICKED_WITHIN_MS = 2000
"""A person's time is noted every second, so a longer stretch in one move is a bot's."""


class Playback(QObject):
    happened = Signal(object)
    """An event, at the moment when it is shown."""
    arrived = Signal(bool)
    """`view` is the frame's. True after a jump, such as an undo, which no move led to."""
    stepped = Signal()

    def __init__(
        self, source: GameSource, duration: Callable[[int], int], skipping: Callable[[], bool]
    ) -> None:
        super().__init__()
        self._source, self._duration, self._skipping = source, duration, skipping
        self.view: View = source.frame.view
        """The position on show, which lags behind the source's while a move is acted out."""
        self.frame = source.frame
        self.scene, self.used_ms = Scene(), 0.0
        self.event_shown: Event | None = None
        self.last_turn: TurnScored | None = None
        self.animation: BuildAnimation | None = None
        self.script: Iterator[float] | None = None
        self._wait_ms = 0.0

    def show(self, frame: Frame) -> None:
        if self.script is not None and frame.events:
            # A step in a replay overtook the last one, which must end where this begins.
            self.arrive(jumped=False)
        self.frame, self.script = frame, self._perform(frame)
        self.step()

    def arrive(self, jumped: bool) -> None:
        self.view = view = self.frame.view
        self.used_ms, self.scene = view.used_ms, Scene.at_rest(view.poses)
        self.event_shown = self.animation = None
        self.last_turn = None if jumped else self.last_turn
        self.arrived.emit(jumped)

    def advance(self, ms: float, bot_speed: float) -> None:
        if self.animation:
            ms = min(self._wait_ms, ms * (bot_speed if self._source.is_live else REPLAY_SPEED))
            self.used_ms += ms
            self.scene = self.animation.scene_at(self.used_ms)
        self._wait_ms -= ms
        if self._wait_ms <= 0:
            self.step()

    def step(self) -> None:
        while self.script is not None:
            wait_ms = next(self.script, None)
            if wait_ms is None:
                self.script = None
                self._source.frame_shown()
            elif not self._skipping():
                self._wait_ms = wait_ms
                break
        self.stepped.emit()

    def _perform(self, frame: Frame) -> Iterator[float]:
        """Sets the table for each part of the frame, and yields how many milliseconds it lasts."""
        step_ms = frame.view.used_ms - self.view.used_ms
        for event in frame.events:
            if isinstance(event, Matched | TimeRanOut):
                yield from self._act_out(event)
            if isinstance(event, TurnScored):
                self.last_turn = event
            if not self._skipping() or isinstance(event, TurnScored):
                self.happened.emit(event)
            if hold_ms := HOLD_MS.get(type(event)):
                self.event_shown = event
                # With reduced motion nothing moves, but there is as much to read.
                yield self._duration(hold_ms) or hold_ms
        self.arrive(jumped=not frame.events)
        if not frame.events and not self._source.is_live and 0 < step_ms < _TICKED_WITHIN_MS:
            yield step_ms / REPLAY_SPEED

    def _act_out(self, event: Matched | TimeRanOut) -> Iterator[float]:
        attempt = event.attempt
        poses = event.poses if isinstance(event, Matched) else None
        if (span_ms := attempt.to_ms - attempt.from_ms) > _TICKED_WITHIN_MS:
            skill = SKILLS.get(self._source.players[attempt.seat].played_by or "", SKILLS["normal"])
            self.animation, self.used_ms = BuildAnimation(attempt, poses, skill), attempt.from_ms
            yield span_ms
            self.scene, self.animation = self.animation.scene_at(attempt.to_ms), None
        if poses:
            self.scene = Scene.at_rest(poses)
        self.used_ms = attempt.to_ms
