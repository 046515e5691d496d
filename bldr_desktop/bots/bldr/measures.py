"""The numbers that describe a plan to the network.

The trainer's simulator computes the same numbers in the same order, and training/inputs.py names them.
A gap is the number of action cards that a seat still needs to pay for all its pieces.
"""

from functools import lru_cache
from math import sqrt

from bldr_desktop.bots.bldr.hand_values import owed, rivals
from bldr_desktop.bots.bldr.hand_worth import hand_worth
from bldr_desktop.bots.bldr.plan import Plan
from bldr_desktop.bots.bldr.prospects import HandProspects, draw_odds, prospects, prospects_with_perks
from bldr_desktop.bots.bldr.tracker import unseen
from bldr_desktop.rules.bldr.cards import (
    MILLIONS,
    PIECES,
    ROBBER_TAKES,
    SEAT_COUNTS,
    Card,
    Cards,
    Deck,
    total,
)
from bldr_desktop.rules.bldr.moves import Attack, Rob, Wreck
from bldr_desktop.rules.bldr.seat_rules import SeatRules
from bldr_desktop.rules.bldr.seat_view import View

_NOT_MONEY = (Card.ROBBER, Card.BALL, Card.POLICE)
_ACTION_CARDS = (*MILLIONS, *_NOT_MONEY)
_NO_PAYMENT = 60
_RIVAL_MEASURES = 16
_PLAYING_CARD_PAYS = 0.7
_PRINTED_YIELD = 0.675


class PlanMeasurer:
    """Measures the plans of one view, working out what they share only once."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.odds = draw_odds(view)
        deck, hidden = view.setup.action_deck, unseen(view, Deck.ACTION)
        self._hidden, self._hidden_police = hidden.total(), hidden[Card.POLICE]
        self._card_value = max(total(deck) / max(len(deck), 1), 1)
        hidden_money = sum(hidden[card] * value for card, value in MILLIONS.items())
        self._hidden_value = hidden_money / self._hidden if self._hidden else self._card_value
        self._table = [
            *(len(view.seats), view.rules.exact_payment, view.playing_pile, view.action_pile),
            *(self._card_value, self._hidden_value, float(self.odds[-1])),
            *(count for card in _NOT_MONEY for count in (deck.count(card), hidden[card])),
            *(hidden[card] / max(self._hidden, 1) for card in _ACTION_CARDS),
        ]
        rules, discards = view.rules, view.action_discard
        self._rules = [
            *(rules.draw, rules.hand_limit),
            *(deck.count(card) / max(len(deck), 1) for card in _NOT_MONEY),
            total(discards) / len(discards) if discards else self._card_value,
            max(rules.prices) / self._card_value / rules.hand_limit,
        ]
        self._hands: dict[object, HandProspects] = {}
        self._rivals_under: dict[Attack | None, tuple[list[float], float, float]] = {}

    def measures(self, plan: Plan) -> list[float]:
        rules = self.view.rules
        draw, limit = rules.draw, rules.hand_limit
        if plan.attack not in self._rivals_under:
            self._rivals_under[plan.attack] = self._rivals(plan.attack)
        hand, (others, loot, nearest) = self._hand(plan), self._rivals_under[plan.attack]
        holdings, due, money = _holdings(plan.action, plan.built, rules.prices)
        held = len(plan.action)
        kept = money * (1 - min(held, ROBBER_TAKES) / held) if plan.robbed else money
        gap = (due - kept - (plan.coming + loot) * self._hidden_value) / self._card_value
        far_gap = gap - hand.cash - hand.promise - hand.drift
        cards = held + plan.coming + loot
        return [
            *self._table,
            *hand,
            *holdings,
            *others,
            *(plan.turn, plan.drawn, plan.coming, plan.robbed, cards),
            *(due - money, gap, gap - hand.cash, gap - hand.cash - hand.next_cash, far_gap),
            *(nearest, far_gap - nearest, cards + hand.cash),
            *self._rules,
            *(limit - hand.size, limit - cards, limit - cards - hand.cash),
            *(far_gap / draw, nearest / draw, (far_gap - nearest) / sqrt(max(far_gap + nearest, 0) + 8)),
        ]

    def _hand(self, plan: Plan) -> HandProspects:
        rules = self.view.rules
        # Some perks pay by what went before in the turn.
        key = (plan.playing, plan.fresh, plan.turn, plan.used) if rules.perks else plan.playing
        if key not in self._hands:
            self._hands[key] = (
                prospects_with_perks(self.view, plan)
                if rules.perks
                else prospects(plan.playing, self.odds, rules.hand_limit)
            )
        return self._hands[key]

    def _rivals(self, attack: Attack | None) -> tuple[list[float], float, float]:
        """Their measures, the cards that the attack is expected to take, and the smallest far gap."""
        measures: list[float] = []
        taken, far_gaps = 0.0, []
        for seat in rivals(self.view):
            rival, aimed = self.view.seats[seat], attack if attack and attack.target == seat else None
            rules = self.view.setup.rules(seat)
            known, unknown = rival.action, rival.action_count - len(rival.action)
            stops_robber, stops_ball = self._stopping_odds(rules, known.count(Card.POLICE), unknown)
            loot = min(rival.action_count, ROBBER_TAKES) * (1 - stops_robber) if isinstance(aimed, Rob) else 0
            damage = rules.price(aimed.piece) * (1 - stops_ball) if isinstance(aimed, Wreck) else 0
            due, funds = owed(rules, rival.built), total(known) + (unknown - loot) * self._hidden_value
            gap = (due + damage - funds) / self._card_value
            far_gaps.append(
                gap * (_pace(self.view.rules) / _pace(rules)) - _PLAYING_CARD_PAYS * rival.playing_count
            )
            taken += loot
            measures += [
                *(len(rival.built), due, max(map(rules.price, rival.built), default=0)),
                *(rival.action_count, rival.playing_count),
                *(total(known), known.count(Card.ROBBER), known.count(Card.BALL), stops_robber, stops_ball),
                *(isinstance(aimed, Rob), isinstance(aimed, Wreck), loot, damage, gap, far_gaps[-1]),
            ]
        measures += [0] * _RIVAL_MEASURES * (SEAT_COUNTS[-1] - len(self.view.seats))
        return measures, taken, min(far_gaps)

    def _stopping_odds(self, rules: SeatRules, known: int, unknown_cards: int) -> tuple[float, float]:
        """The chances that a hand holds the policemen to stop a robber, and to stop a wrecking ball."""
        none, one, police = 1.0, 0.0, self._hidden_police
        for left in range(self._hidden, self._hidden - unknown_cards, -1):
            none, one = none * (1 - police / left), one * (1 - (police - 1) / left) + none * police / left
        at_least = [1.0] * known + [1 - none, 1 - none - one, 0.0]
        return at_least[rules.police_for_robber - 1], at_least[rules.police_for_ball - 1]


def _pace(rules: SeatRules) -> float:
    """How fast a seat earns action cards, where the printed game's pace is 1."""
    return rules.draw * hand_worth(rules).usual_yield / _PRINTED_YIELD if rules.perks else rules.draw


@lru_cache(maxsize=2048)
def _holdings(action: Cards, built: tuple[int, ...], prices: tuple[int, ...]) -> tuple[list[int], int, int]:
    """The measures of a seat's action cards and pieces, what it owes, and its money."""
    sums = 1  # bit n is set if some of the cards add up to n
    for card in action:
        sums |= sums << MILLIONS.get(card, 0)
    measures = [action.count(card) for card in _ACTION_CARDS]
    for price, piece in sorted(zip(prices, PIECES, strict=True)):
        enough = 0 if piece in built else sums >> price
        least_waste = (enough & -enough).bit_length() - 1 if enough else _NO_PAYMENT
        measures += [0 if piece in built else price, min(least_waste, _NO_PAYMENT)]
    paid = [prices[piece - 1] for piece in built]
    due, money = sum(prices) - sum(paid), total(action)
    return [*measures, len(built), due, max(paid, default=0), money], due, money
