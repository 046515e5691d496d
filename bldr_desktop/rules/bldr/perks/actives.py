"""Perks that a seat uses by throwing a card at them."""

from collections.abc import Iterable

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.cards import FACES, MILLIONS, RANKS, Card
from bldr_desktop.rules.bldr.exchange import Reward
from bldr_desktop.rules.bldr.perks.perk import ActivePerk, Effect, Lay, Moment, Sale, Step, Terms


def _others(card: Card, offered: Iterable[Card]) -> list[Card]:
    """Each offered card of its deck, but for its like."""
    return sorted({other for other in offered if other != card and other.deck is card.deck})


@frozen
class Scrapyard(ActivePerk):
    id = "scrapyard"
    depth: int = 2

    def wants(self, moment: Moment, card: Card) -> Iterable[Card | None]:
        return _others(card, moment.playing_discard[: self.depth])


@frozen
class LostAndFound(ActivePerk):
    id = "lost-and-found"
    depth: int = 3
    times: int = 1

    def wants(self, moment: Moment, card: Card) -> Iterable[Card | None]:
        return _others(card, moment.action_discard[: self.depth])


@frozen
class StepLadder(ActivePerk):
    id = "step-ladder"

    def wants(self, moment: Moment, card: Card) -> Iterable[Card | None]:
        return [rank for rank in RANKS if abs(rank - card) == 1 and card in RANKS]


@frozen
class Magnet(ActivePerk):
    id = "magnet"

    def wants(self, moment: Moment, card: Card) -> Iterable[Card | None]:
        numbers = (held for held in moment.playing if held <= Card.TEN)
        return _others(card, (held for held in numbers if held not in moment.terms.shapes.wilds))


@frozen
class Periscope(ActivePerk):
    id = "periscope"
    depth: int = 3

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, cards_seen=self.depth)

    def wants(self, moment: Moment, card: Card) -> Iterable[Card | None]:
        return _others(card, moment.playing_top)

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(take=wanted, from_pile=True)


@frozen
class LuckyDip(ActivePerk):
    id = "lucky-dip"

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(playing_cards=1)


@frozen
class OddJobs(ActivePerk):
    id = "odd-jobs"
    highest: int = 3
    cards: int = 2

    def takes(self, moment: Moment, card: Card) -> bool:
        return card in RANKS and card <= self.highest

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(playing_cards=self.cards)


@frozen
class Overtime(ActivePerk):
    id = "overtime"
    least: int = 30
    cards: int = 2

    def takes(self, moment: Moment, card: Card) -> bool:
        return MILLIONS.get(card, 0) >= self.least

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(playing_cards=self.cards)


@frozen
class Pawnshop(ActivePerk):
    id = "pawnshop"

    def takes(self, moment: Moment, card: Card) -> bool:
        return card in FACES

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(action_cards=1)


@frozen
class CoinToss(ActivePerk):
    id = "coin-toss"

    def takes(self, moment: Moment, card: Card) -> bool:
        return card > Card.WILD

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(action_cards=1)


@frozen
class MoneyChanger(ActivePerk):
    id = "money-changer"
    most: int = 50

    def takes(self, moment: Moment, card: Card) -> bool:
        return card in MILLIONS and card < Card.M100 and MILLIONS[Card(card + 1)] <= self.most

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(take=Card(card + 1))


@frozen
class Whistle(ActivePerk):
    id = "whistle"
    cards: int = 2

    def takes(self, moment: Moment, card: Card) -> bool:
        return card is Card.POLICE

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(action_cards=self.cards)


@frozen
class Hotline(ActivePerk):
    id = "hotline"

    def takes(self, moment: Moment, card: Card) -> bool:
        return card in MILLIONS

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(take=Card.POLICE)


@frozen
class Hideout(ActivePerk):
    id = "hideout"
    times: int = 2

    def takes(self, moment: Moment, card: Card) -> bool:
        return card in FACES

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(take=Card.ROBBER)


@frozen
class MagicHat(ActivePerk):
    id = "magic-hat"
    times: int = 2

    def takes(self, moment: Moment, card: Card) -> bool:
        return card in RANKS

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(take=Card.WILD)


@frozen
class PiggyBank(ActivePerk):
    id = "piggy-bank"
    least: int = 10
    times: int = 3

    def takes(self, moment: Moment, card: Card) -> bool:
        return MILLIONS.get(card, 0) >= self.least

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(coins=1)


@frozen
class Delivery(ActivePerk):
    id = "delivery"
    held: int = 7
    times: int = 1

    def takes(self, moment: Moment, card: Card) -> bool:
        return card <= Card.WILD and len(moment.playing) <= self.held

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        return Effect(playing_cards=self.held - len(moment.playing) + 1)


@frozen
class BigDay(ActivePerk):
    id = "big-day"
    timed = True
    step = Step.MULTIPLY
    times: int = 1

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        return reward.plus(reward.action_cards * (self.id in sale.used))


PERKS = (
    *(Scrapyard(), LuckyDip(), StepLadder(), Magnet(), Periscope(), OddJobs(), Overtime(), Pawnshop()),
    *(CoinToss(), MoneyChanger(), Whistle(), Hotline(), Hideout(), MagicHat(), LostAndFound()),
    *(PiggyBank(), Delivery(), BigDay()),
)
