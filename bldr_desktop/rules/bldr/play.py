"""What each move does."""

from bldr_desktop.rules.bldr import events, firing, sightings
from bldr_desktop.rules.bldr.cards import (
    MILLIONS,
    PIECES,
    ROBBER_TAKES,
    Card,
    Cards,
    Deck,
    in_order,
    total,
    without,
)
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.faults import fault
from bldr_desktop.rules.bldr.moves import (
    Allow,
    Attack,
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
from bldr_desktop.rules.bldr.perk_use import sale_at
from bldr_desktop.rules.bldr.perks.perk import Lay
from bldr_desktop.rules.bldr.state import UNUSED, PastAttack, Phase, Seat, State, Usage
from bldr_desktop.rules.bldr.table import Table
from bldr_desktop.rules.game import IllegalMoveError


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The next state and what happened. Raises `IllegalMoveError`."""
    if reason := fault(state, move):
        raise IllegalMoveError(reason)
    table = Table(state)
    match move:
        case Draw():
            _begin_turn(table)
        case End():
            _end_turn(table)
        case Exchange(cards):
            _exchange(table, cards)
        case Take(piece):
            table.free_pieces -= 1
            _build(table, piece, ())
        case Buy(piece, money):
            table.spend(state.turn, money)
            _build(table, piece, money)
        case Rob() | Wreck():
            _attack(table, move)
        case Block() | Allow():
            _answer(table, blocked=isinstance(move, Block))
        case Discard(card):
            table.discard(state.turn, card)
        case Use():
            firing.use(table, move)
    return table.state(), tuple(table.events)


def _begin_turn(table: Table) -> None:
    seat, rules = table.turn, table.setup.rules(table.turn)
    if rules.perks:
        firing.react(table, seat, lambda perk, moment: perk.on_turn(moment))
        firing.credit(table, seat, lambda terms: terms.draw, "playing_cards")
    table.draw(seat, Deck.PLAYING, rules.draw)
    table.phase = Phase.PLAY


def _end_turn(table: Table) -> None:
    if table.setup.perks[table.turn]:
        seat = table.seats[table.turn]
        held = max(len(seat.playing), len(seat.action))
        firing.credit(table, table.turn, lambda terms: held <= terms.hand_limit)
    if table.usage is not UNUSED:
        table.usage = Usage(table.usage.this_game)
    table.turn = (table.turn + 1) % len(table.seats)
    table.turns_played += 1
    table.phase = Phase.DRAW
    table.events.append(events.TurnBegan(table.turn))


def _exchange(table: Table, cards: Cards) -> None:
    seat, rules, usage = table.turn, table.setup.rules(table.turn), table.usage
    if rules.perks:
        reading, bonuses = rules.payout(cards, sale_at(usage, table.seats[seat].playing))
        table.usage = Usage(usage.this_game, usage.this_turn, usage.exchanges + 1)
    else:
        reading, bonuses = rules.payout(cards)
    table.spend(seat, cards)
    table.events.append(events.Exchanged(seat, cards, reading))
    if rules.perks:
        firing.credit_exchange(table, cards, bonuses)
    drawn: Cards = ()
    if reading.reward.pieces:
        table.free_pieces = min(reading.reward.pieces, len(PIECES) - len(table.seats[seat].built))
        table.phase = Phase.TAKE
    else:
        drawn = table.draw(seat, Deck.ACTION, reading.reward.action_cards)
    if rules.perks:
        lay = Lay(reading.kind, reading.ranks)
        firing.react(
            table, seat, lambda perk, now: perk.on_reward(drawn) or perk.on_exchange(now, lay, cards)
        )


def _build(table: Table, piece: int, money: Cards) -> None:
    """A free piece takes no money."""
    seat, hands = table.turn, table.seats[table.turn]
    built = tuple(sorted((*hands.built, piece)))
    table.seats[seat] = Seat(hands.playing, hands.action, built)
    table.events.append(events.Built(seat, piece, money))
    if (rules := table.setup.rules(seat)).perks:
        if money:
            firing.credit(table, seat, lambda terms: -terms.price(piece), "millions")
        overpaid = total(money) - rules.price(piece) if money else None
        firing.react(table, seat, lambda perk, _: perk.on_build(overpaid))
    if built == PIECES:
        table.phase = Phase.OVER
        table.events.append(events.Won(seat))
    elif not table.free_pieces:
        table.phase = Phase.PLAY


def _attack(table: Table, attack: Attack) -> None:
    table.spend(table.turn, (attack.card,))
    table.events.append(events.Attacked(table.turn, attack))
    if attack.target == table.turn:
        _land(table, attack)
    else:
        table.attack, table.phase = attack, Phase.ANSWER
        table.past_attacks += (PastAttack(table.turns_played, table.turn, attack),)


def _answer(table: Table, blocked: bool) -> None:
    attack = table.attack
    assert attack is not None
    table.attack, table.phase = None, Phase.PLAY
    if not blocked:
        _land(table, attack)
        return
    police = table.setup.rules(attack.target).police_to_stop(attack.card)
    table.spend(attack.target, (Card.POLICE,) * police)
    table.events.append(events.Blocked(attack.target, attack, police))
    firing.credit(table, attack.target, lambda terms: terms.police_to_stop(attack.card))
    firing.react(table, attack.target, lambda perk, _: perk.on_block())


def _land(table: Table, attack: Attack) -> None:
    target = table.seats[attack.target]
    if isinstance(attack, Wreck):
        standing = tuple(piece for piece in target.built if piece != attack.piece)
        table.seats[attack.target] = Seat(target.playing, target.action, standing)
        table.events.append(events.Wrecked(attack.target, attack.piece))
        return
    thief, loot = table.turn, table.shuffled(target.action)
    if table.setup.rules(thief).robs_largest:
        loot = tuple(sorted(loot, key=lambda card: -MILLIONS.get(card, 0)))
        firing.credit(table, thief, lambda terms: terms.robs_largest)
    taken = in_order(loot[:ROBBER_TAKES])
    left = without(target.action, taken)
    table.hold(attack.target, Deck.ACTION, left)
    table.give(thief, Deck.ACTION, taken)
    table.sightings = sightings.after_robbery(table.sightings, thief, attack.target, taken, not left)
    table.events.append(events.Robbed(thief, attack.target, len(taken), taken))
