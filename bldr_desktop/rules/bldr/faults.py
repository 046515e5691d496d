"""Tests a single move, and says what is wrong with it."""

from bldr_desktop.rules.bldr.cards import PIECES, Card, Cards, Deck
from bldr_desktop.rules.bldr.exchange import NotYet, Verdict, Wrong
from bldr_desktop.rules.bldr.moves import (
    Allow,
    Block,
    Buy,
    Discard,
    Draw,
    End,
    Exchange,
    Move,
    Rob,
    Take,
    Use,
    Wreck,
)
from bldr_desktop.rules.bldr.payment import payment_fault
from bldr_desktop.rules.bldr.perk_use import moment_of, use_fault
from bldr_desktop.rules.bldr.perks.perk import Moment
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase, State

_PHASE_OF = {Draw: Phase.DRAW, Take: Phase.TAKE, Block: Phase.ANSWER, Allow: Phase.ANSWER}
_WAITING_FOR = {
    Phase.DRAW: Reason.DRAW_FIRST,
    Phase.TAKE: Reason.TAKE_FIRST,
    Phase.ANSWER: Reason.ANSWER_FIRST,
    Phase.OVER: Reason.GAME_OVER,
}
_NOT_DUE = {Phase.DRAW: Reason.ALREADY_DREW, Phase.TAKE: Reason.NO_FREE_PIECE, Phase.ANSWER: Reason.NO_ATTACK}


def fault(table: State | View, move: Move) -> Reason | None:
    """Why the move is illegal, or `None`. The mover's own view is enough to tell."""
    needed = _PHASE_OF.get(type(move), Phase.PLAY)
    if table.phase is not needed:
        return _WAITING_FOR.get(table.phase) or _NOT_DUE[needed]
    if isinstance(move, Draw | Allow):
        return None
    mover = table.to_move
    seat, rules = table.seats[mover], table.setup.rules(mover)
    limit = rules.hand_limit
    match move:
        case End():
            return Reason.OVER_LIMIT if max(len(seat.playing), len(seat.action)) > limit else None
        case Exchange(cards):
            return _exchange_fault(rules.judge(cards)) or _missing(seat.playing, cards)
        case Take(piece):
            return _unbuildable(seat.built, piece)
        case Buy(piece, money):
            return (
                _unbuildable(seat.built, piece)
                or payment_fault(money, rules.price(piece), rules.exact_payment)
                or _missing(seat.action, money)
            )
        case Rob() | Wreck():
            return _missing(seat.action, (move.card,)) or target_fault(table, move)
        case Block():
            assert table.attack is not None
            enough = seat.action.count(Card.POLICE) >= rules.police_to_stop(table.attack.card)
            return None if enough else Reason.TOO_FEW_POLICE
        case Discard(card):
            hand = seat.playing if card.deck is Deck.PLAYING else seat.action
            return _missing(hand, (card,)) or (Reason.WITHIN_LIMIT if len(hand) <= limit else None)
        case Use(_, card):
            return _missing(seat.playing + seat.action, (card,)) or use_fault(table, _moment(table), move)
    raise ValueError(f"{move!r:.60} is not a move; parse_move reads one from text")


def target_fault(table: State | View, attack: Rob | Wreck) -> Reason | None:
    if not 0 <= attack.target < len(table.seats):
        return Reason.NO_SUCH_SEAT
    if isinstance(attack, Wreck):
        if attack.piece not in PIECES:
            return Reason.NO_SUCH_PIECE
        return None if attack.piece in table.seats[attack.target].built else Reason.NOT_BUILT
    if attack.target == table.turn:
        return Reason.ROB_SELF
    if isinstance(table, View):
        return None if table.seats[attack.target].action_count else Reason.NOTHING_TO_ROB
    return None if table.seats[attack.target].action else Reason.NOTHING_TO_ROB


def _moment(table: State | View) -> Moment:
    return table.moment if isinstance(table, View) else moment_of(table, table.turn)


def _exchange_fault(verdict: Verdict) -> Reason | None:
    match verdict:
        case Wrong(reason):
            return reason
        case NotYet():
            return Reason.INCOMPLETE
    return None


def _missing(hand: Cards, cards: Cards) -> Reason | None:
    return Reason.NOT_IN_HAND if any(hand.count(card) < cards.count(card) for card in cards) else None


def _unbuildable(built: tuple[int, ...], piece: int) -> Reason | None:
    if piece not in PIECES:
        return Reason.NO_SUCH_PIECE
    return Reason.ALREADY_BUILT if piece in built else None
