"""The near seat: its structure, its four building cards, and the money laid on one of them."""

from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import card_handling, words
from bldr_desktop.model.bldr.judgement import Judgement, Tone, judge_payment
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToSeat
from bldr_desktop.rules.bldr.cards import PIECES, total
from bldr_desktop.rules.bldr.house_rules import HouseRules
from bldr_desktop.views.bldr.panels.seat_panel import Piece, SeatPanel
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row, columns
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter
from bldr_desktop.views.style.theme import LIGHT
from bldr_desktop.views.widgets.text import tooltip


class _BuildingCard(Piece):
    def state(self) -> object:
        return (
            super().state(),
            self.model.arrangement.paying_for == self.piece,
            self.piece in self.model.purchases,
        )

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px = self.paint, self.paint.px
        card = rect.adjusted(px(2), px(2), -px(2), -px(2))
        painter.setOpacity(0.35 if self.is_built else 1)
        paint.art.draw(painter, f"structures/{self.panel.row.structure}-card-{self.piece}", card)
        painter.setOpacity(1)
        strip = QRectF(card.left(), card.top() + card.height() * 0.74, card.width(), card.height() * 0.25)
        if self.is_built:
            side = card.width() * 0.56
            badge = QRectF(card.center().x() - side / 2, card.center().y() - side / 2, side, side)
            paint.plate(painter, badge, paint.theme.good, None)
            paint.art.draw(
                painter, "icons/check", badge.adjusted(px(3), px(3), -px(3), -px(3)), paint.theme.panel
            )
        else:
            paint.text(painter, strip, f"${self.price}", LIGHT.text, 1.15, bold=True)
        if self.model.arrangement.paying_for == self.piece:
            paint.ring(painter, rect, paint.theme.accent)
        elif self.piece in self.model.purchases:
            paint.plate(painter, rect, None, paint.theme.good, 4)


class PaymentArea(DropArea):
    """The money offered for a piece, with its running total."""

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.card_list = model.arrangement.payment
        self.confirm = TableButton(self, primary=True)
        self.confirm.clicked.connect(partial(card_handling.buy, model))
        self.cancel = TableButton(self)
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
        px = self.paint.px
        area = QRectF(self.rect()).adjusted(px(10), px(76), -px(10), -px(46))
        return card_row(area, count, min(area.height() / CARD_SHAPE, px(64)))

    def state(self) -> object:
        return self.judgement, self.model.arrangement.paying_for, self.card_list.cards

    def refresh(self) -> None:
        judgement, px = self.model.payment_judgement(), self.paint.px
        self.setVisible(judgement is not None)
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
        top = self.height() - px(40)
        self.paint.place_button(self.confirm, QRect(px(8), top, self.width() - px(58), px(32)))
        self.paint.place_icon_button(self.cancel, "close", QRect(self.width() - px(44), top, px(36), px(32)))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, judgement, piece = (
            self.paint,
            self.paint.px,
            self.judgement,
            self.model.arrangement.paying_for,
        )
        if judgement is None or piece is None:
            return
        colour = paint.tone_colour(judgement.tone)
        paint.plate(painter, rect, paint.theme.panel, colour, 3)
        line = QRectF(px(10), px(6), rect.width() - px(20), px(22))
        if not judgement.detail:
            paint.text(painter, line.adjusted(0, 0, 0, px(44)), judgement.text, colour, bold=True)
            return
        paint.text(painter, line, judgement.text, paint.theme.text, 1.15, bold=True)
        bar = QRectF(line.left(), px(30), line.width(), px(9))
        paint.plate(painter, bar, paint.theme.field, paint.theme.line, 1)
        bar.setWidth(
            max(
                bar.height(),
                bar.width() * min(1, total(self.card_list.cards) / self.model.view.setup.price(piece)),
            )
        )
        paint.plate(painter, bar, colour, None)
        paint.tone_icon(painter, QRectF(px(10), px(48), px(18), px(18)), judgement.tone)
        paint.text(
            painter,
            QRectF(px(32), px(41), rect.width() - px(40), px(32)),
            judgement.detail,
            colour,
            1,
            True,
            LEFT,
        )


class HomePanel(SeatPanel):
    header_height = 40

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent, _BuildingCard)
        self.pay_buttons = {piece: TableButton(self) for piece in PIECES}
        for piece, button in self.pay_buttons.items():
            button.clicked.connect(partial(self._pay, piece))
        self.payment = PaymentArea(model, paint, self)
        self._rules_name = self._house_rules = ""
        if (rules := model.view.setup.house_rules) != HouseRules():
            from bldr_desktop.model.bldr.house_rules_words import short_name, summary

            self._rules_name, self._house_rules = short_name(rules), summary(rules)

    def subtitle(self) -> str:
        return f"{words.structure_name(self.row.structure)} · {words.pieces_built(len(self.standing))}"

    def summary(self) -> str:
        return "\n".join(filter(None, [str(self.row), self._round(), self._house_rules]))

    def state(self) -> object:
        return super().state(), self.model.view.round

    def site_rect(self) -> QRectF:
        px = self.paint.px
        top = px(self.header_height + 4)
        return QRectF(px(7), top, self.width() - 2 * px(7), round(self._cards_rect().top()) - px(4) - top)

    def place_pieces(self) -> None:
        for card, rect in zip(self.pieces, columns(self._cards_rect(), len(self.pieces), 0), strict=True):
            card.setGeometry(rect.toRect())
        site = self.site_rect().toRect()
        self.payment.setGeometry(
            site.adjusted(0, max(0, site.height() - self.paint.px(216)), 0, self.paint.px(2))
        )

    def refresh(self) -> None:
        super().refresh()
        self.payment.refresh()
        purchases, px = self.model.purchases, self.paint.px
        for piece, button in self.pay_buttons.items():
            purchase, card = purchases.get(piece), self.pieces[piece - 1].geometry()
            button.setVisible(purchase is not None)
            button.setEnabled(purchase is not None)  # a screen reader can press a hidden button
            # Hidden widgets stay in the accessibility tree, where the next player could read them.
            button.cards, label, name, detail = (), "", "", ""
            if purchase is not None:
                button.cards, name = purchase.money, words.move_text(purchase, ())
                label = self.tr("Pay\n${amount}").format(amount=total(purchase.money))
                detail = judge_payment(purchase.money, piece, self.model.view).detail
            button.setText(label)
            button.setAccessibleName(name)
            button.setAccessibleDescription(detail)
            button.setToolTip(tooltip(f"{name}\n{detail}".strip()))
            self.paint.place_button(
                button, QRect(card.left() + 1, card.top() - px(42), card.width() - 2, px(41))
            )

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        super().paint_face(painter, rect)
        paint, px, theme, site = self.paint, self.paint.px, self.paint.theme, self.site_rect()
        corner = QRectF(site.left() + px(4), site.top() + px(4), px(74), px(21))
        paint.badge(painter, corner, self._round(), theme.panel, theme.text, 1)
        if self._house_rules:
            strip = QRectF(corner.right() + px(4), corner.top(), site.width() - px(86), corner.height())
            paint.badge(painter, strip, self._rules_name, theme.panel, theme.muted, 0.85)

    def _round(self) -> str:
        return self.tr("Round {number}").format(number=self.model.view.round)

    def _pay(self, piece: int) -> None:
        self.model.play(self.model.purchases[piece])

    def _cards_rect(self) -> QRectF:
        px = self.paint.px
        width = self.width() - 2 * px(5)
        height = (width / len(self.pieces) - 2 * px(2)) * CARD_SHAPE + 2 * px(2)
        return QRectF(px(5), self.height() - px(6) - height, width, height)
