"""The bot behind the three levels and the rivals."""

from random import Random

from attrs import evolve, frozen

from bldr_desktop.bots.block_rush.rejecting import rejecting_pays
from bldr_desktop.bots.block_rush.skill import Skill
from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush import Move, View
from bldr_desktop.rules.block_rush.blocks import COLOURS, Pose
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.moves import Build, Reject, TimeUp

WOBBLE = 4
"""How far off a bot sets a block, in hundredths of a unit."""


@frozen
class Builder:
    skill: Skill
    seed: int

    def choose(self, view: View) -> Move:
        card = view.card
        if card is None:
            return view.legal_moves[0]
        looked_ms = view.used_ms + round(1000 * self.skill.seconds_to_look)
        if view.may_reject and looked_ms <= view.limit_ms and rejecting_pays(view, card, self.skill):
            return Reject(looked_ms)
        luck = chance.mix(self.seed, view.turns_taken, view.used_ms, card.name)
        first_card = view.finished[0] if view.finished else card
        form = self.skill.form(Random(chance.mix(self.seed, "form", view.turns_taken, first_card.name)))
        seconds_left = (view.limit_ms - view.used_ms) / 1000
        seconds = self.skill.seconds_this_time(card, seconds_left, form, Random(luck))
        done_ms = view.used_ms + round(1000 * seconds)
        return Build(done_ms, _by_hand(card, luck)) if done_ms <= view.limit_ms else TimeUp()


def _by_hand(card: Card, luck: int) -> tuple[Pose, ...]:
    """The solution with each layer a little off, and with any blocks on a grey card."""
    return tuple(
        evolve(
            pose,
            colour=slot.colour or spare,
            x=pose.x + chance.below(2 * WOBBLE + 1, luck, slot.bottom) - WOBBLE,
        )
        for pose, slot, spare in zip(
            card.solution(), card.slots, chance.shuffled(COLOURS, luck, 0), strict=False
        )
    )
