"""What one seat may know."""

from attrs import frozen

from bldr_desktop.rules.bldr.cards import PIECES, Cards
from bldr_desktop.rules.bldr.exchange import Valid, Verdict
from bldr_desktop.rules.bldr.legal import legal_moves
from bldr_desktop.rules.bldr.moves import Attack, Move
from bldr_desktop.rules.bldr.perk_use import is_ready, sale_at, uses_left
from bldr_desktop.rules.bldr.perks.perk import Moment, Perk
from bldr_desktop.rules.bldr.seat_rules import SeatRules
from bldr_desktop.rules.bldr.setup import Setup
from bldr_desktop.rules.bldr.state import UNUSED, Opening, PastAttack, Phase, State, Usage
from bldr_desktop.rules.fields import whole_number


@frozen
class SeatView:
    playing_count: int
    action_count: int
    built: tuple[int, ...]
    playing: Cards
    """The cards of this hand that the viewer knows: all of their own, and none of another's."""
    action: Cards
    """Likewise, but with the cards that the viewer has learned of through robberies."""

    @property
    def unbuilt(self) -> tuple[int, ...]:
        return tuple(piece for piece in PIECES if piece not in self.built)


@frozen
class View:
    game_key = "bldr"

    setup: Setup
    seat: int | None
    """The viewer; `None` for someone who sees no hand."""
    seats: tuple[SeatView, ...]
    playing_pile: int
    action_pile: int
    playing_discard: Cards
    action_discard: Cards
    turn: int
    to_move: int
    phase: Phase
    attack: Attack | None
    free_pieces: int
    turns_played: int
    opening: Opening
    legal_moves: tuple[Move, ...]
    """Empty unless the viewer must act."""
    past_attacks: tuple[PastAttack, ...] = ()
    usage: Usage = UNUSED
    playing_top: Cards = ()
    """The top cards of the playing pile, if a perk shows them to the viewer."""

    @property
    def rules(self) -> SeatRules:
        """The viewer's."""
        return self.setup.rules(self.seat)

    @property
    def moment(self) -> Moment:
        """What the viewer's perks go by."""
        own, discards = self.own, (self.playing_discard, self.action_discard)
        return Moment(self.rules, self.round, own.playing, own.action, *discards, self.playing_top)

    @property
    def own(self) -> SeatView:
        """The viewer's seat; empty when there is no viewer."""
        return _NOBODY if self.seat is None else self.seats[self.seat]

    @property
    def round(self) -> int:
        return self.turns_played // len(self.seats) + 1

    @property
    def winner(self) -> int | None:
        return self.turn if self.phase is Phase.OVER else None

    @property
    def action_cards_left(self) -> int:
        """The most that an exchange can pay now."""
        return self.action_pile + len(self.action_discard)

    def judge(self, cards: Cards) -> Verdict:
        """As `SeatRules.judge`, but with what the cards would pay the viewer at this point of the turn."""
        verdict = self.rules.judge(cards)
        if not (self.rules.perks and isinstance(verdict, Valid)):
            return verdict
        usage = self.usage if self.seat == self.turn else UNUSED
        return self.rules.payout(cards, sale_at(usage, self.own.playing))[0]

    def is_ready(self, seat: int, perk: Perk) -> bool:
        """Whether that seat's perk can still act in this turn."""
        return is_ready(self, seat, perk)

    def uses_left(self, seat: int, perk: Perk) -> int | None:
        """In this game; `None` for a perk that has no such limit."""
        return uses_left(self.usage, seat, perk)


_NOBODY = SeatView(0, 0, (), (), ())


def view(state: State, seat: int | None) -> View:
    return _view(state, seat, all_open=False)


def open_view(state: State, seat: int | None) -> View:
    return _view(state, seat, all_open=True)


def _view(state: State, viewer: int | None, all_open: bool) -> View:
    to_move = state.to_move
    if viewer is not to_move and viewer is not None:
        whole_number(viewer, "the seat", range(len(state.seats)))
    seats = []
    for index, seat in enumerate(state.seats):
        if all_open or index == viewer:
            playing, action = seat.playing, seat.action
        else:
            playing, action = (), _sighted(state, viewer, index) if state.sightings else ()
        seats.append(SeatView(len(seat.playing), len(seat.action), seat.built, playing, action))
    return View(
        state.setup,
        viewer,
        tuple(seats),
        len(state.playing.draw),
        len(state.action.draw),
        state.playing.discard,
        state.action.discard,
        state.turn,
        to_move,
        state.phase,
        state.attack,
        state.free_pieces,
        state.turns_played,
        state.opening,
        legal_moves(state) if viewer == to_move else (),
        state.past_attacks,
        state.usage,
        state.playing.draw[: state.setup.rules(viewer).cards_seen],
    )


def _sighted(state: State, viewer: int | None, holder: int) -> Cards:
    return tuple([seen.card for seen in state.sightings if seen.observer == viewer and seen.holder == holder])
