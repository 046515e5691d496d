"""What people at one screen missed while they looked away from a hidden hand."""

from attrs import Factory, define

from bldr_desktop.model.bldr.narration.log import is_routine
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.rules.bldr.events import Event, events_for
from bldr_desktop.rules.bldr.seat_view import View


@define
class Unwatched:
    """The moves made with a hand in sight, as everyone may know them, to be acted out at the hand-over."""

    events: list[Event] = Factory(list)
    built: list[set[int]] = Factory(list)
    """Each seat's pieces before the first of them."""

    def note(self, frame: Frame, before: View) -> None:
        if not self.events:
            self.built = [set(seat.built) for seat in before.seats]
        if not all(map(is_routine, frame.events)):
            self.events += events_for(frame.events, None)
