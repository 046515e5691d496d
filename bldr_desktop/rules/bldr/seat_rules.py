"""The rules as they hold for one seat: the table's, changed by its perks."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from attrs import asdict, evolve, frozen

from bldr_desktop.rules.bldr.cards import DRAW, HAND_LIMIT, PRICES, Card, Cards
from bldr_desktop.rules.bldr.exchange import (
    PAYOUTS,
    Kind,
    Reward,
    Valid,
    Verdict,
    exchanges_in,
    judge,
    readings,
    table_reward,
)
from bldr_desktop.rules.bldr.perks.perk import Lay, Perk, Sale, Terms

Bonuses = tuple[tuple[Perk, Reward], ...]
"""What each perk added to a reward, or took from it."""

ANY_TIME = Sale()
# A row of the payout table stands for no ranks in particular.
_STAND_IN = {Kind.NUMBERS: Card.WILD, Kind.FACES: Card.FORKLIFT, Kind.RUN: Card.WILD}


@frozen(cache_hash=True, kw_only=True)
class SeatRules(Terms):
    table: Terms
    """What would hold without perks."""
    perks: tuple[Perk, ...]
    """In the order in which they apply."""

    def exchanges_in(self, hand: Cards) -> tuple[Cards, ...]:
        return exchanges_in(hand, self.shapes)

    def judge(self, cards: Cards) -> Verdict:
        """The best reading of these cards, without the perks that depend on when they are exchanged."""
        verdict = judge(cards, self.shapes)
        return self.payout(cards)[0] if self.perks and isinstance(verdict, Valid) else verdict

    def reading(self, cards: Cards) -> Valid:
        """For cards already known to be an exchange, such as those of a legal move."""
        return self.payout(cards)[0]

    def payout(self, cards: Cards, sale: Sale = ANY_TIME) -> tuple[Valid, Bonuses]:
        """The reading of an exchange that pays most, and the perks' parts in its reward."""
        return _payout(self, cards, sale)

    def reward(self, lay: Lay, sale: Sale = ANY_TIME) -> tuple[Reward, Bonuses]:
        reward, bonuses = table_reward(lay.kind, len(lay.ranks)), []
        for perk in self.perks:
            if reward.pieces:
                break
            if (changed := perk.reward(reward, lay, sale)) is not reward and changed != reward:
                added = changed if changed.pieces else Reward(changed.action_cards - reward.action_cards)
                bonuses.append((perk, added))
                reward = changed
        return reward, tuple(bonuses)

    @property
    def payouts(self) -> dict[int, dict[Kind, Reward]]:
        """The exchange table, with the perks that go only by the kind and the length of an exchange."""
        return {
            length: {
                kind: self.reward(Lay(kind, (_STAND_IN[kind],) * length))[0]
                for kind in Kind
                if kind is not Kind.RUN or length >= self.shapes.shortest_run
            }
            for length in PAYOUTS
        }

    def shares(self, measure: Callable[[Terms], int]) -> Iterator[tuple[Perk, int]]:
        """Each perk without which the measure would differ, and how much it adds."""
        for perk, rest in _leaving_one_out(self):
            if difference := measure(self) - measure(rest):
                yield perk, difference


@lru_cache(maxsize=512)
def seat_rules(table: Terms, perks: tuple[Perk, ...]) -> SeatRules:
    ordered = tuple(sorted(perks, key=lambda perk: perk.step))
    terms = table
    for perk in ordered:
        terms = perk.terms(terms)
    return SeatRules(**asdict(terms, recurse=False), table=table, perks=ordered)


PRINTED_RULES = seat_rules(Terms(PRICES, DRAW, HAND_LIMIT, exact_payment=False), ())


@lru_cache(maxsize=8192)
def _payout(rules: SeatRules, cards: Cards, sale: Sale) -> tuple[Valid, Bonuses]:
    paid = ((one, *rules.reward(Lay(one.kind, one.ranks), sale)) for one in readings(cards, rules.shapes))
    reading, reward, bonuses = max(paid, key=lambda each: each[1].worth)
    return evolve(reading, reward=reward) if bonuses else reading, bonuses


@lru_cache(maxsize=64)
def _leaving_one_out(rules: SeatRules) -> tuple[tuple[Perk, Terms], ...]:
    """Only the perks that change the seat's terms."""
    return tuple(
        (perk, seat_rules(rules.table, tuple(other for other in rules.perks if other is not perk)))
        for perk in rules.perks
        if perk.terms(rules.table) is not rules.table
    )
