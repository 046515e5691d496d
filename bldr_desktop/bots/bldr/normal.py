"""`normal`: a sensible adult, by rules of thumb."""

from bldr_desktop.bots.bldr.hand_values import (
    cash_in,
    choices,
    moves_of,
    owed,
    reward_now,
    rivals,
    waste,
    winning_moves,
)
from bldr_desktop.rules.bldr.cards import FACES, ROBBER_TAKES, Card, Deck, total
from bldr_desktop.rules.bldr.moves import Block, Buy, Discard, End, Exchange, Move, Rob, Take, Wreck
from bldr_desktop.rules.bldr.seat_view import View

SMALL_WASTE = 10
GOOD_EXCHANGE = 3
LEAST_USEFUL_FIRST = (
    *(Card.M0, Card.M10, Card.M20, Card.POLICE, Card.M30),
    *(Card.ROBBER, Card.BALL, Card.M50, Card.M100),
)


class NormalBot:
    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        if win := winning_moves(view):
            return win[0]
        return (
            forced_choice(view) or _exchange(view) or _attack(view) or _purchase(view) or discard_or_end(view)
        )


def forced_choice(view: View) -> Move | None:
    """Block when attacked, and take the dearest free piece."""
    if view.attack is not None:
        return Block()
    return max(moves_of(view, Take), key=lambda take: view.rules.price(take.piece), default=None)


def discard_or_end(view: View) -> Move:
    hand = view.own.playing

    def usefulness(discard: Discard) -> tuple[int, ...]:
        card = discard.card
        if card.deck is Deck.ACTION:
            # Exact payment needs small change, and large notes that never fit would fill the hand.
            surplus = view.rules.exact_payment and card != Card.M0 and view.own.action.count(card) > 2
            # So would wrecking balls while nothing is built, in a deck that has many.
            surplus |= card == Card.BALL and view.own.action.count(card) >= view.rules.hand_limit // 2
            return (not surplus, LEAST_USEFUL_FIRST.index(card))
        return (card == Card.WILD, sum(abs(card - other) <= 2 for other in hand) + (card in FACES), card)

    return min(moves_of(view, Discard), key=usefulness, default=End())


def _exchange(view: View) -> Move | None:
    """Small exchanges wait to grow, until the hand is full or the end is near."""
    own = view.own
    worth, exchanges = cash_in(own.playing, view.rules)
    deck = view.setup.action_deck
    could_finish = total(own.action) + 1.5 * worth * total(deck) / max(len(deck), 1) >= owed(
        view.rules, own.built
    )
    if not (could_finish or len(own.playing) > view.rules.hand_limit):
        exchanges = tuple(cards for cards in exchanges if reward_now(view, cards).worth >= GOOD_EXCHANGE)
    paying = [cards for cards in exchanges if view.action_cards_left or reward_now(view, cards).pieces]
    return (
        Exchange(max(paying, key=lambda cards: reward_now(view, cards).worth / len(cards)))
        if paying
        else None
    )


def _attack(view: View) -> Move | None:
    # `max` keeps the first of equals, so ties go by turn order.
    richest = max(rivals(view), key=lambda seat: view.seats[seat].action_count)
    if Rob(richest) in view.legal_moves and view.seats[richest].action_count >= ROBBER_TAKES:
        return Rob(richest)
    leader = min(rivals(view), key=lambda seat: owed(view.setup.rules(seat), view.seats[seat].built))
    wrecks = [wreck for wreck in moves_of(view, Wreck) if wreck.target == leader]
    return max(wrecks, key=lambda wreck: view.setup.rules(leader).price(wreck.piece), default=None)


def _purchase(view: View) -> Move | None:
    rules = view.rules
    best = min(
        moves_of(view, Buy), key=lambda buy: (waste(rules, buy), -rules.price(buy.piece)), default=None
    )
    crowded = len(view.own.action) >= view.rules.hand_limit - 1
    return best if best and (crowded or waste(rules, best) <= SMALL_WASTE) else None
