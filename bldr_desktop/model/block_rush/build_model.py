"""A person's blocks: picking, moving and setting them down, and judging them once they are still."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from bldr_desktop.model.block_rush.correction import Correction, Mistake, correction
from bldr_desktop.model.block_rush.guide import next_block
from bldr_desktop.model.block_rush.scene import TRAY_BOTTOM, Guide, Place, Scene
from bldr_desktop.physics.geometry import HALF_WIDTH, UP, Box
from bldr_desktop.physics.hand import GRID, Hand
from bldr_desktop.physics.world import PhysicsWorld
from bldr_desktop.rules.block_rush.blocks import Colour, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.judge import Verdict, judge

JUDGED_AFTER = 0.25
ASLEEP_AFTER = 0.6
_HEADROOM = 0.4


class BuildModel(QObject):
    handled = Signal()
    """A block was picked up, moved, turned or let go."""
    disturbing = Signal()
    """A block is about to be picked up, or the table cleared."""
    picked = Signal()
    set_down = Signal()
    tumbled = Signal()
    lost = Signal(object)
    """This block fell off the table and is back in the tray."""
    judged = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._world = PhysicsWorld()
        self._hand = Hand(self._world)
        self.card: Card | None = None
        self.guided = False
        """Whether the next block is outlined, and a wrong one has an arrow."""
        self.turns_to_guide = True
        """Whether a block that is let go near its outline also turns to fit it."""
        self.verdict: Verdict | None = None
        """The last one given on this card. The blocks may have moved since."""
        self.correction: Correction | None = None
        """Goes with `verdict`, until a block is picked up."""
        self._wrong: frozenset[Colour] = frozenset()
        self._due = False
        self._column = 0.0

    def begin(self, card: Card | None, poses: Iterable[Pose] = ()) -> None:
        """With no card, nothing is judged."""
        self._hand.put_back()
        self._world.lay_out(poses)
        self.card, self.verdict, self.correction, self._wrong = card, None, None, frozenset()
        self._due, self._column = True, 0.0

    @property
    def held(self) -> Colour | None:
        return self._hand.grip.colour if self._hand.grip else None

    @property
    def busy(self) -> bool:
        """Whether anything is held or may still move."""
        return self.held is not None or self._world.still_for < ASLEEP_AFTER

    def poses(self) -> tuple[Pose, ...]:
        """The blocks on the table, without the one in the hand."""
        return tuple(pose for pose in self._world.poses() if pose.colour is not self.held)

    def scene(self) -> Scene:
        places = {
            colour: Place(round(body.position.x, 3), round(body.position.y, 3), round(body.angle, 3))
            for colour, body in self._world.bodies.items()
        }
        guide = self._aim_at_guide()
        landing = self._hand.landing()
        lands = landing is not None and landing.y > 0
        return Scene(
            places,
            self.held,
            Place.of_box(landing) if landing and lands else None,
            self._wrong & places.keys(),
            guide,
            self.correction.arrow if self.guided and self.correction else None,
        )

    def advance(self, seconds: float) -> None:
        if not self.busy:
            return
        before = list(self._world.bodies)
        self._hand.advance(seconds)
        if self._world.knocked:
            self.tumbled.emit()
        for colour in before:
            if colour not in self._world.bodies:
                self.lost.emit(colour)
        if self.held is not None or self._world.still_for < JUDGED_AFTER:
            self._due = True
        elif self._due and self.card is not None:
            self._due = False
            self.verdict = judge(self.card, self.poses())
            self._wrong = self.verdict.wrong
            self.correction = correction(self.poses(), self.verdict)
            self.judged.emit(self.verdict)

    def pick(self, colour: Colour, x: float, y: float) -> None:
        """Take hold of a block where it is on the table, or from the tray with its centre at this point."""
        self.disturbing.emit()
        if colour in self._world.bodies:
            self._hand.lift(colour)
        else:
            self._hand.take(colour, Box(x, y, False))
        self._now_holding(colour)

    def pick_by_key(self, colour: Colour) -> None:
        """For the keyboard: hold a block above everything, where it cannot knock anything over."""
        self.disturbing.emit()
        self._hand.put_back()
        place = self.scene().places.get(colour)
        if place:
            self._column = round(place.x / GRID) * GRID
        self._hand.take(colour, Box(self._column, TRAY_BOTTOM, bool(place and place.upright)))
        self._hover()
        self._now_holding(colour)

    def shift(self, steps: int) -> None:
        if grip := self._hand.grip:
            column = (round(grip.aim.x / GRID) + steps) * GRID
            self._column = max(GRID - HALF_WIDTH, min(HALF_WIDTH - GRID, column))
            self._hover()
            self.handled.emit()

    def move_to(self, x: float, y: float) -> None:
        self._hand.move_to(x, y)
        self.handled.emit()

    def turn(self) -> None:
        self._hand.turn()
        self.handled.emit()

    def turn_marked(self) -> bool:
        """Turn the block that needs it, where it stands. False if none does."""
        if self.correction is None or self.correction.mistake is not Mistake.NEEDS_TURNING:
            return False
        self.pick_by_key(self.correction.colour)
        self.turn()
        self.put_down()
        return True

    def put_down(self) -> None:
        if self.held:
            self._aim_at_guide()
            self._hand.set_down()
            self.set_down.emit()
            self.handled.emit()

    def put_back(self) -> None:
        if self.held:
            self._hand.put_back()
            self.handled.emit()

    def clear(self) -> None:
        self.disturbing.emit()
        self._hand.put_back()
        self._world.lay_out(())
        self.verdict = self.correction = None
        self.handled.emit()

    def _now_holding(self, colour: Colour) -> None:
        self._wrong -= {colour}
        self.correction = None
        self._due = True
        self.picked.emit()
        self.handled.emit()

    def _aim_at_guide(self) -> Guide | None:
        """Returns the outline to show, and makes it the hand's target if the held block suits it."""
        guide = next_block(self.card, self.poses()) if self.guided and self.card else None
        grip, self._hand.target = self._hand.grip, None
        if guide and grip and guide.colour in (None, grip.colour):
            place = guide.place
            if self.turns_to_guide or place.upright == grip.aim.upright:
                self._hand.target = Box(place.x, place.y, place.upright)
        return guide

    def _hover(self) -> None:
        top = max(y for corners in self._world.obstacles(self.held) for _, y in corners)
        # High enough to be turned upright.
        self._hand.move_to(self._column, top + _HEADROOM + Box(0, 0, True).half(UP))
