"""Draws all eighty building cards on one sheet: python tools/block_rush_sheet.py SHEET.png"""

import sys

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage

from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.views.block_rush.art.cards import paint_card
from bldr_desktop.views.block_rush.art.drawing import painting

COLUMNS, WIDTH, HEIGHT = 14, 140, 196


def main(path: str) -> None:
    application = QGuiApplication(["sheet", "-platform", "offscreen"])
    sheet = QImage(COLUMNS * WIDTH, -(-len(CARDS) // COLUMNS) * HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with painting(sheet) as painter:
        for index, card in enumerate(CARDS):
            row, column = divmod(index, COLUMNS)
            paint_card(
                painter, QRectF(column * WIDTH, row * HEIGHT, WIDTH - 4, HEIGHT - 5), card, card.points
            )
    saved = sheet.save(path)
    application.shutdown()
    sys.exit(None if saved else f"cannot write {path}")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
