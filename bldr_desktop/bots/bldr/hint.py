"""The expert's move for a player, with a reason that the player can check against the table."""

from enum import Enum, auto

from attrs import frozen

from bldr_desktop.bots.bldr.hand_values import (
    cash_in,
    moves_of,
    owed,
    reward,
    reward_now,
    rivals,
    waste,
    winning_moves,
)
from bldr_desktop.bots.bldr.tracker import unseen
from bldr_desktop.rules.bldr.cards import MILLIONS, Card, Cards, Deck, in_order, total, without
from bldr_desktop.rules.bldr.exchange import Kind, Valid
from bldr_desktop.rules.bldr.moves import (
    Allow,
    Block,
    Buy,
    Discard,
    Draw,
    Exchange,
    Move,
    Rob,
    Take,
    Use,
    Wreck,
)
from bldr_desktop.rules.bldr.perk_use import active_perk
from bldr_desktop.rules.bldr.seat_view import View


class Why(Enum):
    """Each comment says what is true, with `n` for the hint's `number`."""

    TURN_BEGINS = auto()
    WINS = auto()  # this move starts a sure win in this turn
    FREE_PIECES = auto()  # the exchange gives n pieces
    COULD_WIN = auto()  # it pays n cards, and unseen money could then cover all that is owed
    MAKES_ROOM = auto()  # it pays n cards, and the next draw would put the hand over the limit
    NO_TIME = auto()  # it pays n cards, and a rival has one piece left to build
    PAYS_BEST = auto()  # it pays n cards, and no exchange in the hand pays more
    PAYS = auto()  # it pays n cards
    DEAREST_PIECE = auto()  # no unbuilt piece costs more than this one's n million
    FREE_PIECE = auto()  # it saves n million
    NO_WASTE = auto()  # the money is exactly the price
    TOO_MANY_TO_KEEP = auto()  # it wastes n million, and the action hand is over the limit
    LEAST_WASTE = auto()  # it wastes n million, and no payment for this piece wastes less
    SAFE_FROM_ROBBERS = auto()  # it wastes n million
    CANNOT_BE_STOPPED = auto()  # the target cannot hold the policemen to block it
    FULLEST_HAND = auto()  # the target holds n action cards, and no rival holds more
    HAS_CARDS = auto()  # the target holds n action cards
    LEADER = auto()  # the piece costs n million, and no rival has built more pieces
    SETS_BACK = auto()  # the piece costs n million
    SAVES_CARDS = auto()
    SAVES_PIECE = auto()  # the piece costs n million
    CANNOT_BLOCK = auto()
    SAVE_POLICE = auto()
    NOT_NEEDED = auto()  # over the limit, and the hand pays as much without this playing card
    OVER_LIMIT = auto()
    KEEP_FOR_RUN = auto()  # n unseen cards would each make a run with the lit cards
    KEEP_FOR_SET = auto()  # n unseen cards would each make a set with them
    KEEP_TO_GROW = auto()  # the lit cards are an exchange, and n unseen cards would each make it pay more
    KEEP_FROM_ROBBERS = auto()  # the lit cards are an exchange; robbers take no playing cards
    WOULD_WASTE = auto()  # every purchase now wastes at least n million
    BALLS_ABOUT = auto()  # a piece could be bought, and n wrecking balls are unseen or known to be a rival's
    SAVE_MONEY = auto()  # a piece could be bought
    SAVE_ATTACK = auto()  # the lit card could be played
    SWAP_PAYS = auto()  # with the card that the perk fetches, the hand's exchanges pay n more in all
    PERK_BRINGS = auto()  # the perk brings n cards for this one
    PERK_READY = auto()  # the perk can be used now
    NOTHING_TO_DO = (
        auto()
    )  # ending the turn is the only move, but for wrecking one's own piece or using a perk


@frozen
class Hint:
    move: Move
    cards: Cards
    """The viewer's cards to light."""
    why: Why
    number: int = 0


def hint(view: View) -> Hint:
    """Raises `ValueError` if it is not the viewer's move."""
    from bldr_desktop.bots.bldr.expert import ExpertBot  # the window unpickles hints, and needs no numpy

    return explain(view, ExpertBot().choose(view))


def explain(view: View, move: Move, instead_of: Move | None = None) -> Hint:
    """A reason to end the turn speaks to `instead_of`, the move that the player made."""
    if isinstance(move, Draw):
        return Hint(move, (), Why.TURN_BEGINS)
    wins = winning_moves(view)[:1] == (move,)
    match move:
        case Exchange(cards):
            return Hint(move, cards, Why.WINS) if wins else Hint(move, cards, *_to_exchange(view, cards))
        case Buy(_, money):
            return Hint(move, money, Why.WINS) if wins else Hint(move, money, *_to_buy(view, move))
        case Take(piece):
            price = view.rules.price(piece)
            dearest = price == max(map(view.rules.price, view.own.unbuilt))
            return Hint(
                move, (), Why.WINS if wins else Why.DEAREST_PIECE if dearest else Why.FREE_PIECE, price
            )
        case Rob() | Wreck():
            return Hint(move, (move.card,), *_to_attack(view, move))
        case Block() | Allow():
            return _to_answer(view, move)
        case Discard(card):
            hand = view.own.playing
            spare = card in hand and _cash(view, without(hand, (card,))) == _cash(view, hand)
            return Hint(move, (card,), Why.NOT_NEEDED if spare else Why.OVER_LIMIT)
        case Use(_, card):
            return Hint(move, (card,), *_to_use(view, move))
    return Hint(move, *_to_wait(view, instead_of))


def _cash(view: View, hand: Cards) -> int:
    return cash_in(hand, view.rules)[0]


def _to_use(view: View, use: Use) -> tuple[Why, int]:
    perk, hand = active_perk(view, use.perk), view.own.playing
    assert perk is not None
    effect = perk.effect(view.moment, use.card, use.wanted)
    if (brought := effect.playing_cards + effect.action_cards) > 1:
        return Why.PERK_BRINGS, brought
    if effect.take is not None and use.card in hand and effect.take <= Card.WILD:
        swapped = in_order((*without(hand, (use.card,)), effect.take))
        if (gain := _cash(view, swapped) - _cash(view, hand)) > 0:
            return Why.SWAP_PAYS, gain
    return Why.PERK_READY, 0


def _to_exchange(view: View, cards: Cards) -> tuple[Why, int]:
    own, offered = view.own, reward_now(view, cards)
    if offered.pieces:
        return Why.FREE_PIECES, min(offered.pieces, len(own.unbuilt))
    paid = min(offered.action_cards, view.action_cards_left)
    notes = sorted(unseen(view, Deck.ACTION).elements(), key=lambda card: -MILLIONS.get(card, 0))
    short = owed(view.rules, own.built) - total(own.action)
    if len(own.unbuilt) == 1 and not view.rules.exact_payment and 0 < short <= total(notes[:paid]):
        return Why.COULD_WIN, paid
    if len(own.playing) + view.rules.draw > view.rules.hand_limit:
        return Why.MAKES_ROOM, paid
    if any(len(view.seats[seat].unbuilt) == 1 for seat in rivals(view)):
        return Why.NO_TIME, paid
    best = all(reward_now(view, move.cards).worth <= offered.worth for move in moves_of(view, Exchange))
    return Why.PAYS_BEST if best else Why.PAYS, paid


def _to_buy(view: View, buy: Buy) -> tuple[Why, int]:
    if not (wasted := waste(view.rules, buy)):
        return Why.NO_WASTE, 0
    if len(view.own.action) > view.rules.hand_limit:
        return Why.TOO_MANY_TO_KEEP, wasted
    others = (waste(view.rules, other) for other in moves_of(view, Buy) if other.piece == buy.piece)
    return Why.LEAST_WASTE if wasted <= min(others) else Why.SAFE_FROM_ROBBERS, wasted


def _to_attack(view: View, attack: Rob | Wreck) -> tuple[Why, int]:
    target, others = view.seats[attack.target], [view.seats[seat] for seat in rivals(view)]
    rules = view.setup.rules(attack.target)
    hidden = min(target.action_count - len(target.action), unseen(view, Deck.ACTION)[Card.POLICE])
    if target.action.count(Card.POLICE) + hidden < rules.police_to_stop(attack.card):
        return Why.CANNOT_BE_STOPPED, 0
    if isinstance(attack, Rob):
        fullest = all(other.action_count <= target.action_count for other in others)
        return Why.FULLEST_HAND if fullest and len(others) > 1 else Why.HAS_CARDS, target.action_count
    leads = all(len(other.built) <= len(target.built) for other in others)
    return Why.LEADER if leads and len(others) > 1 else Why.SETS_BACK, rules.price(attack.piece)


def _to_answer(view: View, answer: Block | Allow) -> Hint:
    assert view.attack is not None
    police = (Card.POLICE,) * view.rules.police_to_stop(view.attack.card)
    if Block() not in view.legal_moves:
        return Hint(answer, (), Why.CANNOT_BLOCK)
    if isinstance(answer, Allow):
        return Hint(answer, police, Why.SAVE_POLICE)
    if isinstance(view.attack, Wreck):
        return Hint(answer, police, Why.SAVES_PIECE, view.rules.price(view.attack.piece))
    return Hint(answer, police, Why.SAVES_CARDS)


def _to_wait(view: View, passed_up: Move | None) -> tuple[Cards, Why, int]:
    match passed_up or _most_tempting(view):
        case Exchange(cards):
            growing = (
                keep
                for keep in _worth_keeping(view)
                if keep[1] is Why.KEEP_TO_GROW and (passed_up is None or set(keep[0]) & set(cards))
            )
            return next(growing, (cards, Why.KEEP_FROM_ROBBERS, 0))
        case Buy():
            return _to_save_money(view)
        case Rob() | Wreck() as attack:
            return (attack.card,), Why.SAVE_ATTACK, 0
    return next(iter(_worth_keeping(view)), ((), Why.NOTHING_TO_DO, 0))


def _most_tempting(view: View) -> Move | None:
    """A purchase, else the best exchange, else an attack on a rival."""
    exchanges = sorted(moves_of(view, Exchange), key=lambda move: -reward_now(view, move.cards).worth)
    wrecks = [move for move in moves_of(view, Wreck) if move.target != view.seat]
    moves: list[Move] = [*moves_of(view, Buy), *exchanges, *moves_of(view, Rob), *wrecks]
    return moves[0] if moves else None


def _to_save_money(view: View) -> tuple[Cards, Why, int]:
    money = tuple(card for card in view.own.action if MILLIONS.get(card))
    if least := min(waste(view.rules, buy) for buy in moves_of(view, Buy)):
        return money, Why.WOULD_WASTE, least
    spent = (view.own.action + view.action_discard).count(Card.BALL)
    balls = view.setup.action_deck.count(Card.BALL) - spent
    return money, Why.BALLS_ABOUT if balls else Why.SAVE_MONEY, balls


def _worth_keeping(view: View) -> list[tuple[Cards, Why, int]]:
    """Cards that one more would turn into an exchange, or a better one. The best come first."""
    hidden, rules = +unseen(view, Deck.PLAYING), view.rules
    groups = {
        without(cards, (card,))
        for card in hidden
        for cards in rules.exchanges_in(tuple(sorted((*view.own.playing, card))))
        if cards.count(card) > view.own.playing.count(card)
    }
    found = []
    for group in sorted(groups):
        now = reward(group, rules).worth
        outs = {card: count for card, count in hidden.items() if reward((*group, card), rules).worth > now}
        hope = sum(count * reward((*group, card), rules).worth for card, count in outs.items())
        reading = rules.judge((*group, next(iter(outs)))) if outs else None
        if isinstance(reading, Valid):
            why = (
                Why.KEEP_TO_GROW
                if now
                else Why.KEEP_FOR_RUN
                if reading.kind is Kind.RUN
                else Why.KEEP_FOR_SET
            )
            found.append(((now, hope), (group, why, sum(outs.values()))))
    return [keep for _, keep in sorted(found, key=lambda ranked: ranked[0], reverse=True)]
