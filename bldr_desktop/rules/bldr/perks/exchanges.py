"""Perks that change what makes an exchange, and what it pays."""

from typing import Self

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.exchange import Kind, Reward
from bldr_desktop.rules.bldr.perks.perk import Lay, Perk, Sale, Step, Terms


@frozen
class Roundabout(Perk):
    id = "roundabout"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, shapes=evolve(terms.shapes, runs_wrap=True))


@frozen
class SteppingStone(Perk):
    id = "stepping-stone"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, shapes=evolve(terms.shapes, runs_skip=True))


@frozen
class Shortcut(Perk):
    id = "shortcut"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, shapes=evolve(terms.shapes, shortest_run=2))


@frozen
class MotorPool(Perk):
    id = "motor-pool"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, shapes=evolve(terms.shapes, machines_mix=True))


@frozen
class Deuces(Perk):
    id = "deuces"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, shapes=evolve(terms.shapes, wilds=(Card.TWO, *terms.shapes.wilds)))


@frozen
class Twins(Perk):
    id = "twins"

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(len(lay.ranks) == 2)


@frozen
class HatTrick(Perk):
    id = "hat-trick"
    cards: int = 2

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * (lay.kind is not Kind.RUN and len(lay.ranks) >= 3))


@frozen
class LuckySeven(Perk):
    id = "lucky-seven"
    cards: int = 1

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * lay.ranks.count(Card.SEVEN))


@frozen
class TallOrder(Perk):
    id = "tall-order"
    cards: int = 4

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * (lay.kind is Kind.RUN and Card.CRANE in lay.ranks))


@frozen
class Surveyor(Perk):
    id = "surveyor"
    length: int = 5
    cards: int = 2

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * (lay.kind is Kind.RUN and len(lay.ranks) >= self.length))

    def grown(self, *, won: bool, boss: bool, fired: int) -> Self:
        return evolve(self, cards=self.cards + (won and fired > 0))


@frozen
class AssemblyLine(Perk):
    id = "assembly-line"
    timed = True
    cards: int = 1

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * (sale.earlier > 0))


@frozen
class CleanSweep(Perk):
    id = "clean-sweep"
    timed = True
    left: int = 2
    cards: int = 2

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * (sale.held is not None and sale.held - len(lay.ranks) < self.left))


@frozen
class FullLoad(Perk):
    id = "full-load"
    timed = True
    held: int = 9
    cards: int = 1

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(self.cards * (sale.held is not None and sale.held >= self.held))


@frozen
class LongHaul(Perk):
    id = "long-haul"
    step = Step.MULTIPLY
    length: int = 5

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(reward.action_cards * (lay.kind is Kind.RUN and len(lay.ranks) >= self.length))


@frozen
class Prefab(Perk):
    id = "prefab"
    step = Step.REPLACE
    length: int = 3

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return Reward(pieces=1) if lay.kind is not Kind.RUN and len(lay.ranks) >= self.length else reward


PERKS = (
    *(Twins(), Roundabout(), SteppingStone(), Shortcut(), MotorPool(), Deuces(), LongHaul(), HatTrick()),
    *(LuckySeven(), TallOrder(), Surveyor(), AssemblyLine(), CleanSweep(), FullLoad(), Prefab()),
)
