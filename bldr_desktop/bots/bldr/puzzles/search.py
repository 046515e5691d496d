"""The exhaustive search of one turn, against rivals who block whenever they can."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import combinations

from attrs import evolve

from bldr_desktop.bots.bldr.hand_values import reward, unbuilt
from bldr_desktop.rules.bldr.cards import POLICE_TO_STOP, ROBBER_TAKES, Card, Cards, in_order, total, without
from bldr_desktop.rules.bldr.exchange import exchanges_in
from bldr_desktop.rules.bldr.legal import legal_moves
from bldr_desktop.rules.bldr.moves import Allow, Block, Buy, Discard, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.payment import payments_in
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.state import Phase, Seat, State

LEAST_FACE_UP = 6
LARGEST_HAND = 12
MOST_POSITIONS = 5000
"""Far more than any shipped puzzle has. It keeps one from a player's file from stopping the window."""


class Prospect(IntEnum):
    """Of winning in this turn with the best play. Higher is better."""

    LOST = 0
    LUCK = 1
    """Not known: a face-down card or a robber's pick comes into it, or the search grew too large."""
    WON = 2


def answer(state: State) -> Move:
    """What the rival under attack does."""
    return Block() if Block() in legal_moves(state) else Allow()


def gathering_moves(state: State) -> list[Move]:
    """The moves that may bring cards or free pieces. Any win can be played with its purchases last.

    Discarding, or wrecking one's own piece, only ever takes something away. A ball can only draw out
    policemen, so one piece stands for all of a rival's.
    """
    return [
        move
        for move in legal_moves(state)
        if not isinstance(move, Buy | Discard | End)
        and not (
            isinstance(move, Wreck)
            and (move.target == state.turn or move.piece != max(state.seats[move.target].built))
        )
    ]


def purchases(state: State) -> list[Move]:
    return [move for move in legal_moves(state) if isinstance(move, Buy)]


def can_buy_the_rest(state: State) -> bool:
    own, rules = state.seats[state.turn], state.setup.rules(state.turn)
    prices = tuple(map(rules.price, unbuilt(rules, own.built)))
    return state.phase is Phase.PLAY and _can_pay(own.action, prices, rules.exact_payment)


@lru_cache(maxsize=4096)
def _can_pay(hand: Cards, prices: tuple[int, ...], exact: bool) -> bool:
    if not prices or total(hand) < sum(prices):
        return not prices
    return any(
        _can_pay(without(hand, money), prices[1:], exact) for money in payments_in(hand, prices[0], exact)
    )


@lru_cache(maxsize=4096)
def most_cards(hand: Cards) -> int:
    """The most action cards that these playing cards can win."""
    wins = (reward(cards).action_cards + most_cards(without(hand, cards)) for cards in exchanges_in(hand))
    return max(wins, default=0)


def can_be_searched(start: State) -> bool:
    """A file may hold any position, and the ways to play a very large hand cannot all be tried."""
    own = start.seats[start.turn]
    if any(start.setup.perks):
        return False
    return start.phase is Phase.PLAY and max(len(own.playing), len(own.action)) <= LARGEST_HAND


def face_up_count(start: State) -> int:
    """More action cards lie face up than the hand can win, so that their number gives nothing away."""
    return max(LEAST_FACE_UP, most_cards(start.seats[start.turn].playing) + 1)


class TurnSearch:
    """Searches the turn of `start`, knowing every hand and the face-up cards of the action pile."""

    def __init__(self, start: State) -> None:
        self._seat = start.turn
        self._face_down = max(0, len(start.action.draw) - face_up_count(start))
        self._prospects: dict[object, Prospect] = {}
        self._lines: dict[object, tuple[Move, ...]] = {}

    def face_up(self, state: State) -> Cards:
        """What is left of the known cards, top first."""
        return state.action.draw[: max(0, len(state.action.draw) - self._face_down)]

    def prospect(self, state: State) -> Prospect:
        if state.winner is not None or state.turn != self._seat:
            return Prospect.WON if state.winner == self._seat else Prospect.LOST
        if state.attack is not None:
            return self.prospect_of(state, answer(state))
        key = position_key(state)
        if key not in self._prospects:
            self._prospects[key] = self._search(state)
        return self._prospects[key]

    def _search(self, state: State) -> Prospect:
        if can_buy_the_rest(state):
            return Prospect.WON
        if not self.is_within_reach(state):
            return Prospect.LOST
        if len(self._prospects) > MOST_POSITIONS:
            return Prospect.LUCK
        found = Prospect.LOST
        for move in gathering_moves(state):
            if (found := max(found, self.prospect_of(state, move))) is Prospect.WON:
                break
        return found

    def prospect_of(self, state: State, move: Move) -> Prospect:
        prospects = [self.prospect(after) for after in self.outcomes(state, move)]
        if len(prospects) == 1:
            return prospects[0]
        return min(Prospect.LUCK, max(prospects, default=Prospect.LUCK))

    def outcomes(self, state: State, move: Move) -> list[State]:
        """Every state that the move may lead to; none if it turns up a face-down card."""
        if isinstance(move, Exchange) and reward(move.cards).action_cards > len(self.face_up(state)):
            return []
        after = apply(state, move)[0]
        robs = isinstance(move, Allow) and isinstance(state.attack, Rob)
        return list(_robberies(state, after)) if robs else [after]

    def solution(self, state: State) -> tuple[Move, ...]:
        """A short, sure win, with the rivals' answers. The state's prospect must be `WON`."""
        if state.winner is not None:
            return ()
        if state.attack is not None:
            return (answer(state), *self.solution(apply(state, answer(state))[0]))
        key = position_key(state)
        if key not in self._lines:
            moves = purchases(state) if can_buy_the_rest(state) else gathering_moves(state)
            winning = (move for move in moves if self.prospect_of(state, move) is Prospect.WON)
            self._lines[key] = min(
                ((move, *self.solution(apply(state, move)[0])) for move in winning), key=len
            )
        return self._lines[key]

    def is_within_reach(self, state: State) -> bool:
        """False only if all the money that could come to hand would not pay for the pieces left."""
        own, known = state.seats[self._seat], self.face_up(state)
        count = most_cards(own.playing)
        if count > len(known):
            return True
        cards = own.action + known[:count]
        rivals = [seat for at, seat in enumerate(state.seats) if at != self._seat]
        # What is taken from one rival may get past the police of the next.
        while victim := next((rival for rival in rivals if can_be_robbed(rival, cards)), None):
            rivals.remove(victim)
            cards += victim.action
        return total(cards) >= least_owed(state)


def can_be_robbed(rival: Seat, cards: Cards) -> bool:
    """Whether these balls and robbers are enough to draw out every policeman, with a robber to spare."""
    police, for_a_ball = rival.action.count(Card.POLICE), POLICE_TO_STOP[Card.BALL]
    balls = min(cards.count(Card.BALL), police // for_a_ball) if rival.built else 0
    return cards.count(Card.ROBBER) > police - for_a_ball * balls


def least_owed(state: State) -> int:
    """What the pieces left cost, without the dearest that could still come free."""
    own = state.seats[state.turn]
    free = state.free_pieces if state.phase is Phase.TAKE else 0
    free += max((reward(cards).pieces for cards in exchanges_in(own.playing)), default=0)
    rules = state.setup.rules(state.turn)
    return sum(map(rules.price, unbuilt(rules, own.built)[free:]))


def position_key(state: State) -> object:
    """All that the rest of the turn depends on."""
    return state.seats, len(state.action.draw), state.phase, state.free_pieces, state.attack


def _robberies(before: State, after: State) -> Iterator[State]:
    """`after` as it would be for each different pick of the robber."""
    thief, victim = before.seats[before.turn], before.seats[before.to_move]
    for taken in dict.fromkeys(combinations(victim.action, min(ROBBER_TAKES, len(victim.action)))):
        seats = list(after.seats)
        seats[before.turn] = evolve(thief, action=in_order(thief.action + taken))
        seats[before.to_move] = evolve(victim, action=without(victim.action, taken))
        yield evolve(after, seats=tuple(seats))
