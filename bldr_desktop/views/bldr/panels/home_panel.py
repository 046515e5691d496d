"""The near seat: its structure, and its four building cards."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.house_rules_words import short_name, summary
from bldr_desktop.model.bldr.judgement import judge_payment
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import PIECES, total
from bldr_desktop.rules.bldr.house_rules import HouseRules
from bldr_desktop.rules.bldr.moves import Take
from bldr_desktop.views.bldr.panels.seat_panel import Piece, SeatPanel
from bldr_desktop.views.bldr.table.buttons import GlassButton
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, centred, columns, squares
from bldr_desktop.views.bldr.table.painter import TOP_LEFT, TablePainter, faint
from bldr_desktop.views.bldr.table.pull import Pull
from bldr_desktop.views.style.theme import LIGHT
from bldr_desktop.views.widgets.text import tooltip

_HEADER_HEIGHT = 50
_PERKS_IN_A_ROW = 5


class _BuildingCard(Piece):
    def __init__(self, piece: int, panel: SeatPanel) -> None:
        super().__init__(piece, panel)
        self.pull = Pull(self, self._free_picture, lambda: QRectF(self.rect()))

    def state(self) -> object:
        return (
            super().state(),
            self.model.arrangement.paying_for == self.piece,
            self.piece in self.model.guidance.purchases,
            self.panel.row.structure,
            self.price,
        )

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px = self.paint, self.paint.px
        card = rect.adjusted(px(2), px(2), -px(2), -px(2))
        if self.is_built:
            good = paint.on_glass.good
            paint.plate(painter, card, faint(good, 0.14), good, 1.5)
            paint.text(painter, card.adjusted(px(6), px(2), 0, 0), str(self.piece), good, 1.1, True, TOP_LEFT)
            paint.art.draw(painter, "icons/check", centred(card.center(), QSizeF(px(26), px(26))), good)
        else:
            paint.art.draw(painter, f"structures/{self.panel.row.structure}-card-{self.piece}", card)
            strip = card.adjusted(0, card.height() * 0.74, 0, 0)
            paint.text(painter, strip, f"${self.price}", LIGHT.text, 1.15, bold=True)
        if self.model.arrangement.paying_for == self.piece:
            paint.ring(painter, rect, paint.theme.accent)
        elif self.piece in self.model.guidance.purchases:
            paint.plate(painter, rect, None, paint.on_glass.good, 3)

    def _free_picture(self) -> str:
        """A free piece is dragged to the building, or clicked."""
        is_free = self.model.may(Take(self.piece))
        return f"structures/{self.panel.row.structure}-card-{self.piece}" if is_free else ""


class HomePanel(SeatPanel):
    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent, _BuildingCard)
        self.pay_buttons = {piece: GlassButton(paint, self) for piece in PIECES}
        for piece, button in self.pay_buttons.items():
            button.clicked.connect(partial(self._pay, piece))
        self._rules_name = self._house_rules = ""
        if (rules := model.view.setup.house_rules) != HouseRules():
            self._rules_name, self._house_rules = short_name(rules), summary(rules)

    def subtitle(self) -> str:
        return f"{words.structure_name(self.row.structure)} · {words.pieces_built(len(self.standing))}"

    def summary(self) -> str:
        return "\n".join(filter(None, [str(self.row), self._round(), self._house_rules]))

    def state(self) -> object:
        return super().state(), self.model.view.round

    def portrait_rect(self) -> QRectF:
        px = self.paint.px
        return QRectF(px(7), px(6), px(_HEADER_HEIGHT - 8), px(_HEADER_HEIGHT - 8))

    def name_rect(self) -> QRectF:
        left, px = self.portrait_rect().right() + self.paint.px(7), self.paint.px
        return QRectF(left, px(7), self.width() - left - px(6), px(38))

    def site_rect(self) -> QRectF:
        px = self.paint.px
        top = max([px(_HEADER_HEIGHT), *(round(slot.bottom()) for slot in self.perk_rects())]) + px(2)
        return QRectF(px(7), top, self.width() - 2 * px(7), round(self._cards_rect().top()) - px(4) - top)

    def perk_rects(self) -> list[QRectF]:
        px, count = self.paint.px, len(self.row.perks)
        height = px(54 if count <= _PERKS_IN_A_ROW else 84)
        return squares(QRectF(px(6), px(_HEADER_HEIGHT), self.width() - px(12), height), count, px(54))

    def place_pieces(self) -> None:
        for card, rect in zip(self.pieces, columns(self._cards_rect(), len(self.pieces), 0), strict=True):
            card.setGeometry(rect.toRect())

    def refresh(self) -> None:
        super().refresh()
        purchases, px = self.model.guidance.purchases, self.paint.px
        for piece, button in self.pay_buttons.items():
            purchase, card = purchases.get(piece), self.pieces[piece - 1].geometry()
            button.setVisible(purchase is not None)
            button.setEnabled(purchase is not None)  # a screen reader can press a hidden button
            # Hidden widgets stay in the accessibility tree, where the next player could read them.
            button.cards, label, name, detail = (), "", "", ""
            if purchase is not None:
                button.cards, name = purchase.money, words.move_text(purchase, ())
                label = self.tr("Pay ${amount}").format(amount=total(purchase.money))
                detail = judge_payment(purchase.money, piece, self.model.view).detail
            button.setText(label)
            button.setAccessibleName(name)
            button.setAccessibleDescription(detail)
            button.setToolTip(tooltip(f"{name}\n{detail}".strip()))
            self.paint.place_button(button, QRect(card.left(), card.top() - px(24), card.width(), px(24)))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        super().paint_face(painter, rect)
        paint, px, theme, site = self.paint, self.paint.px, self.paint.on_glass, self.site_rect()
        strip = QRectF(site.left() + px(4), site.top() + px(4), site.width() - px(8), px(20))
        labels = [(self._round(), strip.adjusted(0, 0, px(72) - strip.width(), 0))]
        labels += [(self._rules_name, strip.adjusted(px(76), 0, 0, 0))] if self._house_rules else []
        for text, label in labels:
            paint.glass(painter, label)
            paint.text(painter, label.adjusted(px(4), 0, -px(4), 0), text, theme.text, 0.9, bold=True)

    def _round(self) -> str:
        return self.tr("Round {number}").format(number=self.model.view.round)

    def _pay(self, piece: int) -> None:
        self.model.play(self.model.guidance.purchases[piece])

    def _cards_rect(self) -> QRectF:
        px = self.paint.px
        width = self.width() - 2 * px(5)
        height = (width / len(self.pieces) - 2 * px(2)) * CARD_SHAPE + 2 * px(2)
        return QRectF(px(5), self.height() - px(6) - height, width, height)
