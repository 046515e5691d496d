"""BLDR's choices on the set-up screen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS, SPEED_PLAY_REMOVES, Structure
from bldr_desktop.rules.game import Json
from bldr_desktop.views.game_ui import OptionsForm
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.text import plain_label

_ICON = QSize(32, 32)


class BldrOptions(OptionsForm):
    def __init__(self, remembered: Json, presentation: Presentation) -> None:
        super().__init__()
        self._players = SEAT_COUNTS[-1]
        names = remembered.get("structures")
        known = (
            [Structure(name) for name in names if name in list(Structure)] if isinstance(names, list) else []
        )
        self._order = list(dict.fromkeys([*known, *Structure]))
        self._choosers = [self._chooser(seat, presentation) for seat in range(SEAT_COUNTS[-1])]
        self._show_order()
        self.speed = QCheckBox(self.tr("Speed play"))
        self.speed.setChecked(remembered.get("speed") is True)
        self.exact = QCheckBox(self.tr("Exact payment"))
        self.exact.setChecked(remembered.get("exact_payment") is True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for box, text in (
            (self.speed, self.tr("Fewer robbers and wrecking balls. For three or four players.")),
            (self.exact, self.tr("Money must add up to the very price of a piece.")),
        ):
            box.setAccessibleDescription(text)
            layout.addWidget(box)
            layout.addWidget(plain_label(text, "muted", wrap=True))

    def seat_widget(self, seat: int) -> QWidget:
        return self._choosers[seat]

    def set_players(self, players: Sequence[Player]) -> None:
        self._players = len(players)
        self.speed.setEnabled(self._players in SPEED_PLAY_REMOVES)

    def options(self) -> Json:
        return {
            "speed": self._players in SPEED_PLAY_REMOVES and self.speed.isChecked(),
            "exact_payment": self.exact.isChecked(),
            "structures": [structure.value for structure in self._order[: self._players]],
        }

    def _chooser(self, seat: int, presentation: Presentation) -> QComboBox:
        chooser = QComboBox()
        chooser.setAccessibleName(self.tr("Structure of player {number}").format(number=seat + 1))
        chooser.setIconSize(_ICON)
        for structure in Structure:
            picture = presentation.art.pixmap(f"structures/{structure}", _ICON, 3)
            chooser.addItem(QIcon(picture), words.structure_name(structure))
        chooser.currentIndexChanged.connect(self._swap)
        return chooser

    def _swap(self, index: int) -> None:
        """Whoever had the chosen structure gets the chooser's old one."""
        if isinstance(chooser := self.sender(), QComboBox):
            seat, other = self._choosers.index(chooser), self._order.index(list(Structure)[index])
            self._order[seat], self._order[other] = self._order[other], self._order[seat]
            self._show_order()

    def _show_order(self) -> None:
        for chooser, structure in zip(self._choosers, self._order, strict=False):
            chooser.blockSignals(True)
            chooser.setCurrentIndex(list(Structure).index(structure))
            chooser.blockSignals(False)
