"""Every perk, with those that the player has not met yet face down."""

import math
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from bldr_desktop.career.season.state import Earnings
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season.canvas import TOP, Canvas, inset
from bldr_desktop.views.bldr.season.perk_card import paint_perk_card
from bldr_desktop.views.bldr.season.scene import Scene
from bldr_desktop.views.bldr.season.tokens import PaintedButton
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.screen import Screen
from bldr_desktop.views.widgets.tab_order import set_first_focus

_COLUMNS, _CELL = 11, 69


class CollectionScreen(Screen):
    def __init__(self, presentation: Presentation, run: SeasonRun) -> None:
        super().__init__(presentation)
        self._run = run

    def caption(self) -> str:
        return self.tr("Collection")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Back):
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def _build(self) -> QWidget:
        scene = CollectionScene(self.presentation, self._run)
        scene.corner_button(8, self.tr("Back"), self.back_requested.emit, "back")
        return scene


class CollectionScene(Scene):
    def __init__(self, presentation: Presentation, run: SeasonRun) -> None:
        super().__init__(presentation)
        self._plan, self._seasons = run.plan, run.seasons
        self._met, self._won_with = run.seasons.perks_met, run.seasons.perks_won_with
        sold = [perk for perk in run.plan.rarities if perk in PERKS]
        self._perks = [*sold, *(perk for perk in PERKS if perk not in sold)]
        count = self.tr("Perks met: {met} of {total}").format(
            met=len(self._met & PERKS.keys()), total=len(PERKS)
        )
        self.draw(
            (62, 6, 900, 46),
            lambda canvas: canvas.text(count, (0, 0, 900, 46), 28, canvas.theme.on_table, True),
            count,
        )
        self._group = QButtonGroup(self)
        pitch = min(78, 470 / math.ceil(len(self._perks) / _COLUMNS))
        for place, perk in enumerate(self._perks):
            row, column = divmod(place, _COLUMNS)
            button = PaintedButton(self, partial(self._paint_badge, perk))
            button.setCheckable(True)
            is_met = perk in self._met
            button.setAccessibleName(perk_name(perk) if is_met else self.tr("Not met yet"))
            button.setAccessibleDescription(
                f"{perk_text(PERKS[perk])}\n{self._history(perk)}" if is_met else ""
            )
            self._group.addButton(
                self.put(button, (12 + column * _CELL, 62 + row * pitch, _CELL, _CELL)), place
            )
        first = self._group.button(
            next((place for place, perk in enumerate(self._perks) if perk in self._met), 0)
        )
        first.setChecked(True)
        set_first_focus(self, first)
        self._detail = self.draw((786, 62, 226, 466), self._paint_detail)
        self._group.idToggled.connect(lambda: self._detail.update())

    def _history(self, perk: str) -> str:
        earned = sum(
            (each.season.earnings.get(perk, Earnings()) for each in self._seasons.records), Earnings()
        )
        won = self.tr("You have won a season with it.") if perk in self._won_with else ""
        return "\n\n".join(filter(None, (words.earnings_text(earned) if earned.times else "", won)))

    def _paint_badge(self, perk: str, canvas: Canvas, button: PaintedButton) -> None:
        box = inset((0, 0, _CELL, _CELL), 3 if button.underMouse() else 6)
        if button.isChecked():
            canvas.plate((0, 0, _CELL, _CELL), None, canvas.theme.highlight)
        if perk in self._met:
            canvas.perk(perk, box)
        else:
            canvas.art(f"perks/{perk}", box, canvas.theme.on_table, 0.2)
            canvas.text("?", box, 26, canvas.theme.on_table, bold=True)
        if perk in self._won_with:
            canvas.art("season/crown", (0, 0, 27, 27))

    def _paint_detail(self, canvas: Canvas) -> None:
        perk, box = self._perks[self._group.checkedId()], (0, 0, 226, 310)
        if perk in self._met:
            paint_perk_card(canvas, PERKS[perk], self._plan, box)
            canvas.text(self._history(perk), (0, 318, 226, 148), 15, canvas.theme.on_table, align=TOP)
        else:
            canvas.card(box)
            canvas.text("?", (0, 30, 226, 150), 100, canvas.theme.muted, bold=True)
            canvas.text(self.tr("Not met yet"), (12, 190, 202, 60), 19, bold=True)
