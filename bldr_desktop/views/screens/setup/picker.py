"""Chooses who takes a seat: a person, a new one, or a rival."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.bots import LEVELS
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.seating import rival_player
from bldr_desktop.rivals import ladder
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.screens.setup.introductions import Introductions
from bldr_desktop.views.screens.setup.player_card import PlayerCard
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.page import scrolling
from bldr_desktop.views.widgets.screen import Services

_COLUMNS = 4


class SeatPicker(Dialog):
    chosen = Signal(object)
    """Carries the `Player`."""
    new_person_requested = Signal()

    def __init__(
        self, parent: QWidget, seat: int, table: Sequence[Player], about: Introductions, services: Services
    ) -> None:
        super().__init__(parent)
        self._seated, self._table, self._about, self._services = table[seat], table, about, services
        self.setWindowTitle(self.tr("Who plays seat {number}").format(number=seat + 1))
        add = Button(services.presentation, self.tr("New player"), self._add_person, "plus", "vacant")
        add.setAutoDefault(False)
        add.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        levels = [rival.id for rival in ladder(about.game)] or LEVELS
        people = [self._card(profile.player) for profile in services.profiles.roster.profiles]
        bots = [self._card(rival_player(level, seat)) for level in levels]
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP + 4)
        column.addLayout(_grid([*people, add]))
        column.addLayout(_grid(bots))
        column.addStretch()
        self.column.addWidget(scrolling(content))
        self.add_button(self.tr("Cancel")).clicked.connect(self.reject)
        self.resize_in_lines(58, 32 + 4 * (len(people) // _COLUMNS))
        next((card for card in (*people, *bots) if card.isChecked()), people[0]).setFocus()

    def _card(self, player: Player) -> PlayerCard:
        card = PlayerCard(self._services.presentation, partial(self._choose, player), bool(player.bot))
        card.introduce(self._about.of(player, self._table))
        card.setCheckable(True)
        card.setChecked((player.bot, player.profile) == (self._seated.bot, self._seated.profile))
        return card

    def _choose(self, player: Player) -> None:
        self.chosen.emit(player)
        self.accept()

    def _add_person(self) -> None:
        """The next dialog replaces this one: when two close at once, X11 leaves the window without focus."""
        self.accept()
        self.new_person_requested.emit()


def _grid(cards: Sequence[QWidget]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(GAP // 2)
    for column in range(_COLUMNS):
        grid.setColumnStretch(column, 1)
    for place, card in enumerate(cards):
        grid.addWidget(card, *divmod(place, _COLUMNS))
    return grid
