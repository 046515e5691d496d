"""Block Rush's choices on the set-up screen."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush import words
from bldr_desktop.rules.block_rush.setup import SEAT_COUNTS, Pace, Variant
from bldr_desktop.rules.game import Json
from bldr_desktop.views.block_rush.decks.chooser import DeckChooser
from bldr_desktop.views.game_ui import OptionsForm
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label, tooltip


class SeatChoices(QWidget):
    def __init__(self, pace: object, beginner: object, parent: QWidget) -> None:
        super().__init__(parent)
        self.pace = QComboBox()
        for choice in Pace:
            self.pace.addItem(words.pace_name(choice), choice.value)
        self.pace.setCurrentIndex(max(0, self.pace.findData(str(pace))))
        self.pace.setAccessibleName(self.tr("Pace"))
        self.pace.setToolTip(tooltip(self.tr("More time for children, and for anyone who wants it.")))
        self.beginner = QCheckBox(self.tr("Beginner"))
        self.beginner.setChecked(beginner is True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.pace)
        row.addWidget(self.beginner)
        self.hide()


class RushOptions(OptionsForm):
    def __init__(self, remembered: Json, services: Services) -> None:
        super().__init__()
        self._players: Sequence[Player] = ()
        self._seats = [
            SeatChoices(_entry(remembered, "paces", seat), _entry(remembered, "beginners", seat), self)
            for seat in range(max(SEAT_COUNTS))
        ]
        self.variant, self.first = QComboBox(), QComboBox()
        self.variant.addItem(self.tr("Standard"), Variant.STANDARD.value)
        self.variant.addItem(self.tr("Expert"), Variant.EXPERT.value)
        self.variant.addItem(self.tr("Novice"), Variant.NOVICE.value)
        self.variant.setCurrentIndex(max(0, self.variant.findData(str(remembered.get("variant")))))
        first = remembered.get("first")
        self._remembered_first = first if type(first) is int else 0
        self._explanation = plain_label(role="muted", wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        questions = (
            (self.tr("Who is the youngest? They start."), self.first),
            (self.tr("Variant"), self.variant),
        )
        for row, (question, box) in enumerate(questions):
            label = plain_label(question, wrap=True)
            label.setBuddy(box)
            box.setAccessibleName(question)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(12)
            grid.addWidget(label, row, 0)
            grid.addWidget(box, row, 1)
        grid.addWidget(self._explanation, 2, 0, 1, 2)
        self.deck = DeckChooser(remembered.get("deck"), services)
        self.deck.changed.connect(self._offer_variants)
        grid.addWidget(plain_label(self.deck.box.accessibleName()), 3, 0)
        grid.addWidget(self.deck, 3, 1)
        self.variant.currentIndexChanged.connect(self._follow_variant)
        self._follow_variant()

    def seat_widget(self, seat: int) -> QWidget:
        self._seats[seat].setParent(None)
        return self._seats[seat]

    def set_players(self, players: Sequence[Player]) -> None:
        first = self.first.currentIndex() if self._players else self._remembered_first
        self._players = tuple(players)
        with QSignalBlocker(self.first):
            self.first.clear()
            self.first.addItems([player.name for player in players])
        self.first.setCurrentIndex(first if 0 <= first < len(players) else 0)
        self.first.setEnabled(len(players) > 1)
        self._offer_variants()
        for seat, player in zip(self._seats, players, strict=False):
            seat.pace.setEnabled(player.bot is None)

    def set_personal(self, seat: int, own: Json) -> None:
        box = self._seats[seat].pace
        box.setCurrentIndex(box.findData(own["paces"]))

    def options(self) -> Json:
        seats = list(zip(self._seats, self._players, strict=False))
        return {
            "variant": self.variant.currentData(),
            "first": self.first.currentIndex(),
            "paces": [pace.value for pace in self._paces()],
            "beginners": [seat.beginner.isChecked() for seat, _ in seats],
            **self.deck.options(),
        }

    def _offer_variants(self) -> None:
        choices = self.variant.model()
        assert isinstance(choices, QStandardItemModel)
        possible = {Variant.EXPERT: len(self._players) > 1, Variant.NOVICE: self.deck.has_both_stacks}
        for variant, is_possible in possible.items():
            row = self.variant.findData(variant.value)
            choices.item(row).setEnabled(is_possible)
            if not is_possible and self.variant.currentIndex() == row:
                self.variant.setCurrentIndex(0)

    def _paces(self) -> list[Pace]:
        seats = zip(self._seats, self._players, strict=False)
        return [Pace.NORMAL if player.bot else Pace(seat.pace.currentData()) for seat, player in seats]

    def _follow_variant(self) -> None:
        variant = Variant(self.variant.currentData())
        explanations = {
            Variant.STANDARD: self.tr("Each finished card scores the 1, 2 or 3 points that it shows."),
            Variant.EXPERT: self.tr(
                "You may reject a card. The next player takes a point, but has to build it."
            ),
            Variant.NOVICE: self.tr(
                "Beginners build the blue cards and the others the red. Each card scores 1."
            ),
        }
        self._explanation.setText(explanations[variant])
        for seat in self._seats:
            seat.beginner.setVisible(variant is Variant.NOVICE)


def _entry(remembered: Json, key: str, seat: int) -> object:
    entries = remembered.get(key)
    return entries[seat] if isinstance(entries, list | tuple) and seat < len(entries) else None
