"""Block Rush for the shared screens. Its own screens are imported when they are first asked for."""

from typing import Any

from PySide6.QtCore import QLocale, QObject, QRectF
from PySide6.QtGui import QPainter

from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.model.stage import Stage
from bldr_desktop.model.thinker import Thinker
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.record import Playthrough
from bldr_desktop.views.front import Activity, OptionsForm
from bldr_desktop.views.presentation import Presentation
from bldr_desktop.views.table import Table


class BlockRushFront(QObject):
    key = "block-rush"
    cover = "scene/cover-block-rush"
    has_practice = True
    has_review = False

    def title(self) -> str:
        return "Block Rush"

    def blurb(self) -> str:
        return self.tr("Copy the pictured structures with ten wooden blocks before the timer runs out.")

    def options_form(self, remembered: Json, presentation: Presentation) -> OptionsForm:
        from bldr_desktop.views.block_rush.options import RushOptions

        return RushOptions(remembered)

    def table(self, stage: Stage, presentation: Presentation) -> Table:
        from bldr_desktop.views.block_rush.table import RushTable

        return RushTable(stage, presentation)

    def paint_thumbnail(self, painter: QPainter, rect: QRectF, view: Any, presentation: Presentation) -> None:
        from bldr_desktop.views.block_rush.pictures import paint_thumbnail

        paint_thumbnail(painter, rect, view, presentation)

    def paint_result(
        self, painter: QPainter, rect: QRectF, view: Any, seat: int, presentation: Presentation
    ) -> None:
        from bldr_desktop.views.block_rush.pictures import paint_result

        paint_result(painter, rect, view, seat, presentation)

    def standing(self, progress: int) -> str:
        return self.tr("%n point(s)", "", progress)

    def feat_title(self) -> str:
        return self.tr("Best turn")

    def feat_text(self, notation: str) -> str:
        return QLocale().createSeparatedList([card_name(key) for key in notation.split()])

    def keys(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Space or Enter"), self.tr("Roll, start or resume; pick up or set down a block")),
            ("1 … 9, 0", self.tr("Pick up that block, from the tray or the table")),
            (self.tr("Arrow keys"), self.tr("Choose a block, while none is held")),
            ("← →", self.tr("Move the held block one step; three with Shift")),
            ("↑, R", self.tr("Turn the held block")),
            ("↓", self.tr("Set the held block down")),
            (self.tr("Esc or Delete"), self.tr("Put the held block back in the tray")),
            ("C", self.tr("Clear the table")),
            ("D", self.tr("Describe the card to a screen reader")),
            ("X", self.tr("Reject the card, in the expert variant")),
            ("P", self.tr("Pause or resume")),
            ("S", self.tr("Skip the bots’ turns")),
        ]

    def tutorial(self, thinker: Thinker, presentation: Presentation) -> Activity:
        from bldr_desktop.views.block_rush.tutorial import RushTutorial

        return RushTutorial(thinker, presentation)

    def practice(self, presentation: Presentation) -> Activity:
        from bldr_desktop.views.block_rush.practice import Practice

        return Practice(presentation)

    def review(self, playthrough: Playthrough, thinker: Thinker, presentation: Presentation) -> None:
        return None
