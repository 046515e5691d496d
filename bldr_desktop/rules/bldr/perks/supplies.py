"""Perks that bring cards, or make room for them."""

from typing import Self

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.cards import MILLIONS, Cards, total
from bldr_desktop.rules.bldr.exchange import Kind
from bldr_desktop.rules.bldr.perks.perk import Effect, Lay, Moment, Perk, Terms


@frozen
class Conveyor(Perk):
    id = "conveyor"
    cards: int = 2

    def on_exchange(self, moment: Moment, lay: Lay, cards: Cards) -> Effect | None:
        return Effect(playing_cards=self.cards) if lay.kind is Kind.RUN else None


@frozen
class Boomerang(Perk):
    id = "boomerang"

    def on_exchange(self, moment: Moment, lay: Lay, cards: Cards) -> Effect | None:
        wilds = [card for card in cards if card in moment.terms.shapes.wilds]
        return Effect(take=max(wilds)) if wilds else None


@frozen
class Sieve(Perk):
    id = "sieve"
    least: int = 30

    def on_reward(self, drawn: Cards) -> Effect | None:
        small = tuple(card for card in drawn if MILLIONS.get(card, self.least) < self.least)
        return Effect(lose=small, action_cards=len(small)) if small else None


@frozen
class ToppingOut(Perk):
    id = "topping-out"
    cards: int = 2

    def on_build(self, overpaid: int | None) -> Effect | None:
        return Effect(playing_cards=self.cards)


@frozen
class Restock(Perk):
    id = "restock"
    held: int = 4

    def on_turn(self, moment: Moment) -> Effect | None:
        return Effect(playing_cards=1) if len(moment.playing) < self.held else None


@frozen
class Interest(Perk):
    id = "interest"
    least: int = 120

    def on_turn(self, moment: Moment) -> Effect | None:
        return Effect(action_cards=1) if total(moment.action) >= self.least else None


@frozen
class SeedMoney(Perk):
    id = "seed-money"
    cards: int = 2
    times: int = 1

    def on_turn(self, moment: Moment) -> Effect | None:
        return Effect(action_cards=self.cards)

    def grown(self, *, won: bool, boss: bool, fired: int) -> Self:
        return evolve(self, cards=self.cards + (won and boss))


@frozen
class DoubleShift(Perk):
    id = "double-shift"
    more: int = 20

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, draw=terms.draw + 1, prices=tuple(price + self.more for price in terms.prices))


@frozen
class BigPockets(Perk):
    id = "big-pockets"
    cards: int = 2

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, hand_limit=terms.hand_limit + self.cards)


PERKS = (
    *(Conveyor(), Boomerang(), Sieve(), ToppingOut(), Restock()),
    *(Interest(), SeedMoney(), DoubleShift(), BigPockets()),
)
