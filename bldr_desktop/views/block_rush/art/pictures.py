"""Small pictures of a game, for the library and the victory screen."""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QPainter

from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.model.block_rush.scene import Scene
from bldr_desktop.rules.block_rush import View
from bldr_desktop.rules.block_rush.best_keys import solo_key
from bldr_desktop.rules.block_rush.blocks import COLOURS
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.views.block_rush.art.backdrop import paint_backdrop
from bldr_desktop.views.block_rush.art.cards import paint_structure
from bldr_desktop.views.block_rush.art.drawing import letter, pen, plate, saved
from bldr_desktop.views.block_rush.art.scene import SceneArt
from bldr_desktop.views.block_rush.art.tokens import paint_tokens
from bldr_desktop.views.block_rush.art.view_transform import ViewTransform
from bldr_desktop.views.style.block_rush import CREAM, INK, YELLOW
from bldr_desktop.views.style.presentation import Presentation


def paint_thumbnail(painter: QPainter, rect: QRectF, view: View, presentation: Presentation) -> None:
    """The table and the scores. The clock is stopped, so neither the card nor the build is shown."""
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        transform = ViewTransform.fitting(rect)
        paint_backdrop(painter, rect, transform, presentation.theme, presentation.art)
        tray, unit = Scene(), transform.unit
        SceneArt(painter, transform, presentation.theme, presentation.art).blocks(
            tray, {c: tray.place(c) for c in COLOURS}
        )
        for seat, score in enumerate(view.scores):
            left = seat * 4 - len(view.scores) * 2 + 0.3
            height = 3 + 6 * score / max(1, *view.scores)
            column = transform.rect(left, height, left + 3.4, 0)
            fill = YELLOW if score == max(view.scores) else CREAM
            plate(painter, column, fill, unit * 0.4, pen(INK, unit * 0.15))
            letter(
                painter,
                transform.rect(left, height, left + 3.4, height - 3),
                str(score),
                INK,
                unit * 2.1,
            )


def paint_result(painter: QPainter, rect: QRectF, view: View, seat: int, presentation: Presentation) -> None:
    """A structure that grows with the seat's rank, above its tokens."""
    side = rect.height()
    key = solo_key(view.setup)
    best = presentation.bests.get(key) if key else None
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room = rect.adjusted(0, side * (0.12 if best else 0), 0, -side * 0.2)
        paint_structure(painter, room, _monument(view, seat))
        row = QRectF(rect.left(), rect.bottom() - side * 0.17, rect.width(), side * 0.16)
        paint_tokens(painter, row, view.scores[seat], centred=True)
        if best:
            text = QCoreApplication.translate("RushResult", "Personal best: {points}")
            line = QRectF(rect.left(), rect.top(), rect.width(), side * 0.12)
            letter(painter, line, text.format(points=int(best)), presentation.theme.text, side * 0.085)


def _monument(view: View, seat: int) -> Card:
    ahead = sum(score > view.scores[seat] for score in view.scores)
    names = ("trophy", "rocket", "house", "gate")
    name = names[min(ahead, len(names) - 1)]  # a team of four and its rival make five
    return next(card for card in CARDS if card.name == name)
