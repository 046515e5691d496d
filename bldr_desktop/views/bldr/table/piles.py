"""The draw piles and the discard piles."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToDiscard
from bldr_desktop.rules.bldr.cards import Cards, Deck
from bldr_desktop.rules.bldr.moves import Draw
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_size, centred
from bldr_desktop.views.bldr.table.painter import TablePainter, faint
from bldr_desktop.views.bldr.table.pull import Pull


class _Pile(DropArea):
    def __init__(self, deck: Deck, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.deck = deck

    def card_rect(self) -> QRectF:
        px = self.paint.px
        size = card_size(min(self.width() - px(10), (self.height() - px(26)) / CARD_SHAPE))
        return centred(QPointF(self.width() / 2, self.height() / 2 - px(8)), size)

    def ring_rect(self) -> QRectF:
        margin = self.paint.px(3)
        return self.card_rect().adjusted(-margin, -margin, margin, margin)

    def paint_pile(self, painter: QPainter, top: str, count: int) -> None:
        paint, card = self.paint, QRectF(self.card_rect().toRect())
        paint.plate(painter, card, faint(paint.theme.shadow, 0.15), faint(paint.theme.on_table, 0.6), 1.2)
        for depth in reversed(range(min(3, (count + 7) // 8))):
            paint.art.draw(painter, top, card.translated(0, paint.px(2) * depth))
        below = QRectF(0, card.bottom() + paint.px(4), self.width(), paint.px(17))
        paint.text(painter, below, str(count), paint.theme.on_table, 0.95, bold=True)


class DrawPile(_Pile):
    """The turn's card is drawn with a click, or dragged off the pile."""

    def __init__(self, deck: Deck, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(deck, model, paint, parent)
        self.pull = Pull(self, self._pulled_picture, self.card_rect)

    def state(self) -> tuple[int, Cards]:
        """How many cards it has, and those on top that a perk shows."""
        view = self.model.view
        return (view.playing_pile, view.playing_top) if self.deck is Deck.PLAYING else (view.action_pile, ())

    def choose(self) -> None:
        if self.deck is Deck.PLAYING:
            self.model.play(Draw())
        else:
            self.model.explain(self.accessibleDescription())

    def refresh(self) -> None:
        count, seen = self.state()
        if self.deck is Deck.PLAYING:
            name = self.tr("Playing pile, %n card(s)", "", count)
            if seen:
                name = words.in_a_row([name, self.tr("on top: {cards}").format(cards=words.card_names(seen))])
            self.describe(name, self.tr("Draw from here to begin your turn."))
        else:
            name = self.tr("Action pile, %n card(s)", "", count)
            self.describe(name, self.tr("You win action cards by exchanging sets and runs."))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        (count, seen), card = self.state(), self.card_rect()
        self.paint_pile(painter, f"cards/back-{self.deck}", count)
        # The next card lies face up, and the corners of those under it show along its lower edge.
        for top in seen[:1]:
            self.paint.art.draw(painter, f"cards/{top}", QRectF(card.toRect()))
        width = card.width() / max(2.4, len(seen) - 1)
        for place, later in enumerate(reversed(seen[1:]), 1):
            corner = card.bottomRight() - QPointF(width * place, width * CARD_SHAPE)
            self.paint.card_index(painter, QRectF(corner, card_size(width)), later)

    def _pulled_picture(self) -> str:
        return "cards/back-playing" if self.deck is Deck.PLAYING and self.model.may(Draw()) else ""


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
        self.paint_pile(painter, top, len(self.cards))
        if not self.cards:
            icon = centred(self.card_rect().center(), QSizeF(1, 1) * self.paint.px(22))
            self.paint.art.draw(painter, "icons/trash", icon, self.paint.on_glass.muted)
