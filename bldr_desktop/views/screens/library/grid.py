"""The saved games as a wall of pictures."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from bldr_desktop.model.files import SaveEntry, SaveError, SaveHeader
from bldr_desktop.model.library.save_list import ENTRY_ROLE, LibraryModel
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP, RADIUS
from bldr_desktop.views.widgets.text import tooltip

_PICTURE_SHAPE = 10 / 16
_MARGIN = 6
_PADDING = 7


class GameGrid(QListView):
    """Cards share the width evenly. Only those in sight are pictured."""

    chosen = Signal()

    def __init__(self, model: LibraryModel, presentation: Presentation) -> None:
        super().__init__()
        self._library = model
        self._card = _Card(model, presentation, self)
        self.setItemDelegate(self._card)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.setAccessibleName(self.tr("Saved games"))
        self.setModel(model)
        # Not `activated`: on some desktops that is a single click, which must only select.
        self.doubleClicked.connect(self.chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.chosen.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        text = self.fontMetrics().height()
        room = self.width() - self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent) - 4
        width = room // max(1, int(room / max(14 * text, room / 5.5)))
        picture = round((width - 2 * (_MARGIN + _PADDING)) * _PICTURE_SHAPE)
        self._card.size = QSize(width, picture + round(4.7 * text) + 2 * (_MARGIN + _PADDING) + GAP)
        self.setGridSize(self._card.size)
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (entry := self.indexAt(event.pos()).data(ENTRY_ROLE)):
            lines = [*self._library.lines(entry), *_seat_lines(entry)]
            QToolTip.showText(event.globalPos(), tooltip("\n".join(filter(None, lines))), self)
            return True
        return super().viewportEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(2 * self.fontMetrics().height())


def _seat_lines(entry: SaveEntry) -> list[str]:
    if entry.header is None:
        return [str(entry.path), entry.error.detail if entry.error else ""]
    record, progress = entry.header.record, entry.header.standing.progress
    standing = ui_of(record.game).standing
    return [
        f"{single_line(player.name)} · {standing(points)}"
        for player, points in zip(record.players, progress, strict=True)
    ]


class _Card(QStyledItemDelegate):
    def __init__(self, model: LibraryModel, presentation: Presentation, grid: GameGrid) -> None:
        super().__init__(grid)
        self._library = model
        self._presentation = presentation
        self.size = QSize(240, 240)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.size

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry: SaveEntry = index.data(ENTRY_ROLE)
        card = QRectF(option.rect).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        inner = card.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        size = QSize(round(inner.width()), round(inner.width() * _PICTURE_SHAPE))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_frame(painter, card, option.state)
        painter.drawPixmap(inner.topLeft(), self._picture(entry, size, painter.device().devicePixelRatio()))
        if entry.error:
            self._paint_trouble(painter, QRectF(inner.topLeft(), size), entry.error, option.font)
        self._paint_words(painter, inner.adjusted(3, size.height() + GAP * 0.6, -3, 0), entry, option.font)
        painter.restore()

    def _paint_frame(self, painter: QPainter, card: QRectF, state: QStyle.StateFlag) -> None:
        theme, flag = self._presentation.theme, QStyle.StateFlag
        if state & flag.State_Selected:
            painter.setPen(QPen(QColor(theme.focus if state & flag.State_HasFocus else theme.accent), 5))
        else:
            painter.setPen(QPen(QColor(theme.outline if state & flag.State_MouseOver else theme.line), 2))
        painter.setBrush(QColor(theme.panel))
        painter.drawRoundedRect(card, RADIUS + 4, RADIUS + 4)

    def _paint_trouble(self, painter: QPainter, picture: QRectF, error: SaveError, font: QFont) -> None:
        painter.setFont(font)
        painter.setPen(QColor(self._presentation.theme.on_table))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(picture.adjusted(GAP, 0, -GAP, 0), flags, fault_text(error))

    def _paint_words(self, painter: QPainter, area: QRectF, entry: SaveEntry, font: QFont) -> None:
        theme, height = self._presentation.theme, QFontMetrics(font).height()
        name, status, played = self._library.lines(entry)
        bold = QFont(font)
        bold.setBold(True)
        row = QRectF(area.left(), area.top(), area.width(), height * 1.1)
        _write(painter, row, name, bold, theme.text)
        row.translate(0, row.height())
        _write(painter, row, status, font, theme.bad if entry.error else theme.text)
        _write(painter, row.translated(0, row.height()), played, font, theme.muted)
        if entry.header is None:
            return
        seats = QRectF(area.left(), area.bottom() - height * 1.5, area.width(), height * 1.5)
        self._paint_seats(painter, seats, entry.header, font)

    def _paint_seats(self, painter: QPainter, row: QRectF, header: SaveHeader, font: QFont) -> None:
        """Each player's picture with their pieces or points, and their name if there is room."""
        theme, side, players = self._presentation.theme, row.height(), header.record.players[:4]
        width = row.width() / max(2, len(players))
        for seat, player in enumerate(players):
            left = row.left() + seat * width
            self._presentation.art.draw(painter, avatar(player, seat), QRectF(left, row.top(), side, side))
            seat_font = QFont(font)
            seat_font.setBold(seat in header.standing.winners)
            words = str(header.standing.progress[seat])
            if width > 4 * side:
                room = int(width - side - 6) - QFontMetrics(seat_font).horizontalAdvance(f": {words} ")
                name = QFontMetrics(seat_font).elidedText(
                    single_line(player.name), Qt.TextElideMode.ElideRight, room
                )
                words = f"{name}: {words}"
            _write(
                painter,
                QRectF(left + side + 4, row.top(), width - side - 6, side),
                words,
                seat_font,
                theme.text,
            )

    def _picture(self, entry: SaveEntry, size: QSize, ratio: float) -> QPixmap:
        theme = self._presentation.theme
        key = f"save {entry.path} {entry.played} {entry.error} {size.width()} {ratio} {theme.name}"
        pixmap = QPixmap()
        if QPixmapCache.find(key, pixmap):
            return pixmap
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.table))
        rect = QRectF(0, 0, size.width(), size.height())
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.save()
            if entry.header and (view := self._library.public_view(entry)) is not None:
                ui_of(entry.header.record.game).paint_thumbnail(painter, rect, view, self._presentation)
            painter.restore()
            corners = QPainterPath()
            corners.addRect(rect.adjusted(-1, -1, 1, 1))
            corners.addRoundedRect(rect, RADIUS - 2, RADIUS - 2)
            painter.fillPath(corners, QColor(theme.panel))
        QPixmapCache.insert(key, pixmap)
        return pixmap


def _write(painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, text)
