"""How the table's parts paint: lettering, plates and structures, at the table's present scale."""

from collections.abc import Collection
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QAbstractButton, QApplication

from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.rules.bldr.cards import PIECES, Card, Structure
from bldr_desktop.rules.bldr.exchange import Reward
from bldr_desktop.views.bldr.table.geometry import BASE, CARD_SHAPE, INDEX_SHARE, TableGeometry
from bldr_desktop.views.style.art import Art
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import CONTRAST, DARK, RADIUS, Theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_TEXT = 8
_GROUND_SHARE = 22 / 240
_TONE_ICONS = {Tone.GOOD: "check", Tone.WARNING: "warning", Tone.WRONG: "cross", Tone.NOT_YET: "plus"}


def faint(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


class TablePainter:
    def __init__(self, presentation: Presentation) -> None:
        self.presentation = presentation
        self.art = presentation.art
        self.fit(TableGeometry.fitting(BASE))

    def fit(self, geometry: TableGeometry) -> None:
        self.geometry = geometry
        # Text starts from the system's size, and grows a little more slowly than the table.
        self._text_pixels = QFontInfo(QApplication.font()).pixelSize() * max(1.0, geometry.scale) ** 0.85

    @property
    def theme(self) -> Theme:
        return self.presentation.theme

    @property
    def on_glass(self) -> Theme:
        """The colours for whatever is painted on `glass`, which is dark in every theme."""
        return CONTRAST if self.theme is CONTRAST else DARK

    def px(self, length: float) -> int:
        return round(length * self.geometry.scale)

    def font(self, size: float = 1.0, bold: bool = False) -> QFont:
        return _font(round(self._text_pixels * size), bold)

    def text(
        self,
        painter: QPainter,
        rect: QRectF,
        text: str,
        colour: str,
        size: float = 1.0,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        """Wraps, and then shrinks until it fits."""
        pixels = _fitting(text, round(self._text_pixels * size), bold, int(rect.width()), int(rect.height()))
        painter.setFont(_font(pixels, bold))
        painter.setPen(QColor(colour))
        painter.drawText(rect, align | Qt.TextFlag.TextWordWrap, text)

    def fitted(self, picture: str, room: QSizeF) -> QSizeF:
        shape = QSizeF(self.art.renderer(picture).defaultSize())
        return shape.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def badge(
        self, painter: QPainter, rect: QRectF, text: str, fill: str, ink: str, size: float = 0.9
    ) -> None:
        self.plate(painter, rect, fill, self.theme.outline, 1)
        self.text(painter, rect.adjusted(self.px(3), -1, -self.px(3), 1), text, ink, size, bold=True)

    def name(self, painter: QPainter, rect: QRectF, name: str, colour: str, size: float = 1.0) -> None:
        """One line, cut short if it must be."""
        painter.setFont(_font(min(round(self._text_pixels * size), int(rect.height() * 0.75)), True))
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(rect.width()))
        painter.drawText(rect, LEFT | Qt.TextFlag.TextSingleLine, shown)

    def place_button(self, button: QAbstractButton, rect: QRect) -> None:
        button.setGeometry(rect)
        label, pixels = button.text(), round(self._text_pixels * 1.05)
        margin = 14 if rect.height() > self.px(24) else 6
        pixels = _fitting(label, pixels, True, rect.width() - margin, rect.height() - margin // 2, wrap=False)
        button.setFont(_font(pixels, True))

    def plate(
        self,
        painter: QPainter,
        rect: QRectF,
        fill: QColor | str | None,
        line: QColor | str | None,
        width: float = 2,
    ) -> None:
        thickness = max(1, self.px(width))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
        painter.setPen(QPen(Qt.PenStyle.NoPen) if line is None else QPen(QColor(line), thickness))
        inset, radius = thickness / 2, min(self.px(RADIUS), rect.height() / 2, rect.width() / 2)
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)

    def glass(self, painter: QPainter, rect: QRectF, line: str | None = None, width: float = 2.5) -> None:
        """A dark plate that the backdrop shows through, with an edge in the colour `line`."""
        edge = faint(self.theme.on_table, 1 if self.theme is CONTRAST else 0.18)
        self.plate(painter, rect, faint(self.on_glass.table_edge, 0.86), line or edge, width if line else 1)

    def reward(self, painter: QPainter, rect: QRectF, reward: Reward, ink: str, size: float = 1.0) -> None:
        """How many cards or pieces, as a number beside the back of one."""
        height = round(rect.height() * 0.86)
        width = round(height / CARD_SHAPE)
        back = QRectF(
            round(rect.center().x() + self.px(1)), round(rect.center().y() - height / 2), width, height
        )
        number = QRectF(
            rect.left(), rect.top() - self.px(3), rect.width() / 2 - self.px(2), rect.height() + self.px(6)
        )
        self.text(painter, number, str(reward.pieces or reward.action_cards), ink, size, True, RIGHT)
        self.art.draw(painter, "cards/back-building" if reward.pieces else "cards/back-action", back)

    def ring(self, painter: QPainter, rect: QRectF, colour: str, dashed: bool = False) -> None:
        """An outline with a dark edge, so that it shows on any ground."""
        self.plate(painter, rect, None, self.theme.shadow, 4.6)
        pen = QPen(QColor(colour), self.px(3), Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        inset = self.px(4.6) / 2
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), self.px(RADIUS), self.px(RADIUS))

    def card_index(self, painter: QPainter, tile: QRectF, card: Card) -> None:
        """Just the corner that tells which card it is."""
        ratio = painter.device().devicePixelRatio()
        tile = QRectF(tile.toRect())
        whole = self.art.pixmap(f"cards/{card}", tile.size() / (INDEX_SHARE * 1.1), ratio)
        painter.drawPixmap(tile, whole, QRectF(0, 0, tile.width() * ratio, tile.height() * ratio))

    def tone_colour(self, tone: Tone) -> str:
        """On glass."""
        theme = self.on_glass
        colours = {Tone.GOOD: theme.good, Tone.WRONG: theme.bad, Tone.PLAIN: theme.text}
        return colours.get(tone, theme.pending)

    def verdict(self, painter: QPainter, rect: QRectF, judgement: Judgement, size: float = 1.05) -> None:
        """A judgement on glass: its sign, its words, and any detail on a line below."""
        px, colour = self.px, self.tone_colour(judgement.tone)
        self.tone_icon(
            painter, QRectF(rect.left() + px(8), rect.center().y() - px(9), px(18), px(18)), judgement.tone
        )
        area = rect.adjusted(px(29), px(3), -px(8), -px(3))
        if judgement.detail:
            share = max(0.4, min(0.62, len(judgement.text) / len(str(judgement))))
            below = area.adjusted(0, area.height() * share, 0, 0)
            self.text(painter, below, judgement.detail, colour, size * 0.9)
            area.setBottom(below.top())
        self.text(painter, area, judgement.text, colour, size, bold=True)

    def tone_icon(self, painter: QPainter, rect: QRectF, tone: Tone) -> None:
        if tone in _TONE_ICONS:
            self.art.draw(painter, f"icons/{_TONE_ICONS[tone]}", rect, self.tone_colour(tone))


def paint_site(
    painter: QPainter, art: Art, rect: QRectF, structure: Structure, built: Collection[int]
) -> None:
    """A structure on its plot, with outlines for the pieces to come. The plot is cropped to fill `rect`."""
    side = min(rect.width(), rect.height())
    corners = QPainterPath()
    corners.addRoundedRect(rect, side / 16, side / 16)
    square = site_square(rect)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
    horizon = square.bottom() - side * _GROUND_SHARE
    ground = max(rect.width(), (horizon - rect.top()) / (1 - _GROUND_SHARE)) + 2
    art.draw(
        painter,
        "scene/plot",
        QRectF(rect.center().x() - ground / 2, horizon - ground * (1 - _GROUND_SHARE), ground, ground),
    )
    for piece in PIECES:
        # In order, since the plan of a shop front must show over the wall behind it.
        name = f"{structure}-{piece}" if piece in built else f"{structure}-plan-{piece}"
        art.draw(painter, f"structures/{name}", square)
    painter.restore()


def site_square(rect: QRectF) -> QRectF:
    """Where in its plot a structure is drawn."""
    side = min(rect.width(), rect.height())
    return QRectF(round(rect.center().x() - side / 2), rect.bottom() - side, side, side)


def _font(pixels: int, bold: bool) -> QFont:
    font = QApplication.font()
    font.setPixelSize(max(_SMALLEST_TEXT, pixels))
    font.setBold(bold)
    return font


@lru_cache(maxsize=512)
def _fitting(text: str, pixels: int, bold: bool, width: int, height: int, wrap: bool = True) -> int:
    flags = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextDontClip
    for size in range(pixels, _SMALLEST_TEXT, -1):
        needed = QFontMetrics(_font(size, bold)).boundingRect(QRect(0, 0, width, height), flags, text)
        if needed.width() <= width and needed.height() <= height:
            return size
    return _SMALLEST_TEXT
