"""A season's game, in which nothing is taken back once it has shown the player anything."""

from bldr_desktop.match.undo import undo, undo_point
from bldr_desktop.model.play.session import Session


class SeasonSession(Session):
    @property
    def can_undo(self) -> bool:
        point = undo_point(self.match, self._automatic, self._opened_at)
        return point is not None and not undo(self.match.amended(assisted=False), point).record.assisted

    def undo(self) -> None:
        if self.can_undo:
            super().undo()
