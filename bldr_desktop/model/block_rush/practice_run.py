"""One card with no time limit, and a stopwatch for the best time."""

from PySide6.QtCore import QObject, Signal

from bldr_desktop.model.block_rush.build_model import BuildModel
from bldr_desktop.model.block_rush.frame_clock import CLOCK_MS, FRAME_MS, FrameClock
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.rules.block_rush.best_keys import card_key
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.judge import Verdict


class PracticeRun(QObject):
    changed = Signal()
    moved = Signal()
    matched = Signal()

    def __init__(self, bests: Bests, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._bests = bests
        self.build = BuildModel(self)
        self.seconds = 0.0
        self.started = self.paused = self.done = self.is_best = False
        self.guided = False
        """The outline was shown during this try, so its time is no record."""
        self.clock = FrameClock(self)
        self.clock.ticked.connect(self._pass_time)
        self.clock.slept.connect(self.pause)
        self.build.handled.connect(self._start)
        self.build.judged.connect(self._take_verdict)

    @property
    def may_build(self) -> bool:
        return self.build.card is not None and not self.paused and not self.done

    def begin(self, card: Card) -> None:
        """The stopwatch starts with the first block that is picked up."""
        self.build.begin(card)
        self.seconds, self.guided, self.build.guided = 0.0, False, False
        self.started = self.paused = self.done = self.is_best = False
        self._refresh()

    def pause(self) -> None:
        if self.may_build and self.started:
            self.build.put_back()
            self.paused = True
            self._refresh()

    def resume(self) -> None:
        self.paused = False
        self._refresh()

    def _start(self) -> None:
        self.started = self.started or self.build.held is not None
        self._set_clock()
        self.moved.emit()

    def _pass_time(self, seconds: float) -> None:
        self.seconds += seconds
        self.build.advance(seconds)
        self._set_clock()
        self.moved.emit()

    def _take_verdict(self, verdict: Verdict) -> None:
        if verdict.matches and self.build.card:
            self.done = True
            if not self.guided:
                key = card_key(self.build.card)
                self.is_best = self._bests.offer(key, round(self.seconds, 1), lower_is_better=True)
            self._refresh()
            self.matched.emit()

    def _refresh(self) -> None:
        self._set_clock()
        self.changed.emit()
        self.moved.emit()

    def _set_clock(self) -> None:
        if self.may_build and self.started:
            self.clock.run(FRAME_MS if self.build.busy else CLOCK_MS)
        else:
            self.clock.stop()
