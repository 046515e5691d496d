"""How fast, how careful and how steady each level and rival is."""

import math
from random import Random

from attrs import frozen

from bldr_desktop.rivals import ladder
from bldr_desktop.rules.block_rush.cards import Badge, Card

SLIP_COST = 1.2
"""Putting a slip right takes this many blocks' time."""
RED_SLIPS = 1.5
GREY_SPEED = 0.9
"""No colour has to be looked for on a grey card."""
UNEVENNESS = 0.35
PRESSURE_SECONDS = 15
"""Nerve counts when less than this is left."""
SPURT = 0.3
PANIC_SLIPS = 0.5


@frozen
class Skill:
    seconds_per_block: float
    seconds_to_look: float
    slip_chance: float
    nerve: float = 0.0
    """From -1, which slips far more as the time runs out, to 1, which speeds up instead."""
    form_spread: float = 0.0
    """How much its speed varies from turn to turn: the standard deviation of the logarithm."""

    def _per_block(self, card: Card) -> tuple[float, float]:
        seconds = self.seconds_per_block * (GREY_SPEED if card.grey else 1)
        return seconds, self.slip_chance * (RED_SLIPS if card.badge is Badge.RED else 1)

    def usual_seconds(self, card: Card) -> float:
        seconds, slip_chance = self._per_block(card)
        return self.seconds_to_look + len(card.slots) * seconds * (1 + slip_chance * SLIP_COST)

    def form(self, luck: Random) -> float:
        """What this turn's times are multiplied by."""
        # A sum of uniform draws is bell-shaped but bounded, so that no turn is absurd.
        bell = 2 * (luck.random() + luck.random() + luck.random() - 1.5)
        return math.exp(self.form_spread * bell)

    def seconds_this_time(self, card: Card, seconds_left: float, form: float, luck: Random) -> float:
        seconds, slip_chance = self._per_block(card)
        taken = self.seconds_to_look * form
        for _ in card.slots:
            nerve = self.nerve if seconds_left - taken < PRESSURE_SECONDS else 0.0
            blocks = 1 + UNEVENNESS * (2 * luck.random() - 1)
            blocks += SLIP_COST * (luck.random() < slip_chance + PANIC_SLIPS * max(0, -nerve))
            taken += blocks * seconds * form * (1 - SPURT * max(0, nerve))
        return taken


SKILLS = {
    "easy": Skill(seconds_per_block=6.0, seconds_to_look=3.0, slip_chance=0.15),
    "normal": Skill(seconds_per_block=3.5, seconds_to_look=2.0, slip_chance=0.10),
    "expert": Skill(seconds_per_block=2.0, seconds_to_look=1.2, slip_chance=0.05),
    **{rival.id: Skill(**rival.data["skill"]) for rival in ladder("block-rush")},
}
