"""BLDR's choices before a game."""

import random
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.head_start import head_start
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS, SPEED_PLAY_REMOVES, Structure
from bldr_desktop.rules.game import Json
from bldr_desktop.views.bldr.house_rules.chooser import RuleSetChooser
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label
from bldr_desktop.views.widgets.toggle_row import ToggleRow

_ICON = QSize(32, 32)
_ANY = ""
_HANDS = {True: ("cards/7", "cards/8", "cards/9"), False: ("cards/back-playing",) * 3}


class BldrOptions(OptionsForm):
    def __init__(self, remembered: Json, services: Services, together: bool) -> None:
        super().__init__()
        self._presentation, self._together = services.presentation, together
        self._players: Sequence[Player] = ()
        self._choosers: dict[int, QComboBox] = {}
        self._buildings = _buildings_in(remembered)
        hands = {True: self.tr("Open hands"), False: self.tr("Hidden hands")}
        wanted = remembered.get("open_hands", together) is True
        self.hands = ToggleRow(self._presentation, hands, wanted, self._follow, _HANDS if together else None)
        self._hands_note = plain_label(role="muted", wrap=True)
        self.rule_sets = RuleSetChooser(remembered, services)
        self.rule_sets.changed.connect(self._follow)
        self._for_several = [*self.add_row(self.tr("Cards"), self.hands), self._hands_note]
        self.add_note(self._hands_note)
        self.add_row(self.tr("Rules"), self.rule_sets)

    @property
    def open_hands(self) -> bool:
        return self._is_shared() and self.hands.current

    def seat_widget(self, seat: int) -> QWidget:
        chooser = self._choosers[seat] = QComboBox(minimumContentsLength=8)
        chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        chooser.setAccessibleName(self.tr("Structure of player {number}").format(number=seat + 1))
        chooser.setIconSize(_ICON)
        art = self._presentation.art
        chooser.addItem(QIcon(art.pixmap("emblems/city", _ICON, 3)), self.tr("Any building"), _ANY)
        for structure in Structure:
            picture = QIcon(art.pixmap(f"structures/{structure}", _ICON, 3))
            chooser.addItem(picture, words.structure_name(structure), structure.value)
        chooser.setCurrentIndex(chooser.findData(self._buildings[seat]))
        chooser.activated.connect(partial(self._choose_building, seat))
        return chooser

    def set_players(self, players: Sequence[Player]) -> None:
        self._players = tuple(players)
        self._show()

    def options(self) -> Json:
        options, chosen = self.rule_sets.current.options(), self._buildings[: len(self._players)]
        if len(self._players) not in SPEED_PLAY_REMOVES:
            options.pop("speed", None)
        spare = random.sample([each.value for each in Structure if each not in chosen], len(chosen))
        options["structures"] = [name or other for name, other in zip(chosen, spare, strict=True)]
        perks = [head_start(player.help, self.rule_sets.current.exact_payment) for player in self._players]
        return options | ({"perks": perks} if any(perks) else {})

    def choices(self) -> Json:
        return {
            **self.rule_sets.current.options(),
            "buildings": self._buildings,
            "open_hands": self.hands.current,
        }

    def _is_shared(self) -> bool:
        return self._together or sum(player.bot is None for player in self._players) > 1

    def _choose_building(self, seat: int, index: int) -> None:
        """Whoever had the chosen building gets this seat's old one."""
        chosen = self._choosers[seat].itemData(index)
        if chosen != _ANY and chosen in self._buildings:
            self._buildings[self._buildings.index(chosen)] = self._buildings[seat]
        self._buildings[seat] = chosen
        for each, chooser in self._choosers.items():
            chooser.setCurrentIndex(chooser.findData(self._buildings[each]))

    def _follow(self) -> None:
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        for widget in self._for_several:
            widget.setVisible(self._is_shared())
        self._hands_note.setText(
            self.tr("Everyone’s cards lie face up, so you all watch and help. It is not rated.")
            if self.hands.current
            else self.tr("The others look away during your turn.")
        )


def _buildings_in(remembered: Json) -> list[str]:
    """Earlier releases remembered `structures` even if nobody chose any, so the printed order means none."""
    names = remembered.get("buildings", remembered.get("structures"))
    if not isinstance(names, list) or (
        "buildings" not in remembered and names == list(Structure)[: len(names)]
    ):
        names = []
    buildings = [_ANY] * SEAT_COUNTS[-1]
    for seat, name in enumerate(names[: len(buildings)]):
        if name in list(Structure) and name not in buildings:
            buildings[seat] = name
    return buildings
