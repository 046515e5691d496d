"""A list that opens over the table: a discard pile, or the whole log."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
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
from bldr_desktop.views.bldr.panels.log_view import TableListView
from bldr_desktop.views.bldr.table.geometry import card_size
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.widgets.text import plain_label


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, cards: CardListModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self._cards, self._paint = cards, paint

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return card_size(self._paint.px(58)).toSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        self._paint.art.draw(painter, f"cards/{self._cards.held[index.row()].card}", QRectF(option.rect))
        if option.state & QStyle.StateFlag.State_HasFocus:
            self._paint.ring(painter, QRectF(option.rect), self._paint.theme.focus_on_table, dashed=True)


class PileView(TableListView):
    def __init__(self, paint: TablePainter) -> None:
        super().__init__()
        self.card_list = CardListModel(self)
        self.setModel(self.card_list)
        self.setItemDelegate(_CardDelegate(self.card_list, paint, self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSpacing(3)

    def show_cards(self, cards: Cards) -> None:
        """The newest comes first."""
        if cards != self.card_list.cards:
            self.card_list.replace(map(HandCard, cards))


class ListOverlay(QFrame):
    closed = Signal()

    def __init__(self, items: QListView, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.items = items
        self._title = plain_label(role="heading")
        self.close_button = QPushButton(self.tr("Close"))
        self.close_button.clicked.connect(self.closed)
        head = QHBoxLayout()
        head.addWidget(self._title, 1)
        head.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.addLayout(head)
        layout.addWidget(items)

    def set_title(self, title: str) -> None:
        self._title.setText(title)
        self.items.setAccessibleName(title)

    def swap_focus(self) -> None:
        (self.close_button if self.items.hasFocus() else self.items).setFocus()
