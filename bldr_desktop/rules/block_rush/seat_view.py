"""What a seat may know: everything but the order of the stacks and the rolls to come."""

from attrs import fields, frozen

from bldr_desktop.rules.block_rush.moves import Move
from bldr_desktop.rules.block_rush.play import legal_moves
from bldr_desktop.rules.block_rush.state import PublicState, State
from bldr_desktop.rules.fields import whole_number


@frozen(kw_only=True)
class View(PublicState):
    game_key = "block-rush"

    seat: int | None
    stack_sizes: tuple[int, ...]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return legal_moves(self) if self.seat == self.to_move else ()


def view(state: State, seat: int | None) -> View:
    if seat is not None:
        whole_number(seat, "the seat", range(state.setup.players))
    in_the_open = {field.name: getattr(state, field.name) for field in fields(PublicState)}
    return View(seat=seat, stack_sizes=tuple(map(len, state.stacks)), **in_the_open)
