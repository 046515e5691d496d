"""Lets the drawn blocks trail the real ones a little, so that each jump is seen as a movement."""

import math
import time

from bldr_desktop.model.block_rush.frame_clock import FRAME_MS
from bldr_desktop.model.block_rush.scene import Place, Scene, tray_place
from bldr_desktop.rules.block_rush.blocks import COLOURS, Colour

_ARRIVED = 0.01
_SPEED_HELD, _SPEED_ON_TABLE, _SPEED_TO_TRAY = 6.0, 4.0, 1.8
_HALF_WAY_ROUND = math.pi / 2 + 0.03
"""A little over, so that a quarter turn always goes the same way."""


class Glide:
    def __init__(self) -> None:
        self.drawn = {colour: tray_place(colour) for colour in COLOURS}
        self.moving = False
        self._last = 0.0

    def towards(self, scene: Scene, lag_ms: int) -> list[tuple[Colour, Place]]:
        """Bring each block nearer to where it is. Returns the places that blocks left or reached."""
        last, self._last = self._last, time.perf_counter()
        passed_ms = 1000 * (self._last - last) if self.moving else FRAME_MS
        self.moving, touched = False, []
        for colour, drawn in self.drawn.items():
            goal = scene.place(colour)
            if goal == drawn:
                continue
            speed = _SPEED_ON_TABLE if colour in scene.places else _SPEED_TO_TRAY
            speed = _SPEED_HELD if colour is scene.held else speed
            left = math.exp(-passed_ms * speed / lag_ms) if lag_ms else 0.0
            turn = (drawn.angle - goal.angle + _HALF_WAY_ROUND) % math.pi - _HALF_WAY_ROUND
            across, up, turn = (gap * left for gap in (drawn.x - goal.x, drawn.y - goal.y, turn))
            if max(abs(across), abs(up), abs(turn)) > _ARRIVED:
                goal, self.moving = Place(goal.x + across, goal.y + up, goal.angle + turn), True
            self.drawn[colour] = goal
            touched += [(colour, drawn), (colour, goal)]
        return touched
