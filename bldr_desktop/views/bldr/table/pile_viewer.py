"""Looking through a discard pile."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.model.bldr.card_list import CardListModel, HandCard
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.views.bldr.table.geometry import card_size
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.widgets.text import plain_label


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, model: CardListModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._paint = model, paint

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return card_size(self._paint.px(58)).toSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        self._paint.art.draw(painter, f"cards/{self._model.held[index.row()].card}", QRectF(option.rect))
        if option.state & QStyle.StateFlag.State_HasFocus:
            self._paint.ring(painter, QRectF(option.rect), self._paint.theme.focus_on_table, dashed=True)


class PileViewer(QFrame):
    closed = Signal()

    def __init__(self, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.model = CardListModel(self)
        self._title = plain_label(role="heading")
        self.close_button = QPushButton(self.tr("Close"))
        self.close_button.clicked.connect(self.closed)
        self.cards = QListView()
        self.cards.setModel(self.model)
        self.cards.setItemDelegate(_CardDelegate(self.model, paint, self))
        self.cards.setViewMode(QListView.ViewMode.IconMode)
        self.cards.setMovement(QListView.Movement.Static)
        self.cards.setResizeMode(QListView.ResizeMode.Adjust)
        self.cards.setSpacing(3)
        head = QHBoxLayout()
        head.addWidget(self._title, 1)
        head.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.addLayout(head)
        layout.addWidget(self.cards)

    def show_cards(self, title: str, cards: Cards, rect: QRect) -> None:
        """The newest comes first."""
        self._title.setText(title)
        self.cards.setAccessibleName(title)
        if cards != self.model.cards:
            self.model.replace(map(HandCard, cards))
        self.setGeometry(rect)
        self.show()
        self.raise_()
