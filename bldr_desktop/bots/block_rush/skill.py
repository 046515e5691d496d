"""How fast and how careful each level is."""

from random import Random

from attrs import frozen

from bldr_desktop.rules.block_rush.cards import Badge, Card

SLIP_COST = 1.2
"""Putting a slip right takes this many blocks' time."""
RED_SLIPS = 1.5
GREY_SPEED = 0.9
"""No colour has to be looked for on a grey card."""
UNEVENNESS = 0.35


@frozen
class Skill:
    seconds_per_block: float
    seconds_to_look: float
    slip_chance: float

    def _per_block(self, card: Card) -> tuple[float, float]:
        seconds = self.seconds_per_block * (GREY_SPEED if card.grey else 1)
        return seconds, self.slip_chance * (RED_SLIPS if card.badge is Badge.RED else 1)

    def usual_seconds(self, card: Card) -> float:
        seconds, slip_chance = self._per_block(card)
        return self.seconds_to_look + len(card.slots) * seconds * (1 + slip_chance * SLIP_COST)

    def seconds_this_time(self, card: Card, luck: Random) -> float:
        seconds, slip_chance = self._per_block(card)
        blocks = sum(
            1 + UNEVENNESS * (2 * luck.random() - 1) + SLIP_COST * (luck.random() < slip_chance)
            for _ in card.slots
        )
        return self.seconds_to_look + blocks * seconds


SKILLS = {
    "easy": Skill(seconds_per_block=6.0, seconds_to_look=3.0, slip_chance=0.15),
    "normal": Skill(seconds_per_block=3.5, seconds_to_look=2.0, slip_chance=0.10),
    "expert": Skill(seconds_per_block=2.0, seconds_to_look=1.2, slip_chance=0.05),
}
