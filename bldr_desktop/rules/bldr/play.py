"""What each move does."""

from bldr_desktop.rules.bldr import events, sightings
from bldr_desktop.rules.bldr.cards import PIECES, POLICE_TO_STOP, ROBBER_TAKES, Card, Cards, Deck, in_order
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.exchange import reading_of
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
    Wreck,
)
from bldr_desktop.rules.bldr.state import PastAttack, Phase, Piles, Seat, State
from bldr_desktop.rules.chance import shuffled
from bldr_desktop.rules.game import IllegalMoveError


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The next state and what happened. Raises `IllegalMoveError`."""
    if reason := fault(state, move):
        raise IllegalMoveError(reason)
    table = _Table(state)
    match move:
        case Draw():
            table.draw(Deck.PLAYING, state.setup.draw)
            table.phase = Phase.PLAY
        case End():
            table.end_turn()
        case Exchange(cards):
            table.exchange(cards)
        case Take(piece):
            table.free_pieces -= 1
            table.build(piece, ())
        case Buy(piece, money):
            table.spend(state.turn, money)
            table.build(piece, money)
        case Rob() | Wreck():
            table.begin_attack(move)
        case Block() | Allow():
            table.answer(blocked=isinstance(move, Block))
        case Discard(card):
            table.spend(state.turn, (card,))
            table.events.append(events.Discarded(state.turn, card))
    return table.state(), tuple(table.events)


def _without(hand: Cards, cards: Cards) -> Cards:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


class _Table:
    """A working copy of a state, alive for one move."""

    def __init__(self, state: State) -> None:
        self.before = state
        self.counter = state.counter
        self.seats = list(state.seats)
        self.piles = {Deck.PLAYING: state.playing, Deck.ACTION: state.action}
        self.turn = state.turn
        self.phase = state.phase
        self.attack = state.attack
        self.free_pieces = state.free_pieces
        self.turns_played = state.turns_played
        self.sightings = state.sightings
        self.past_attacks = state.past_attacks
        self.events: list[Event] = []

    def state(self) -> State:
        playing, action = self.piles.values()
        return State(
            self.before.setup,
            self.before.seed,
            self.counter,
            tuple(self.seats),
            playing,
            action,
            self.turn,
            self.phase,
            self.attack,
            self.free_pieces,
            self.turns_played,
            self.sightings,
            self.before.opening,
            self.past_attacks,
        )

    def draw(self, deck: Deck, count: int) -> None:
        pile, discard = self.piles[deck].draw, self.piles[deck].discard
        if len(pile) < count and discard:
            pile, discard = pile + self._shuffled(in_order(discard)), ()
            self.events.append(events.Reshuffled(deck))
        drawn = pile[:count]
        self.piles[deck] = Piles(pile[count:], discard)
        self._hold(self.turn, deck, in_order(self._hand(self.turn, deck) + drawn))
        self.events.append(events.Drew(self.turn, deck, len(drawn), drawn))

    def spend(self, seat: int, cards: Cards) -> None:
        """Move cards of one deck from a hand to their discard pile."""
        deck = cards[0].deck
        self._hold(seat, deck, _without(self._hand(seat, deck), cards))
        self.piles[deck] = Piles(self.piles[deck].draw, cards[::-1] + self.piles[deck].discard)
        if self.sightings and deck is Deck.ACTION:
            self.sightings = sightings.after_playing(self.sightings, seat, cards)

    def exchange(self, cards: Cards) -> None:
        reading = reading_of(cards)
        self.spend(self.turn, cards)
        self.events.append(events.Exchanged(self.turn, cards, reading))
        reward = reading.reward
        if reward.pieces:
            self.free_pieces = min(reward.pieces, len(PIECES) - len(self.seats[self.turn].built))
            self.phase = Phase.TAKE
        else:
            self.draw(Deck.ACTION, reward.action_cards)

    def build(self, piece: int, money: Cards) -> None:
        seat = self.seats[self.turn]
        built = tuple(sorted((*seat.built, piece)))
        self.seats[self.turn] = Seat(seat.playing, seat.action, built)
        self.events.append(events.Built(self.turn, piece, money))
        if built == PIECES:
            self.phase = Phase.OVER
            self.events.append(events.Won(self.turn))
        elif not self.free_pieces:
            self.phase = Phase.PLAY

    def begin_attack(self, attack: Attack) -> None:
        self.spend(self.turn, (attack.card,))
        self.events.append(events.Attacked(self.turn, attack))
        if attack.target == self.turn:
            self._land(attack)
        else:
            self.attack, self.phase = attack, Phase.ANSWER
            self.past_attacks += (PastAttack(self.turns_played, self.turn, attack),)

    def answer(self, blocked: bool) -> None:
        attack = self.attack
        assert attack is not None
        self.attack, self.phase = None, Phase.PLAY
        if blocked:
            self.spend(attack.target, (Card.POLICE,) * POLICE_TO_STOP[attack.card])
            self.events.append(events.Blocked(attack.target, attack))
        else:
            self._land(attack)

    def end_turn(self) -> None:
        self.turn = (self.turn + 1) % len(self.seats)
        self.turns_played += 1
        self.phase = Phase.DRAW
        self.events.append(events.TurnBegan(self.turn))

    def _land(self, attack: Attack) -> None:
        target = self.seats[attack.target]
        if isinstance(attack, Wreck):
            standing = tuple(piece for piece in target.built if piece != attack.piece)
            self.seats[attack.target] = Seat(target.playing, target.action, standing)
            self.events.append(events.Wrecked(attack.target, attack.piece))
            return
        taken = in_order(self._shuffled(target.action)[:ROBBER_TAKES])
        left = _without(target.action, taken)
        self._hold(attack.target, Deck.ACTION, left)
        self._hold(self.turn, Deck.ACTION, in_order(self.seats[self.turn].action + taken))
        self.sightings = sightings.after_robbery(self.sightings, self.turn, attack.target, taken, not left)
        self.events.append(events.Robbed(self.turn, attack.target, len(taken), taken))

    def _shuffled(self, cards: Cards) -> Cards:
        self.counter += 1
        return shuffled(cards, self.before.seed, self.counter - 1)

    def _hand(self, seat: int, deck: Deck) -> Cards:
        return self.seats[seat].playing if deck is Deck.PLAYING else self.seats[seat].action

    def _hold(self, seat: int, deck: Deck, hand: Cards) -> None:
        old = self.seats[seat]
        playing, action = (hand, old.action) if deck is Deck.PLAYING else (old.playing, hand)
        self.seats[seat] = Seat(playing, action, old.built)
