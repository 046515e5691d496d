"""BLDR's choices on the set-up screen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.house_rules_words import refusal_text
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS, SPEED_PLAY_REMOVES, Structure
from bldr_desktop.rules.bldr.house_rules import HouseRules, read_house_rules
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.game import Json
from bldr_desktop.views.bldr.house_rules.chooser import RuleSetChooser
from bldr_desktop.views.game_ui import OptionsForm
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label

_ICON = QSize(32, 32)


class BldrOptions(OptionsForm):
    def __init__(self, remembered: Json, services: Services) -> None:
        super().__init__()
        self._players = SEAT_COUNTS[-1]
        names = remembered.get("structures")
        known = (
            [Structure(name) for name in names if name in list(Structure)] if isinstance(names, list) else []
        )
        self._order = list(dict.fromkeys([*known, *Structure]))
        self._choosers = [self._chooser(seat, services.presentation) for seat in range(SEAT_COUNTS[-1])]
        self._show_order()
        self.speed = QCheckBox(self.tr("Speed play"))
        self.speed.setChecked(remembered.get("speed") is True)
        self.exact = QCheckBox(self.tr("Exact payment"))
        self.exact.setChecked(remembered.get("exact_payment") is True)
        self.rule_sets = RuleSetChooser(_house_rules_in(remembered), services)
        self.rule_sets.changed.connect(self._follow_rule_set)
        self._exact_note = plain_label(role="muted", wrap=True)
        speed_note = self.tr("Fewer robbers and wrecking balls. For three or four players.")
        self.speed.setAccessibleDescription(speed_note)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(GAP // 3)
        grid.setHorizontalSpacing(GAP)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.rule_sets, 0, 0, 1, 2)
        grid.addWidget(self.speed, 1, 0)
        grid.addWidget(plain_label(speed_note, "muted", wrap=True), 1, 1)
        grid.addWidget(self.exact, 2, 0)
        grid.addWidget(self._exact_note, 2, 1)
        self._offer_exact_payment()

    def seat_widget(self, seat: int) -> QWidget:
        return self._choosers[seat]

    def set_players(self, players: Sequence[Player]) -> None:
        self._players = len(players)
        self.speed.setEnabled(self._players in SPEED_PLAY_REMOVES)

    def options(self) -> Json:
        return {
            **self.rule_sets.current.rules.options(),
            "speed": self._players in SPEED_PLAY_REMOVES and self.speed.isChecked(),
            "exact_payment": self.exact.isChecked(),
            "structures": [structure.value for structure in self._order[: self._players]],
        }

    def _follow_rule_set(self, before: RuleSet) -> None:
        """A box that neither set speaks of stays as the player left it."""
        now = self.rule_sets.current
        if now != before:
            self.speed.setChecked(now.speed or (self.speed.isChecked() and not before.speed))
            self.exact.setChecked(now.exact_payment or (self.exact.isChecked() and not before.exact_payment))
        self._offer_exact_payment()

    def _offer_exact_payment(self) -> None:
        refusal = refusal_text(self.rule_sets.current.rules, exact_payment=True)
        self.exact.setEnabled(not refusal)
        self.exact.setChecked(self.exact.isChecked() and not refusal)
        self._exact_note.setText(
            self.tr("These prices cannot all be paid exactly.")
            if refusal
            else self.tr("Money must add up to the very price of a piece.")
        )
        self.exact.setAccessibleDescription(self._exact_note.text())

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


def _house_rules_in(remembered: Json) -> HouseRules:
    try:
        return read_house_rules(remembered)
    except ValueError:
        return HouseRules()
