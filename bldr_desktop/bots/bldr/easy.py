"""`easy`: a kind opponent that overlooks things as a child would."""

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import choices, moves_of, rivals, waste, winning_moves
from bldr_desktop.bots.bldr.normal import discard_or_end, forced_choice
from bldr_desktop.rules.bldr.cards import Card, Cards
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.chance import mix

# Chances in each turn, in percent.
SEES_SETS = 75
SEES_RUNS = 50
THINKS_OF_BUYING = 85
THINKS_OF_ATTACKING = 10
TOO_MUCH_WASTE = 40


@frozen
class EasyBot:
    seed: int = 0

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        if win := winning_moves(view):
            return win[0]
        return (
            forced_choice(view)
            or self._exchange(view)
            or self._purchase(view)
            or self._attack(view)
            or discard_or_end(view)
        )

    def _happens(self, view: View, what: str, percent: int) -> bool:
        """The answer holds for the whole turn."""
        return mix(self.seed, view.turns_played, what) % 100 < percent

    def _exchange(self, view: View) -> Move | None:
        """The longest set that it sees, or else the longest run. A full hand makes it look properly."""
        if not view.action_cards_left:
            return None
        full = len(view.own.playing) > view.rules.hand_limit
        sees = {
            False: full or self._happens(view, "sets", SEES_SETS),
            True: full or self._happens(view, "runs", SEES_RUNS),
        }
        return max(
            (move for move in moves_of(view, Exchange) if sees[_is_run(move.cards)]),
            key=lambda move: (not _is_run(move.cards), len(move.cards), -move.cards.count(Card.WILD)),
            default=None,
        )

    def _purchase(self, view: View) -> Move | None:
        """It builds the cheapest piece first, and does not mind losing some change."""
        rules, full = view.rules, len(view.own.action) > view.rules.hand_limit
        if not (full or self._happens(view, "buying", THINKS_OF_BUYING)):
            return None
        return min(
            (buy for buy in moves_of(view, Buy) if full or waste(rules, buy) < TOO_MUCH_WASTE),
            key=lambda buy: (rules.price(buy.piece), waste(rules, buy)),
            default=None,
        )

    def _attack(self, view: View) -> Move | None:
        """Only ever on whoever has built most, and not on someone who is behind."""
        leader = max(rivals(view), key=lambda seat: len(view.seats[seat].built))
        behind = len(view.seats[leader].built) < len(view.own.built)
        if behind or not self._happens(view, "attacking", THINKS_OF_ATTACKING):
            return None
        attacks: list[Rob | Wreck] = [*moves_of(view, Rob), *moves_of(view, Wreck)]
        return next((attack for attack in attacks if attack.target == leader), None)


def _is_run(cards: Cards) -> bool:
    return len(set(cards) - {Card.WILD}) > 1
