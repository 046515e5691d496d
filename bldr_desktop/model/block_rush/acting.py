"""Animates a bot's move: a look at the card, then block after block, with slips."""

from random import Random

from attrs import frozen

from bldr_desktop.bots.block_rush.skill import Skill
from bldr_desktop.model.block_rush.scene import Place, Scene, tray_place
from bldr_desktop.physics.geometry import Box, on_top, outline
from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush.blocks import COLOURS, Colour, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.events import Attempt
from bldr_desktop.rules.block_rush.judge import judge

_THINKING = 0.3
"""The share of each block's time that passes before it is picked up."""
_LONGEST_CARRY_MS = 2200


@frozen
class Carry:
    colour: Colour
    to: Place | None
    """`None` is the tray."""
    slip: bool = False


class BuildAnimation:
    def __init__(self, attempt: Attempt, poses: tuple[Pose, ...] | None, skill: Skill) -> None:
        """`poses` is the finished build, or `None` if time ran out first."""
        card, span_ms = attempt.card, attempt.to_ms - attempt.from_ms
        luck = Random(chance.mix(card.name, attempt.seat, attempt.to_ms))
        look_ms = min(1000 * skill.seconds_to_look, span_ms / 3)
        self.carries = _plan(card, _in_building_order(card, poses) if poses else card.solution(), skill, luck)
        if poses is None:
            had_time_for = int((span_ms - look_ms) / 1000 / skill.seconds_per_block)
            del self.carries[min(had_time_for, len(self.carries) - 1) :]
        self._begin_ms = attempt.from_ms + look_ms
        self._each_ms = (span_ms - look_ms) / max(1, len(self.carries))

    def scene_at(self, ms: float) -> Scene:
        done, part = divmod(max(0.0, ms - self._begin_ms) + 1e-6, self._each_ms)
        places: dict[Colour, Place] = {}
        wrong: frozenset[Colour] = frozenset()
        for carry in self.carries[: int(done)]:
            places.pop(carry.colour, None)
            places |= {carry.colour: carry.to} if carry.to else {}
            wrong = frozenset({carry.colour} if carry.slip else ())
        carry_ms = min(_LONGEST_CARRY_MS, self._each_ms * (1 - _THINKING))
        progress = 1 - (self._each_ms - part) / carry_ms
        if done >= len(self.carries) or progress <= 0:
            return Scene(places, wrong=wrong)
        carry = self.carries[int(done)]
        home = tray_place(carry.colour)
        places[carry.colour] = _on_the_way(places.get(carry.colour, home), carry.to or home, progress)
        return Scene(places, held=carry.colour)


def _in_building_order(card: Card, poses: tuple[Pose, ...]) -> tuple[Pose, ...]:
    shift = judge(card, poses).shift or 0
    return tuple(
        min(poses, key=lambda pose: abs(pose.x - shift - slot.x) + abs(pose.y - slot.y))
        for slot in card.slots
    )


def _plan(card: Card, poses: tuple[Pose, ...], skill: Skill, luck: Random) -> list[Carry]:
    carries = []
    for index, pose in enumerate(poses):
        place, placed = Place.of_pose(pose), poses[:index]
        others = [colour for colour in COLOURS if colour not in {p.colour for p in (*placed, pose)}]
        if placed and luck.random() < skill.slip_chance:
            aside = Box(place.x + (0.5 if luck.random() < 0.5 else -0.5), place.y, place.upright)
            level = abs(on_top(aside, [outline(*Place.of_pose(p)) for p in placed]).y - place.y) < 0.1
            if others and not card.grey:
                mistaken = others[int(luck.random() * len(others))]
                carries += [Carry(mistaken, place, slip=True), Carry(mistaken, None)]
            elif level:
                carries.append(Carry(pose.colour, Place.of_box(aside), slip=True))
        carries.append(Carry(pose.colour, place))
    return carries


def _on_the_way(start: Place, end: Place, progress: float) -> Place:
    """Across at the higher of the two levels, so that the block goes round what is already built."""
    if end.y > start.y + 1:
        return _on_the_way(end, start, 1 - progress)
    across, down = _eased(progress / 0.55), _eased((progress - 0.4) / 0.6)
    return Place(
        start.x + (end.x - start.x) * across,
        start.y + (end.y - start.y) * down,
        start.angle + (end.angle - start.angle) * across,
    )


def _eased(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)
