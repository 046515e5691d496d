"""Free building in the studio: the card that the blocks make, and a replay of why one would fall."""

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from bldr_desktop.model.block_rush.build_model import BuildModel
from bldr_desktop.model.block_rush.frame_clock import FRAME_MS, FrameClock
from bldr_desktop.model.block_rush.scene import Place, Scene
from bldr_desktop.physics.drafting import draft, in_building_order
from bldr_desktop.physics.fresh.likeness import likeness
from bldr_desktop.physics.standing import Collapse
from bldr_desktop.rules.block_rush.blocks import Colour, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw

_SECONDS_A_BLOCK = 0.45
_SLOW_MOTION = 0.5


class CardDraft(QObject):
    changed = Signal()
    moved = Signal()

    def __init__(self, original: Card | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.build = BuildModel(self)
        self.card: Card | None = None
        """What the blocks made when they last came to rest, named for what it looks like."""
        self.flaw: Flaw | None = None
        self.collapse: Collapse | None = None
        """Why the card was refused, until a block is picked up."""
        self.replaying = False
        self._own_poses: tuple[Pose, ...] = ()
        self._replay_seconds = 0.0
        self._replayed = 0
        self.clock = FrameClock(self)
        self.clock.ticked.connect(self._pass_time)
        self.build.handled.connect(self._handled)
        self._earlier: list[tuple[Pose, ...]] = []
        self.build.disturbing.connect(self._remember)
        self.build.begin(None, original.solution() if original else ())
        self._read_blocks()
        self._wake()

    @property
    def culprit(self) -> Colour | None:
        return self.collapse.poses[-1].colour if self.collapse else None

    def scene(self) -> Scene:
        scene = self.build.scene()
        return evolve(scene, wrong=frozenset(colour for colour in scene.places if colour is self.culprit))

    @property
    def poses(self) -> tuple[Pose, ...]:
        """The player's own build, even while a replay is on the table."""
        return self._own_poses if self.replaying else self.build.poses()

    def current_card(self) -> Card | None:
        """What the blocks make at this moment, without waiting for them to come to rest."""
        if not self.replaying:
            self._read_blocks()
        return self.card

    def guides(self) -> list[tuple[Colour | None, Place]]:
        """During the replay, the outline of the whole structure."""
        if not (self.replaying and self.card):
            return []
        return [(pose.colour, Place.of_pose(pose)) for pose in self.card.solution()]

    def finish(self) -> Card | None:
        """The card, in an order that can be built. Otherwise `flaw` or `collapse` tells why not."""
        self.build.put_back()
        self._read_blocks()
        outcome = in_building_order(self.card) if self.card else None
        if isinstance(outcome, Collapse):
            self.collapse, self._own_poses = outcome, self.build.poses()
            self.replaying, self._replay_seconds, self._replayed = True, 0.0, 0
            self.build.begin(None)
            self._wake()
            self.changed.emit()
        return outcome if isinstance(outcome, Card) else None

    def end_replay(self) -> None:
        """Bring the player's own build back."""
        if self.replaying:
            self.replaying = False
            self.build.begin(None, self._own_poses)
            self._wake()
            self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) and not self.replaying

    def undo(self) -> None:
        """Bring back the blocks as they lay before the last one was moved, or the table cleared."""
        if self.can_undo:
            self.collapse = None
            self.build.begin(None, self._earlier.pop())
            self._read_blocks()
            self._wake()

    def _remember(self) -> None:
        if self.build.held is None and self._earlier[-1:] != [poses := self.build.poses()]:
            self._earlier.append(poses)
            self.changed.emit()

    def _handled(self) -> None:
        if self.collapse:
            self.collapse = None
            self.changed.emit()
        self._wake()

    def _wake(self) -> None:
        self.clock.run(FRAME_MS)
        self.moved.emit()

    def _pass_time(self, seconds: float) -> None:
        to_come = self.replaying and self.collapse and self._replayed < len(self.collapse.poses)
        if to_come and self.collapse:
            self._replay_seconds += seconds
            if self._replay_seconds >= _SECONDS_A_BLOCK * (self._replayed + 1):
                self._replayed += 1
                self.build.begin(None, self.collapse.poses[: self._replayed])
                self.build.set_down.emit()
        else:
            self.build.advance(seconds * (_SLOW_MOTION if self.replaying else 1))
            if not self.build.busy:
                self.clock.stop()
                if not self.replaying:
                    self._read_blocks()
        self.moved.emit()

    def _read_blocks(self) -> None:
        try:
            card = draft(self.build.poses(), "")
            self.card, self.flaw = evolve(card, name=likeness(card.slots)), None
        except CardError as error:
            self.card, self.flaw = None, error.flaw
        self.changed.emit()
