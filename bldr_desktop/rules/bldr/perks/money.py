"""Perks about prices and paying."""

from typing import Self

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.perks.perk import Effect, Perk, Step, Terms

LEAST_PRICE = 10


def _reduced(price: int, less: int) -> int:
    return max(price - less, min(price, LEAST_PRICE))


@frozen
class Discount(Perk):
    id = "discount"
    step = Step.MULTIPLY  # after the perks that raise prices, so that the floor comes last
    less: int = 20

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, prices=tuple(_reduced(price, self.less) for price in terms.prices))


@frozen
class Reputation(Perk):
    id = "reputation"
    step = Step.MULTIPLY
    less: int = 30
    growth: int = 10

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, prices=(*terms.prices[:-1], _reduced(terms.prices[-1], self.less)))

    def grown(self, *, won: bool, boss: bool, fired: int) -> Self:
        return evolve(self, less=self.less + self.growth * won)


@frozen
class Cashback(Perk):
    id = "cashback"
    cards: int = 2

    def on_build(self, overpaid: int | None) -> Effect | None:
        return Effect(action_cards=self.cards) if overpaid else None


@frozen
class Bookkeeper(Perk):
    id = "bookkeeper"
    times: int = 3

    def on_build(self, overpaid: int | None) -> Effect | None:
        return Effect(coins=1) if overpaid == 0 else None


PERKS = (Discount(), Reputation(), Cashback(), Bookkeeper())
