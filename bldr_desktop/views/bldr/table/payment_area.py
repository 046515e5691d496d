"""Money that is laid out for a piece. It lies on the stage, with its running total."""

from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import card_handling, words
from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToSeat
from bldr_desktop.views.bldr.table.buttons import GlassButton
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.zone import BUTTON_HEIGHT, VERDICT_HEIGHT, laid_out_slots


class PaymentArea(DropArea):
    shows_marks = True

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.card_list = model.arrangement.payment
        self.confirm = TableButton(self, primary=True)
        self.confirm.clicked.connect(partial(card_handling.buy, model))
        self.cancel = GlassButton(paint, self, picture="close")
        self.cancel.setAccessibleName(self.tr("Take the money back"))
        self.cancel.setToolTip(self.cancel.accessibleName())
        self.cancel.clicked.connect(partial(card_handling.clear_payment, model))

    @property
    def judgement(self) -> Judgement | None:
        return self.preview.judgement if self.preview else self.model.payment_judgement()

    def target(self) -> Target:
        return ToSeat(self.model.home)

    def idle_text(self) -> str:
        return str(self.judgement)

    def enter(self) -> None:
        if self.model.arrangement.selection:
            self.click()
        else:
            card_handling.buy(self.model)

    def slots(self, count: int) -> list[QRectF]:
        return laid_out_slots(self.paint, self.rect(), count)

    def state(self) -> object:
        return self.judgement

    def refresh(self) -> None:
        judgement, px = self.model.payment_judgement(), self.paint.px
        if judgement is None:
            # Hidden widgets stay in the accessibility tree, where the next player could read them.
            self.describe("")
            self.confirm.setText("")
            self.confirm.setAccessibleDescription("")
            return
        buy = self.tr("Buy piece {piece}").format(piece=self.model.arrangement.paying_for)
        self.describe(words.in_a_row([buy, str(judgement)]))
        self.confirm.setText(self.tr("Buy anyway") if judgement.tone is Tone.WARNING else buy)
        self.confirm.setEnabled(judgement.is_complete)
        self.confirm.setAccessibleDescription(str(judgement))
        side = px(BUTTON_HEIGHT)
        top = self.height() - side - px(6)
        self.paint.place_button(self.confirm, QRect(px(8), top, self.width() - side - px(21), side))
        self.cancel.setGeometry(self.width() - side - px(8), top, side, side)
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if (judgement := self.judgement) is not None:
            self.paint.glass(painter, rect, self.paint.tone_colour(judgement.tone))
            self.paint.verdict(painter, QRectF(0, 0, rect.width(), self.paint.px(VERDICT_HEIGHT)), judgement)
