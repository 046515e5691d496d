"""Chooses who takes a seat: a person, a new one, or a rival."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.bots import LEVELS
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.seating import rival_player
from bldr_desktop.rivals import ladder
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.screens.setup.introductions import Introductions
from bldr_desktop.views.screens.setup.player_card import PlayerCard
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.page import scrolling
from bldr_desktop.views.widgets.screen import Services

_COLUMNS = 4


class _Picker(Dialog):
    chosen = Signal(object)
    """Carries the `Player`."""

    def __init__(
        self, parent: QWidget, table: Sequence[Player], about: Introductions, presentation: Presentation
    ) -> None:
        super().__init__(parent)
        self._table, self._about, self._presentation = table, about, presentation

    def _lay_out(self, first: Sequence[QAbstractButton], seat: int) -> None:
        """`first` go above the rivals. Whoever has the seat now is marked."""
        levels = [rival.id for rival in ladder(self._about.game)] or LEVELS
        bots = [self._card(rival_player(level, seat), seat) for level in levels]
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP + 4)
        column.addLayout(_grid(first))
        column.addLayout(_grid(bots))
        column.addStretch()
        self.column.addWidget(scrolling(content))
        self.add_button(self.tr("Cancel")).clicked.connect(self.reject)
        self.resize_in_lines(58, 32 + 4 * ((len(first) - 1) // _COLUMNS))
        next((card for card in (*first, *bots) if card.isChecked()), first[0]).setFocus()

    def _card(self, player: Player, seat: int) -> PlayerCard:
        card = PlayerCard(self._presentation, partial(self._choose, player), bool(player.bot))
        card.introduce(self._about.of(player, self._table))
        card.setCheckable(True)
        seated = [(each.bot, each.profile) for each in self._table[seat : seat + 1]]
        card.setChecked((player.bot, player.profile) in seated)
        return card

    def _choose(self, player: Player | None) -> None:
        self.chosen.emit(player)
        self.accept()


class SeatPicker(_Picker):
    new_person_requested = Signal()

    def __init__(
        self, parent: QWidget, seat: int, table: Sequence[Player], about: Introductions, services: Services
    ) -> None:
        super().__init__(parent, table, about, services.presentation)
        self.setWindowTitle(self.tr("Who plays seat {number}").format(number=seat + 1))
        add = Button(services.presentation, self.tr("New player"), self._add_person, "plus", "vacant")
        add.setAutoDefault(False)
        add.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        people = [self._card(profile.player, seat) for profile in services.profiles.roster.profiles]
        self._lay_out([*people, add], seat)

    def _add_person(self) -> None:
        """The next dialog replaces this one: when two close at once, X11 leaves the window without focus."""
        self.accept()
        self.new_person_requested.emit()


class RivalPicker(_Picker):
    """For the seat after the people's. `chosen` carries `None` for the button that says `without`."""

    def __init__(
        self,
        parent: QWidget,
        table: Sequence[Player],
        about: Introductions,
        presentation: Presentation,
        without: str,
    ) -> None:
        super().__init__(parent, table, about, presentation)
        self.setWindowTitle(self.tr("Choose a rival"))
        nobody = Button(presentation, without, partial(self._choose, None))
        nobody.setAutoDefault(False)
        self._lay_out([nobody], sum(player.bot is None for player in table))


def _grid(cards: Sequence[QWidget]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(GAP // 2)
    for column in range(_COLUMNS):
        grid.setColumnStretch(column, 1)
    for place, card in enumerate(cards):
        grid.addWidget(card, *divmod(place, _COLUMNS))
    return grid
