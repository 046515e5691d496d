"""An exchange zone, with its live verdict. While no zone holds cards, one zone is the whole stage."""

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import card_handling, words
from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToZone
from bldr_desktop.rules.bldr.moves import Exchange
from bldr_desktop.views.bldr.actions import EXCHANGE_KEYS
from bldr_desktop.views.bldr.table.backdrop import deck_rect
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton, picture_of
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row, centred
from bldr_desktop.views.bldr.table.painter import TablePainter, faint
from bldr_desktop.views.style.theme import RADIUS

VERDICT_HEIGHT = 50
BUTTON_HEIGHT = 30


def laid_out_slots(paint: TablePainter, rect: QRect, count: int) -> list[QRectF]:
    """Where cards lie between a verdict and a button."""
    px = paint.px
    area = QRectF(rect).adjusted(px(8), px(VERDICT_HEIGHT), -px(8), -px(BUTTON_HEIGHT + 10))
    return card_row(area, count, min(area.height() / CARD_SHAPE, px(72)))


class Zone(DropArea):
    shows_marks = True

    def __init__(self, index: int, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.index = index
        self.card_list = model.arrangement.zones[index]
        self.confirm = TableButton(self, primary=True)
        self.confirm.clicked.connect(self._exchange)

    @property
    def judgement(self) -> Judgement:
        return self.preview.judgement if self.preview else self.model.zone_judgement(self.index)

    @property
    def is_whole_stage(self) -> bool:
        return self.geometry() == self.paint.geometry.stage

    def target(self) -> Target:
        return ToZone(self.index)

    def enter(self) -> None:
        if self.card_list.held and not self.model.arrangement.selection:
            self._exchange()
        else:
            self.click()

    def idle_text(self) -> str:
        return (
            str(self.model.zone_judgement(self.index))
            if self.model.can_arrange
            else self.model.guidance.prompt
        )

    def slots(self, count: int) -> list[QRectF]:
        """Where its cards lie, in its own coordinates."""
        return laid_out_slots(self.paint, self.rect(), count)

    def state(self) -> object:
        return self.judgement, self._is_inviting(), self.invites, bool(self.card_list.held)

    def refresh(self) -> None:
        model, px, held = self.model, self.paint.px, self.card_list.held
        judgement = model.zone_judgement(self.index)
        name = self.tr("Exchange zone {number}").format(number=self.index + 1)
        cards = [words.card_names(self.card_list.cards)] if held else []
        self.describe(words.in_a_row([name, *cards, str(judgement)]))
        label = self.tr("Exchange anyway") if judgement.tone is Tone.WARNING else self.tr("Exchange")
        self.confirm.setAccessibleName(label)
        self.confirm.setAccessibleDescription(judgement.text)
        self.confirm.setVisible(judgement.is_complete and model.can_arrange)
        if judgement.is_complete:
            self.confirm.setText(
                f"{label} ({EXCHANGE_KEYS[card_handling.ready_exchanges(model).index(held)]})"
            )
            self.confirm.set_primary(not model.guidance.win)
            width = min(self.width() - px(16), px(170))
            top = self.height() - px(BUTTON_HEIGHT + 6)
            self.paint.place_button(
                self.confirm, QRect((self.width() - width) // 2, top, width, px(BUTTON_HEIGHT))
            )
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, judgement, px = self.paint, self.judgement, self.paint.px
        colour = paint.tone_colour(judgement.tone)
        if self.is_whole_stage:
            self._paint_stage(painter, rect, judgement)
        elif judgement.tone is Tone.PLAIN:
            painter.setBrush(faint(paint.theme.shadow, 0.2))
            painter.setPen(QPen(faint(paint.theme.on_table, 0.55), px(1.6), Qt.PenStyle.DashLine))
            painter.drawRoundedRect(rect.adjusted(px(1), px(1), -px(1), -px(1)), px(RADIUS), px(RADIUS))
            plus = centred(rect.center(), QSizeF(px(26), px(26)))
            paint.art.draw(painter, "icons/plus", plus, paint.theme.on_table)
        else:
            paint.glass(painter, rect, colour)
            height = px(VERDICT_HEIGHT) if self.card_list.held else rect.height()
            paint.verdict(painter, QRectF(0, 0, rect.width(), height), judgement)

    def paint_ring(self, painter: QPainter) -> None:
        """The whole stage lights its own rim instead."""
        if self.hasFocus() or not self.is_whole_stage:
            super().paint_ring(painter)

    def _paint_stage(self, painter: QPainter, rect: QRectF, judgement: Judgement) -> None:
        paint, px, deck = self.paint, self.paint.px, deck_rect(self.paint, rect)
        is_judging = judgement.tone is not Tone.PLAIN
        if is_judging or self.invites:
            colour = paint.tone_colour(judgement.tone) if is_judging else paint.theme.highlight
            painter.drawPixmap(0, 0, self._glow(colour, 0.3 if is_judging else 0.12))
        if is_judging:
            banner = QRectF(rect.center().x() - px(200), 0, px(400), px(VERDICT_HEIGHT))
            paint.glass(painter, banner, paint.tone_colour(judgement.tone))
            paint.verdict(painter, banner, judgement, 1.35)
        elif self._is_inviting():
            place = QRectF(deck.center().x() - px(115), deck.center().y() - px(30), px(230), px(46))
            paint.text(painter, place, judgement.text, paint.theme.on_table, 1.15, bold=True)

    def _glow(self, colour: str, strength: float) -> QPixmap:
        """The lit platform. It is kept, since so large an ellipse takes most of a frame to paint."""

        def paint_glow(painter: QPainter, rect: QRectF) -> None:
            painter.setBrush(faint(colour, strength))
            painter.setPen(QPen(QColor(colour), self.paint.px(4)))
            painter.drawEllipse(deck_rect(self.paint, rect))

        key, glow = f"stage {colour} {strength} {self.size()} {self.devicePixelRatio()}", QPixmap()
        if not QPixmapCache.find(key, glow):
            QPixmapCache.insert(key, glow := picture_of(self, paint_glow))
        return glow

    def _is_inviting(self) -> bool:
        model = self.model
        is_free = model.may_play and model.guidance.advised_move is None
        return is_free and any(isinstance(move, Exchange) for move in model.view.legal_moves)

    def _exchange(self) -> None:
        card_handling.exchange(self.model, self.card_list.held)
