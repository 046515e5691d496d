"""What the pointer and the keys do to the blocks."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from bldr_desktop.model.block_rush.scene import TRAY_BOTTOM, TRAY_COLUMNS, Scene
from bldr_desktop.rules.block_rush.blocks import COLOURS, LENGTH, THICKNESS, Colour
from bldr_desktop.views.platform.keys import ENTER

if TYPE_CHECKING:
    from bldr_desktop.model.block_rush.build_model import BuildModel

_REACH = 0.3
"""A block is hit from this far outside it."""
_CLICK_TRAVEL = 0.3
_WHEEL_NOTCH = 120
_WHEEL_REST_MS = 250
"""A touchpad sends a long stream of scrolls for one swipe; it gives one turn in this time."""
_LONG_STRIDE = 3

_Key = Qt.Key
_CONFIRM = (_Key.Key_Space, *ENTER)
_BACK = (_Key.Key_Escape, _Key.Key_Delete, _Key.Key_Backspace)
_SIDEWAYS: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Right: 1}
_CURSOR_STEPS: dict[int, int] = {**_SIDEWAYS, _Key.Key_Up: -TRAY_COLUMNS, _Key.Key_Down: TRAY_COLUMNS}


def block_at(scene: Scene, x: float, y: float) -> Colour | None:
    def distance(colour: Colour) -> float:
        place = scene.place(colour)
        cos, sin = math.cos(place.angle), math.sin(place.angle)
        along, across = (x - place.x) * cos + (y - place.y) * sin, (y - place.y) * cos - (x - place.x) * sin
        return max(abs(along) - LENGTH / 2, abs(across) - THICKNESS / 2)

    nearest = min(COLOURS, key=distance)
    return nearest if distance(nearest) <= _REACH else None


class Controls:
    """A block is dragged, or picked up with one click and set down with another."""

    def __init__(self, build: "BuildModel") -> None:
        self.build = build
        self.cursor = COLOURS[0]
        """The block that Space would pick up."""
        self.by_keys = True
        """Until the pointer is used, the blocks show their keys and the cursor."""
        self._offset = (0.0, 0.0)
        self._pressed_at: tuple[float, float] | None = None
        self._scrolled = 0
        self._turned_at_ms = -_WHEEL_REST_MS

    def press(self, x: float, y: float, twice: bool = False) -> None:
        """The second press of a double click does not undo the first."""
        self.by_keys, self._pressed_at = False, None
        if self.build.held:
            self._pressed_at = (x, y) if twice else None
            self.move(x, y)
        elif colour := block_at(scene := self.build.scene(), x, y):
            place = scene.place(colour)
            # From the tray a block hangs by its middle; on the table it must not jump at the first touch.
            self._offset = (place.x - x, place.y - y) if colour in scene.places else (0.0, 0.0)
            self._pressed_at = (x, y)
            self.build.pick(colour, place.x, place.y)

    def move(self, x: float, y: float) -> None:
        if self.build.held and not self.by_keys:
            if self._pressed_at and math.dist(self._pressed_at, (x, y)) > _CLICK_TRAVEL:
                self._pressed_at = None
            self.build.move_to(x + self._offset[0], y + self._offset[1])

    def release(self, x: float, y: float) -> None:
        self.move(x, y)
        if self._pressed_at is not None or self.by_keys:
            return
        if y > TRAY_BOTTOM:
            self.build.put_back()
        else:
            self.build.put_down()

    def scroll(self, eighths: int, time_ms: int) -> None:
        if 0 <= time_ms - self._turned_at_ms < _WHEEL_REST_MS:
            return
        self._scrolled += abs(eighths)
        if self._scrolled >= _WHEEL_NOTCH:
            self._scrolled, self._turned_at_ms = 0, time_ms
            self.build.turn()

    def key(self, key: int, long_stride: bool, repeated: bool) -> bool:
        """Whether the key is one of ours."""
        if _Key.Key_0 <= key <= _Key.Key_9:
            if not repeated:
                self._pick_by_key(COLOURS[key - _Key.Key_1])
        elif self.build.held:
            return self._carry(key, long_stride, repeated)
        elif key in _CURSOR_STEPS:
            self.by_keys = True
            self.cursor = COLOURS[(COLOURS.index(self.cursor) + _CURSOR_STEPS[key]) % len(COLOURS)]
        elif key in _CONFIRM:
            if not repeated:
                self._pick_by_key(self.cursor)
        else:
            return False
        return True

    def _pick_by_key(self, colour: Colour) -> None:
        self.by_keys, self.cursor, self._offset = True, colour, (0.0, 0.0)
        self.build.pick_by_key(colour)

    def _carry(self, key: int, long_stride: bool, repeated: bool) -> bool:
        actions = {
            _Key.Key_Up: self.build.turn,
            _Key.Key_Down: self.build.put_down,
            **dict.fromkeys(_CONFIRM, self.build.put_down),
            **dict.fromkeys(_BACK, self.build.put_back),
        }
        if key in _SIDEWAYS:
            self.by_keys = True
            self.build.shift(_SIDEWAYS[key] * (_LONG_STRIDE if long_stride else 1))
        elif key not in actions:
            return False
        elif not repeated:
            actions[_Key(key)]()
        return True
