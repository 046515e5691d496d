"""The SVG art, drawn once for each size and pixel ratio."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from bldr_desktop.match.record import Player
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rivals import cast
from bldr_desktop.shipped import shipped_path

_CACHE_KB = 48 * 1024
_ICON_SIZE = 24


class Art:
    """Names are paths under resources/art without the ending, such as `cards/7`."""

    def __init__(self) -> None:
        self._renderers: dict[str, QSvgRenderer] = {}
        QPixmapCache.setCacheLimit(_CACHE_KB)

    def renderer(self, name: str) -> QSvgRenderer:
        if name not in self._renderers:
            path = shipped_path("resources", "art", f"{name}.svg")
            renderer = QSvgRenderer(path.read_bytes())
            if not renderer.isValid():
                raise ValueError(f"{path} is not a picture")
            self._renderers[name] = renderer
        return self._renderers[name]

    def pixmap(self, name: str, size: QSize | QSizeF, ratio: float, tint: str | None = None) -> QPixmap:
        """The picture stretched to `size` in logical pixels; `tint` paints it in one colour."""
        width, height = max(1, round(size.width() * ratio)), max(1, round(size.height() * ratio))
        key = f"{name} {width} {height} {ratio} {tint}"
        pixmap = QPixmap()
        if QPixmapCache.find(key, pixmap):
            return pixmap
        pixmap = QPixmap(width, height)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.renderer(name).render(painter, QRectF(0, 0, width, height))
            if tint is not None:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(0, 0, width, height, QColor(tint))
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
        return pixmap

    def draw(self, painter: QPainter, name: str, rect: QRectF, tint: str | None = None) -> None:
        """Paint the picture into `rect`, sharp at the device's pixel ratio."""
        ratio = painter.device().devicePixelRatio()
        painter.drawPixmap(rect.topLeft(), self.pixmap(name, rect.size(), ratio, tint))

    def icon(self, name: str, colour: str, side: int = _ICON_SIZE) -> QIcon:
        """One of `icons/`, in this colour."""
        icon = QIcon()
        for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
            icon.addPixmap(self.pixmap(f"icons/{name}", QSize(side, side), ratio, colour))
        return icon


def avatar(player: Player, seat: int, expression: Expression = Expression.CALM) -> str:
    """The name of the picture of whoever plays this seat. Only rivals have expressions."""
    level = player.played_by
    if level is None:
        return f"avatars/human-{seat if player.picture is None else player.picture}"
    if level in cast():
        return f"rivals/{level}" if expression is Expression.CALM else f"rivals/{level}-{expression}"
    return f"avatars/{level if level in ('easy', 'expert') else 'normal'}"
