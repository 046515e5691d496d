"""What a boss or a kit holds against a seat."""

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.cards import FACES, MILLIONS, OPENING_HAND, total
from bldr_desktop.rules.bldr.exchange import Kind, Reward
from bldr_desktop.rules.bldr.perks.perk import Effect, Lay, Moment, Perk, Sale, Step, Terms


@frozen
class _Drawback(Perk):
    step = Step.DRAWBACK


@frozen
class NoPairs(_Drawback):
    id = "no-pairs"

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return Reward() if len(lay.ranks) == 2 else reward


@frozen
class Roadworks(_Drawback):
    id = "roadworks"
    cards: int = 1

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(-self.cards * (lay.kind is Kind.RUN))


@frozen
class Rust(_Drawback):
    id = "rust"
    cards: int = 1

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(-self.cards * any(rank in FACES for rank in lay.ranks))


@frozen
class RedTape(_Drawback):
    id = "red-tape"
    timed = True

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return Reward() if sale.earlier else reward


@frozen
class PayCap(_Drawback):
    id = "pay-cap"
    most: int = 4

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return Reward(min(reward.action_cards, self.most))


@frozen
class PowerCut(_Drawback):
    id = "power-cut"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, active_every=2)


@frozen
class Toll(_Drawback):
    id = "toll"
    least: int = 100

    def on_turn(self, moment: Moment) -> Effect | None:
        if total(moment.action) < self.least:
            return None
        return Effect(lose=(min(card for card in moment.action if card in MILLIONS),))


@frozen
class TightPockets(_Drawback):
    id = "tight-pockets"
    cards: int = 2

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, hand_limit=max(terms.hand_limit - self.cards, OPENING_HAND))


@frozen
class Inflation(_Drawback):
    id = "inflation"
    more: int = 10

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, prices=tuple(price + self.more for price in terms.prices))


@frozen
class OpenGate(_Drawback):
    id = "open-gate"

    def terms(self, terms: Terms) -> Terms:
        robber, ball = terms.police_for_robber + 1, terms.police_for_ball + 1
        return evolve(terms, police_for_robber=robber, police_for_ball=ball)


PERKS = (
    *(NoPairs(), Roadworks(), Rust(), RedTape(), PayCap()),
    *(PowerCut(), Toll(), TightPockets(), Inflation(), OpenGate()),
)
