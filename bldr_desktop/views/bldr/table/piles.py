"""The draw piles and the discard piles."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToDiscard
from bldr_desktop.rules.bldr.cards import Cards, Deck
from bldr_desktop.rules.bldr.moves import Draw
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import card_size, centred
from bldr_desktop.views.bldr.table.painter import TablePainter, faint


class _Pile(DropArea):
    def __init__(self, deck: Deck, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.deck = deck

    def card_rect(self) -> QRectF:
        size = card_size(self.width() - self.paint.px(6))
        return centred(QPointF(self.width() / 2, self.height() / 2 + self.paint.px(4)), size)

    def ring_rect(self) -> QRectF:
        margin = self.paint.px(3)
        return self.card_rect().adjusted(-margin, -margin, margin, margin)

    def paint_pile(self, painter: QPainter, top: str, count: int, caption: str) -> None:
        paint, card = self.paint, QRectF(self.card_rect().toRect())
        paint.plate(painter, card, faint(paint.theme.shadow, 0.15), faint(paint.theme.on_table, 0.6), 1.2)
        for depth in reversed(range(min(3, (count + 7) // 8))):
            paint.art.draw(painter, top, card.translated(0, paint.px(2) * depth))
        strip, top_of_caption = paint.px(18), max(0, card.top() - paint.px(35))
        paint.text(
            painter,
            QRectF(0, top_of_caption, self.width(), card.top() - paint.px(2) - top_of_caption),
            caption.replace(" ", "\n", 1),
            paint.theme.on_table,
            0.9,
        )
        below = QRectF(0, card.bottom() + paint.px(5), self.width(), strip)
        paint.text(painter, below, str(count), paint.theme.on_table, bold=True)


class DrawPile(_Pile):
    """The turn's card is drawn with a click, or dragged off the pile."""

    dropped_at: QRectF | None = None
    """Where on the table the card was let go, while its draw is being made."""
    _dragged: QLabel | None = None
    _press_point = QPointF()

    def cancel_drag(self) -> None:
        if self._dragged is not None:
            self._dragged.hide()
            self._dragged.deleteLater()
            self._dragged = None
        self.setDown(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press_point = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shift = event.position() - self._press_point
        may_draw = self.isDown() and self.deck is Deck.PLAYING and self.model.may(Draw())
        if self._dragged is None and may_draw and shift.manhattanLength() >= QApplication.startDragDistance():
            self._dragged = QLabel(self.parentWidget())
            self._dragged.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            size, ratio = self.card_rect().size(), self.devicePixelRatio()
            self._dragged.setPixmap(self.paint.art.pixmap("cards/back-playing", size, ratio))
            self._dragged.show()
        if self._dragged is not None:
            self._dragged.move(self.mapToParent((self.card_rect().topLeft() + shift).toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged is None:
            super().mouseReleaseEvent(event)
            return
        self.dropped_at = QRectF(self._dragged.geometry())
        self.cancel_drag()
        self.choose()
        self.dropped_at = None

    def state(self) -> int:
        view = self.model.view
        return view.playing_pile if self.deck is Deck.PLAYING else view.action_pile

    def choose(self) -> None:
        if self.deck is Deck.PLAYING:
            self.model.play(Draw())
        else:
            self.model.explain(self.accessibleDescription())

    def refresh(self) -> None:
        count = self.state()
        if self.deck is Deck.PLAYING:
            name = self.tr("Playing pile, %n card(s)", "", count)
            self.describe(name, self.tr("Draw from here to begin your turn."))
        else:
            name = self.tr("Action pile, %n card(s)", "", count)
            self.describe(name, self.tr("You win action cards by exchanging sets and runs."))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        caption = self.tr("Playing pile") if self.deck is Deck.PLAYING else self.tr("Action pile")
        self.paint_pile(painter, f"cards/back-{self.deck}", self.state(), caption)


class DiscardPile(_Pile):
    opened = Signal(object)

    @property
    def cards(self) -> Cards:
        view = self.model.view
        return view.playing_discard if self.deck is Deck.PLAYING else view.action_discard

    def state(self) -> Cards:
        return self.cards

    def target(self) -> Target:
        return ToDiscard(self.deck)

    def choose(self) -> None:
        if self.model.arrangement.selection:
            super().choose()
        else:
            self.opened.emit(self)

    @property
    def title(self) -> str:
        count = len(self.cards)
        if self.deck is Deck.PLAYING:
            return self.tr("Playing discards, %n card(s)", "", count)
        return self.tr("Action discards, %n card(s)", "", count)

    def refresh(self) -> None:
        top = [words.card_name(card) for card in self.cards[:1]]
        self.describe(words.in_a_row([self.title, *top]), self.tr("Click to look through the discards."))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        top = f"cards/{self.cards[0]}" if self.cards else ""
        caption = self.tr("Playing discards") if self.deck is Deck.PLAYING else self.tr("Action discards")
        self.paint_pile(painter, top, len(self.cards), caption)
