"""The two baselines that other bots are measured against. They never change."""

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import choices, reward_now
from bldr_desktop.rules.bldr.cards import Card, total
from bldr_desktop.rules.bldr.moves import Block, Buy, Discard, End, Exchange, Move, Rob, Take, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.chance import mix


@frozen
class RandomBot:
    """Any legal move, each as likely as the next."""

    seed: int = 0

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        moment = (
            f"{view.turns_played} {view.seats[view.to_move]} {view.playing_discard} {view.action_discard}"
        )
        return moves[mix(self.seed, moment) % len(moves)]


class GreedyBot:
    """Cashes in everything at once. It never uses an active perk."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[0] if len(moves) == 1 else min(moves, key=lambda move: _preference(view, move))


def _preference(view: View, move: Move) -> tuple[int, ...]:
    """Lower is better; the first number is the kind of move."""
    match move:
        case End():
            return (5,)
        case Exchange(cards):
            return (0, -reward_now(view, cards).worth, len(cards), cards.count(Card.WILD))
        case Rob(target):
            return (1, -view.seats[target].action_count, _turns_until(view, target))
        case Wreck(target, piece) if target != view.turn:
            price = view.setup.rules(target).price(piece)
            return (2, -len(view.seats[target].built), _turns_until(view, target), -price)
        case Buy(piece, money):
            price = view.rules.price(piece)
            return (3, total(money) - price, -price)
        case Discard(card):
            return (4, card)
        case Take(piece):
            return (0, -view.rules.price(piece))
        case Block():
            return (0,)
    return (6,)


def _turns_until(view: View, seat: int) -> int:
    return (seat - view.turn) % len(view.seats)
