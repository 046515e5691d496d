"""What a perk is: a few numbers, and pure functions that the rules ask at fixed points."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import ClassVar, NamedTuple, Self

from attrs import asdict, frozen

from bldr_desktop.rules.bldr.cards import POLICE_TO_STOP, Card, Cards
from bldr_desktop.rules.bldr.exchange import PRINTED, Kind, Reward, Shapes


@frozen(cache_hash=True)
class Terms:
    """The numbers that hold for a seat throughout a game."""

    prices: tuple[int, ...]
    draw: int
    hand_limit: int
    exact_payment: bool
    shapes: Shapes = PRINTED
    police_for_robber: int = POLICE_TO_STOP[Card.ROBBER]
    police_for_ball: int = POLICE_TO_STOP[Card.BALL]
    robs_largest: bool = False
    cards_seen: int = 0
    """From the top of the playing pile."""
    active_every: int = 1
    """Active perks work in the rounds that this divides."""

    def price(self, piece: int) -> int:
        return self.prices[piece - 1]

    def police_to_stop(self, attack: Card) -> int:
        """When the attack is aimed at this seat."""
        return self.police_for_robber if attack is Card.ROBBER else self.police_for_ball


class Sale(NamedTuple):
    """When an exchange is made. The defaults stand for no moment in particular."""

    held: int | None = None
    """The playing cards in the hand, those of the exchange included."""
    earlier: int = 0
    """The exchanges made before it in this turn."""
    used: tuple[str, ...] = ()
    """The perks that have acted in this turn."""


class Lay(NamedTuple):
    """An exchange as it is read, each wild as what it stands for."""

    kind: Kind
    ranks: Cards


class Moment(NamedTuple):
    """What a perk may go by, all of which its seat knows. Piles have their tops first."""

    terms: Terms
    round: int
    playing: Cards
    action: Cards
    playing_discard: Cards
    action_discard: Cards
    playing_top: Cards


class Effect(NamedTuple):
    """What a perk does with cards, in this order."""

    lose: Cards = ()
    take: Card | None = None
    """From its discard pile, or else from its draw pile. If neither has one, the top card comes instead."""
    from_pile: bool = False
    """Whether `take` leaves the discard pile alone."""
    playing_cards: int = 0
    action_cards: int = 0
    coins: int = 0


class Step(IntEnum):
    """The order in which a seat's perks apply, whatever the order in which it got them."""

    REPLACE = auto()
    ADD = auto()
    MULTIPLY = auto()
    DRAWBACK = auto()


@frozen
class Perk:
    """A subclass's fields are its numbers. One named `times` limits how often it acts in a game.

    No perk acts on cards more than once in a turn, which is why every turn must end.
    """

    id: ClassVar[str]
    step: ClassVar[Step] = Step.ADD
    timed: ClassVar[bool] = False
    """Whether its `reward` looks at the `Sale`."""

    @property
    def active(self) -> bool:
        return isinstance(self, ActivePerk)

    @property
    def drawback(self) -> bool:
        return self.step is Step.DRAWBACK

    @property
    def numbers(self) -> dict[str, int]:
        return asdict(self)

    @property
    def uses_a_game(self) -> int | None:
        return getattr(self, "times", None)

    def terms(self, terms: Terms) -> Terms:
        return terms

    def reward(self, reward: Reward, lay: Lay, sale: Sale) -> Reward:
        """Not asked once an exchange pays a piece."""
        return reward

    def on_turn(self, moment: Moment) -> Effect | None:
        """Before the turn's draw."""
        return None

    def on_exchange(self, moment: Moment, lay: Lay, cards: Cards) -> Effect | None:
        return None

    def on_reward(self, drawn: Cards) -> Effect | None:
        return None

    def on_build(self, overpaid: int | None) -> Effect | None:
        """`overpaid` is `None` for a free piece."""
        return None

    def on_block(self) -> Effect | None:
        return None

    def grown(self, *, won: bool, boss: bool, fired: int) -> Self:
        """The perk for a season's next game, after one in which it fired so many times."""
        return self


@frozen
class ActivePerk(Perk):
    """Its seat may throw one card of the hand at it, once a turn."""

    def wants(self, moment: Moment, card: Card) -> Iterable[Card | None]:
        """What may be asked for in return: just `None` if there is no choice, nothing if it refuses."""
        return (None,) if self.takes(moment, card) else ()

    def takes(self, moment: Moment, card: Card) -> bool:
        return card <= Card.WILD

    def effect(self, moment: Moment, card: Card, wanted: Card | None) -> Effect:
        """`moment` still has the card in the hand."""
        return Effect(take=wanted)
