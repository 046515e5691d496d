"""Shows text as text, whatever a player typed, and says it to screen readers."""

import html

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QLabel

_SMALLEST_FIT = 0.72


def plain_label(text: str = "", role: str | None = None, wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    if role is not None:
        label.setProperty("role", role)
    return label


def draw_fitted(painter: QPainter, room: QRectF, alignment: Qt.AlignmentFlag, text: str, font: QFont) -> None:
    """One line. What is too long for the room is made smaller, and then cut short."""
    font = QFont(font)
    if (width := QFontMetricsF(font).horizontalAdvance(text)) > room.width():
        font.setPointSizeF(font.pointSizeF() * max(_SMALLEST_FIT, 0.96 * room.width() / width))
    painter.setFont(font)
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room.width() + 1)
    painter.drawText(room, alignment | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, shown)


def tooltip(text: str) -> str:
    """Tooltips guess at rich text, so they are always given it, escaped."""
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


def without_shortcut(text: str) -> str:
    """For buttons, menus and tabs, where `Tom&Jo` would underline the J."""
    return text.replace("&", "&&")


def announce(source: QObject, text: str) -> None:
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
