"""A game's own choices, on the New game screen and in Play together."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.seating import new_seed
from bldr_desktop.rules.game import Json
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.text import plain_label


class OptionsForm(QWidget):
    """The widget itself holds the choices for the whole table, as named rows."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(GAP)
        self._grid.setVerticalSpacing(GAP // 2)
        self._grid.setColumnStretch(1, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(self._grid)
        column.addStretch()

    @property
    def open_hands(self) -> bool:
        return False

    def seat_widget(self, seat: int) -> QWidget | None:
        """Any choices for one seat, which the New game screen puts under that seat. Asked for once."""
        return None

    def set_players(self, players: Sequence[Player]) -> None:
        """Called at first, and whenever a seat is added, removed or changed."""

    def rivals_needed(self, people: Sequence[Player]) -> tuple[str, ...]:
        """If the choices cannot be played without rivals, those who suit these people."""
        return ()

    def options(self) -> Json:
        """Always valid for `Game.setup` with the players last set."""
        return {}

    def choices(self) -> Json:
        """What to remember for the next game."""
        return self.options()

    def new_match(self, game: str, players: Sequence[Player]) -> Match:
        return Match.new(game, players, self.options(), new_seed()).amended(open_hands=self.open_hands)

    def add_row(self, name: str, *widgets: QWidget) -> list[QWidget]:
        """Returns all that it added, so that the row can be hidden."""
        label, row, number = plain_label(name, "field name"), QHBoxLayout(), self._grid.rowCount()
        row.setSpacing(GAP)
        for widget in widgets:
            row.addWidget(widget)
        row.addStretch()
        self._grid.addWidget(label, number, 0, Qt.AlignmentFlag.AlignTop)
        self._grid.addLayout(row, number, 1)
        return [label, *widgets]

    def add_note(self, note: QLabel) -> None:
        """It explains the row above."""
        self._grid.addWidget(note, self._grid.rowCount(), 1)
