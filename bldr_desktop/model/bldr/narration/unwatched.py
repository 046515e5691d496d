"""What people at one screen miss while they look away from a hidden hand."""

from attrs import frozen

from bldr_desktop.model.bldr.narration.log import is_routine
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.rules.bldr.events import Event, events_for


@frozen
class MissedMoves:
    built: list[set[int]]
    """Each seat's pieces before the first of them."""
    events: list[Event]
    """As everyone may know them."""


class Unwatched:
    def __init__(self, source: GameSource) -> None:
        self._source = source
        self._moves: dict[int, MissedMoves] = {}

    def follow(self, before: Frame, frame: Frame) -> MissedMoves | None:
        """When a move puts the hand away, what was done with it in sight, unless that was only a draw."""
        source = self._source
        people = sum(player.played_by is None for player in source.players)
        if not source.is_live or people < 2 or source.record.open_hands:
            return None
        if not frame.events:
            self._moves = {number: move for number, move in self._moves.items() if number <= frame.number}
        elif frame.viewer is None and self._moves:
            moves, self._moves = list(self._moves.values()), {}
            return MissedMoves(moves[0].built, [event for move in moves for event in move.events])
        elif frame.viewer is not None and not all(map(is_routine, frame.events)):
            built = [set(seat.built) for seat in before.view.seats]
            self._moves[frame.number] = MissedMoves(built, list(events_for(frame.events, None)))
        return None
