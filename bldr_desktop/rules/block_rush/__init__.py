"""The rules of Block Rush: copy pictured structures with ten blocks before the timer runs out."""

from bldr_desktop.rules.block_rush.moves import Move, parse_move
from bldr_desktop.rules.block_rush.play import apply, legal_moves, new_game
from bldr_desktop.rules.block_rush.seat_view import View, view
from bldr_desktop.rules.block_rush.state import State
from bldr_desktop.rules.game import IllegalMoveError

__all__ = [
    "IllegalMoveError",
    "Move",
    "State",
    "View",
    "apply",
    "legal_moves",
    "new_game",
    "parse_move",
    "view",
]
