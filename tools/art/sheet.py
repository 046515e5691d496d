"""Render pictures side by side through Qt, to look them over.

python -m tools.art.sheet sheet.png resources/art/cards/*.svg --height 90 --vision deuteranopia
"""

import argparse
from pathlib import Path

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

GAP = 10
# Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
VISIONS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def contact_sheet(paths: list[Path], width: int, height: int, background: str) -> QImage:
    placed = []
    x, y = GAP, GAP
    for path in paths:
        renderer = QSvgRenderer(str(path))
        wide = round(height * renderer.viewBoxF().width() / renderer.viewBoxF().height())
        if x > GAP and x + wide > width:
            x, y = GAP, y + height + GAP
        placed.append((renderer, QRectF(x, y, wide, height)))
        x += wide + GAP
    sheet = QImage(width, y + height + GAP, QImage.Format.Format_RGBX8888)
    sheet.fill(QColor(background))
    with QPainter(sheet) as painter:
        for renderer, place in placed:
            renderer.render(painter, place)
    return sheet


def simulate(sheet: QImage, vision: str) -> None:
    colours = np.frombuffer(sheet.bits(), np.uint8).reshape(-1, 4)[:, :3]
    seen = (colours / 255) ** 2.2 @ np.array(VISIONS[vision]).T
    colours[:] = 255 * seen.clip(0, 1) ** (1 / 2.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("pictures", nargs="+", type=Path)
    parser.add_argument("--width", type=int, default=1700, help="of the sheet")
    parser.add_argument("--height", type=int, default=280, help="of each picture")
    parser.add_argument("--background", default="#35506b")
    parser.add_argument("--vision", choices=VISIONS)
    options = parser.parse_args()
    sheet = contact_sheet(options.pictures, options.width, options.height, options.background)
    if options.vision:
        simulate(sheet, options.vision)
    if not sheet.save(options.output):
        parser.error(f"cannot write {options.output}")


if __name__ == "__main__":
    main()
