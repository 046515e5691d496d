"""BLDR's public surface. The insides of states, views and events are private."""

from bldr_desktop.rules.bldr.deal import new_game
from bldr_desktop.rules.bldr.legal import legal_moves
from bldr_desktop.rules.bldr.moves import parse_move
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.position import from_position, to_position
from bldr_desktop.rules.bldr.seat_view import view
from bldr_desktop.rules.game import IllegalMoveError

__all__ = [
    "IllegalMoveError",
    "apply",
    "from_position",
    "legal_moves",
    "new_game",
    "parse_move",
    "to_position",
    "view",
]
