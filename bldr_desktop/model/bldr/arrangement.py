"""How the player has laid out their own cards. None of it is a move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QObject

from bldr_desktop.model.bldr.card_list import CardListModel, HandCard, faces, matching
from bldr_desktop.model.bldr.groups import in_grouped_order, in_reading_order
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck, in_order
from bldr_desktop.rules.bldr.seat_rules import SeatRules

ZONES = 3


class CardArrangement(QObject):
    def __init__(self, rules: SeatRules, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.hands = {deck: CardListModel(self) for deck in Deck}
        self.zones = [CardListModel(self) for _ in range(ZONES)]
        self.payment = CardListModel(self)
        self.paying_for: int | None = None
        self.selection: list[HandCard] = []
        self.fresh: set[HandCard] = set()
        """The cards that came since the player's last decision."""
        self.owner: int | None = None
        self._rules, self._is_grouped = rules, False
        self._arrangements: dict[int | None, Cards] = {}

    @property
    def places(self) -> list[CardListModel]:
        return [*self.hands.values(), *self.zones, self.payment]

    @property
    def everything(self) -> list[HandCard]:
        return [held for place in self.places for held in place.held]

    @property
    def has_laid_out(self) -> bool:
        return any(place.held for place in (*self.zones, self.payment))

    def place_of(self, held: HandCard) -> CardListModel:
        return next(place for place in self.places if held in place.held)

    def follow(self, owner: int | None, cards: Cards, rules: SeatRules) -> None:
        """Hold exactly these cards, disturbing as few as can be."""
        if is_new_owner := owner != self.owner:
            self._change_owner(owner)
        self._rules = rules
        change = Counter(cards)
        change.subtract(faces(self.everything))
        with self._keeping_order():
            for held in self.everything:
                if change[held.card] < 0:
                    change[held.card] += 1
                    self._lift(held)
            for card in sorted(change.elements()):
                self.hands[card.deck].insert(len(self.hands[card.deck].held), held := HandCard(card))
                if not is_new_owner:
                    self.fresh.add(held)
        self.fresh &= set(self.everything)
        for zone in self.zones:
            self._tidy(zone)

    def remove(self, spent: Sequence[HandCard]) -> None:
        with self._keeping_order():
            for held in spent:
                self._lift(held)

    def toggle(self, held: HandCard) -> None:
        if held in self.selection:
            self.selection.remove(held)
        else:
            self.selection = self.with_selection(held)

    def with_selection(self, held: HandCard) -> list[HandCard]:
        """The card, and the selected cards that can be played together with it."""
        chosen = [other for other in self.selection if _go_together(other.card, held.card)]
        return [each for each in self.everything if each is held or each in chosen]

    def put_in_hand(self, cards: Sequence[HandCard], row: int | None = None) -> None:
        """At `row` among the other cards. Cards that come back to a sorted hand keep it sorted."""
        hand = self.hands[cards[0].card.deck]
        with self._keeping_order(unless=row is not None and all(held in hand.held for held in cards)):
            for held in cards:
                self._lift(held)
            for offset, held in enumerate(cards):
                hand.insert(len(hand.held) if row is None else min(row + offset, len(hand.held)), held)

    def put_in_zone(self, cards: Sequence[HandCard], zone: int) -> None:
        with self._keeping_order():
            for held in cards:
                self._lift(held)
                self.zones[zone].insert(0, held)
        for each in self.zones:
            self._tidy(each)

    def put_on_piece(self, money: Sequence[HandCard], piece: int) -> None:
        for held in money:
            self._lift(held)
            self.payment.insert(len(self.payment.held), held)
        self.paying_for = piece

    def take_back(self, place: CardListModel) -> None:
        if place.held:
            self.put_in_hand(list(place.held))

    @property
    def is_sorted(self) -> bool:
        return all(hand.cards == self._sorted(deck) for deck, hand in self.hands.items())

    def sort(self, deck: Deck) -> None:
        if (cards := self._sorted(deck)) != self.hands[deck].cards:
            self.hands[deck].replace(matching(cards, self.hands[deck].held))

    def set_grouped(self, is_grouped: bool) -> None:
        """Whether sorted playing cards lie in their groups, or simply by rank."""
        if is_grouped != self._is_grouped:
            with self._keeping_order():
                self._is_grouped = is_grouped

    def find(self, cards: Cards, among: Sequence[HandCard] | None = None) -> list[HandCard]:
        """A physical card for each of these that is held, from those laid out first."""
        if among is None:
            among = [
                held for place in (self.payment, *self.zones, *self.hands.values()) for held in place.held
            ]
        return matching(cards, among)

    def _change_owner(self, owner: int | None) -> None:
        for place in (*self.zones, self.payment):
            self.take_back(place)
        self._arrangements[self.owner] = faces(self.everything)
        self.owner, self.selection = owner, []
        for deck, hand in self.hands.items():
            hand.replace(HandCard(card) for card in self._arrangements.get(owner, ()) if card.deck is deck)

    def _lift(self, held: HandCard) -> None:
        self.place_of(held).remove(held)
        if held in self.selection:
            self.selection.remove(held)
        if not self.payment.held:
            self.paying_for = None

    def _sorted(self, deck: Deck) -> Cards:
        cards = self.hands[deck].cards
        return (
            in_grouped_order(cards, self._rules)
            if self._is_grouped and deck is Deck.PLAYING
            else in_order(cards)
        )

    @contextmanager
    def _keeping_order(self, unless: bool = False) -> Iterator[None]:
        """A hand that is sorted before the change is sorted after it."""
        is_wanted = self._preferences.current.sort_hands and not unless
        kept = [deck for deck, hand in self.hands.items() if is_wanted and hand.cards == self._sorted(deck)]
        yield
        for deck in kept:
            self.sort(deck)

    def _tidy(self, zone: CardListModel) -> None:
        if (ordered := matching(in_reading_order(zone.cards, self._rules), zone.held)) != zone.held:
            zone.replace(ordered)


def _go_together(one: Card, other: Card) -> bool:
    return one.deck is other.deck and max(one, other) < Card.ROBBER
