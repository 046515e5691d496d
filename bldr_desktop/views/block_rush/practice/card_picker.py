"""All the cards on one sheet, each with its best time."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from bldr_desktop.model.block_rush.card_list import CardList
from bldr_desktop.views.block_rush.art.cards import card_within, paint_card
from bldr_desktop.views.block_rush.art.drawing import letter, pen, plate, saved
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.text import tooltip


class CardTile(QStyledItemDelegate):
    def __init__(self, presentation: Presentation, cards: CardList) -> None:
        super().__init__(cards)
        self._cards = cards
        self._presentation = presentation
        self.size = QSize(120, 180)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.size

    def helpEvent(
        self,
        event: QHelpEvent,
        view: QAbstractItemView,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> bool:
        """The tooltip is made here, where a player's name for the card can be kept as text."""
        text = index.data(Qt.ItemDataRole.AccessibleTextRole) or ""
        QToolTip.showText(event.globalPos(), tooltip(text), view)
        return True

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        theme, card = self._presentation.theme, self._cards.cards[index.row()]
        tile, line = QRectF(option.rect).adjusted(2, 2, -2, -2), option.fontMetrics.height()
        chosen = bool(option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver))
        ink = theme.good
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if option.state & QStyle.StateFlag.State_Selected:
                plate(painter, tile, theme.highlight, 12, pen(theme.focus, 3) if chosen else None)
                ink = theme.on_highlight
            elif chosen:
                plate(painter, tile, theme.panel, 12, pen(theme.focus, 3))
            paint_card(painter, card_within(tile.adjusted(4, 4, -4, -line * 1.4)), card, card.points)
            caption = QRectF(tile.left(), tile.bottom() - line * 1.5, tile.width(), line * 1.3)
            letter(painter, caption, index.data(CardList.BEST_ROLE), ink, line * 0.8)


class CardPicker(QListView):
    chosen = Signal(int)

    def __init__(self, presentation: Presentation, selecting: bool = False) -> None:
        """While `selecting`, a click selects cards, and it takes a double click to choose one."""
        super().__init__()
        self.cards = CardList(presentation.bests, self)
        self.setModel(self.cards)
        self._tile = CardTile(presentation, self.cards)
        self.setItemDelegate(self._tile)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setAccessibleName(self.tr("Building cards"))
        if selecting:
            self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
            self.doubleClicked.connect(self._choose)
        else:
            self.setSelectionMode(QListView.SelectionMode.NoSelection)
            self.clicked.connect(self._choose)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Whole columns fill the width."""
        line = self.fontMetrics().height()
        room = self.width() - 2 * self.verticalScrollBar().sizeHint().width()
        width = room // max(1, min(10, room // (line * 7)))
        self._tile.size = QSize(width, round((width - 12) * 1.4 + line * 1.4 + 8))
        self.setGridSize(self._tile.size)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        space = (
            event.key() == Qt.Key.Key_Space and self.selectionMode() is QListView.SelectionMode.NoSelection
        )
        if space or event.key() in ENTER:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(index.row())
