"""All the cards on one sheet, each with its best time."""

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bldr_desktop.model.block_rush.card_list import CARDS, CardList
from bldr_desktop.views.block_rush.art.cards import card_within, paint_card
from bldr_desktop.views.block_rush.art.drawing import letter, pen, plate, saved
from bldr_desktop.views.style.presentation import Presentation


class CardTile(QStyledItemDelegate):
    def __init__(self, presentation: Presentation, parent: QObject) -> None:
        super().__init__(parent)
        self._presentation = presentation
        self.size = QSize(120, 180)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.size

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        theme, card = self._presentation.theme, CARDS[index.row()]
        tile, line = QRectF(option.rect).adjusted(2, 2, -2, -2), option.fontMetrics.height()
        chosen = bool(option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver))
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen:
                plate(painter, tile, theme.panel, 12, pen(theme.focus, 3))
            paint_card(painter, card_within(tile.adjusted(4, 4, -4, -line * 1.4)), card, card.points)
            caption = QRectF(tile.left(), tile.bottom() - line * 1.5, tile.width(), line * 1.3)
            letter(painter, caption, index.data(CardList.BEST_ROLE), theme.good, line * 0.8)


class CardPicker(QListView):
    chosen = Signal(int)

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self.setModel(CardList(presentation.bests, self))
        self._tile = CardTile(presentation, self)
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
        self.clicked.connect(self._choose)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Whole columns fill the width."""
        line = self.fontMetrics().height()
        room = self.width() - 2 * self.verticalScrollBar().sizeHint().width()
        width = room // max(1, min(10, room // (line * 8)))
        self._tile.size = QSize(width, round((width - 12) * 1.4 + line * 1.4 + 8))
        self.setGridSize(self._tile.size)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(index.row())
