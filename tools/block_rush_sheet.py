"""Draws the classic cards on a sheet, or 100 fresh ones: python tools/block_rush_sheet.py OUT.png [SEED]"""

import sys

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage

from bldr_desktop.physics.fresh.deck import fresh_deck
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.views.block_rush.art.cards import paint_card
from bldr_desktop.views.block_rush.art.drawing import painting

COLUMNS, WIDTH, HEIGHT = 14, 140, 196


def main(path: str, seed: str | None = None) -> None:
    cards = classic_cards() if seed is None else fresh_deck(int(seed), 100)
    application = QGuiApplication(["sheet", "-platform", "offscreen"])
    sheet = QImage(COLUMNS * WIDTH, -(-len(cards) // COLUMNS) * HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with painting(sheet) as painter:
        for index, card in enumerate(cards):
            row, column = divmod(index, COLUMNS)
            paint_card(
                painter, QRectF(column * WIDTH, row * HEIGHT, WIDTH - 4, HEIGHT - 5), card, card.points
            )
    saved = sheet.save(path)
    application.shutdown()
    sys.exit(None if saved else f"cannot write {path}")


if __name__ == "__main__":
    main(*sys.argv[1:3] or sys.exit(__doc__))
