"""Draws the app's and the saves' icons in each system's format."""

import struct
from pathlib import Path

from product import ROOT, BuildError
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICONS = ("icon", "save-icon")
SIZES = (16, 24, 32, 48, 64, 128, 256)
# Apple's names for the sizes. ic11 to ic14 are the doubled forms of 16, 32, 128 and 256 points.
_ICNS_SIZES = {"ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
_ICNS_SIZES |= {"ic11": 32, "ic12": 64, "ic13": 256, "ic14": 512}
_MACOS_MARGIN = 0.09
"""Icons in the Dock leave about this much clear on each side."""


def svg(name: str) -> Path:
    return ROOT / "resources" / "art" / f"{name}.svg"


def png(name: str, size: int, margin: float = 0) -> bytes:
    drawing = QSvgRenderer(str(svg(name)))
    if not drawing.isValid():
        raise BuildError(f"{svg(name)} cannot be read")
    drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        edge = size * margin
        drawing.render(painter, QRectF(image.rect()).adjusted(edge, edge, -edge, -edge))
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


# Qt's own writers put only one size in a file. Both formats are a list of PNG pictures.
def ico(name: str) -> bytes:
    pictures = [png(name, size) for size in SIZES]
    index, offset = struct.pack("<3H", 0, 1, len(SIZES)), 6 + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns(name: str) -> bytes:
    def chunk(kind: str, content: bytes) -> bytes:
        return kind.encode() + struct.pack(">I", 8 + len(content)) + content

    pictures = (chunk(kind, png(name, size, _MACOS_MARGIN)) for kind, size in _ICNS_SIZES.items())
    return chunk("icns", b"".join(pictures))


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in ICONS:
        (folder / f"{name}.ico").write_bytes(ico(name))
        (folder / f"{name}.icns").write_bytes(icns(name))
