"""Makes the README's pictures of BLDR's table: `bldr.png`, and `drag.gif` of a drag and its payoff.

Run as `python -m tools.table_pictures`. It plays in the real window on a simulated clock, and needs
ImageMagick's `convert`.
"""

import os
import subprocess
import tempfile
from pathlib import Path

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtTest import QTest

from benchmarks.chores import TICK_MS, SimulatedClock, settle
from bldr_desktop.app import App, start_qt
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.position import from_position
from bldr_desktop.rules.bldr.setup import write_setup
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.bldr.table_view import BldrTable

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
WINDOW = (1280, 700)
GIF_WIDTH = 640
FRAME_MS = 70
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
POINTER = ((0, 0), (0, 25), (6, 19), (11, 29), (15, 27), (10, 18), (18, 18))
PLAYERS = (Player("Ann"), Player("Nutmeg", "nutmeg"), Player("Bandit", "bandit"))
POSITION = {
    "phase": "draw",
    "seats": [
        {
            "playing": ["2", "5", "6", "8", "9", "K", "K"],
            "action": ["M20", "POLICE"],
            "built": [1, 2],
            "perks": ["roundabout", "discount", "step-ladder"],
        },
        {
            "playing": ["3", "4", "10", "Q", "A"],
            "action": ["M10", "M30"],
            "built": [1, 2],
            "perks": ["twins"],
        },
        {
            "playing": ["2", "3", "J", "J"],
            "action": ["M0"],
            "built": [1],
            "perks": ["master-thief", "bounty"],
        },
    ],
    "playing_pile": ["7"],
    "action_pile": ["M30", "ROBBER", "M50", "M10"],
}
TIPS = ("bldr_hand_limit", "bldr_no_change", "bldr_two_police", "bldr_free_pieces", "bldr_hints", "bldr_hold")


class Film:
    def __init__(self, app: App, clock: SimulatedClock, table: BldrTable) -> None:
        self._app, self._clock, self._table = app, clock, table
        self._pointer = table.rect().center()
        self.frames: list[QPixmap] = []

    def wait(self, milliseconds: int) -> None:
        for _ in range(milliseconds // FRAME_MS):
            for _ in range(FRAME_MS // TICK_MS):
                self._clock.tick()
            settle(self._app, self._clock)
            self.frames.append(self._picture())

    def move_to(self, end: QPointF, milliseconds: int) -> None:
        start, steps, ease = QPointF(self._pointer), milliseconds // FRAME_MS, QEasingCurve.Type.InOutSine
        for step in range(1, steps + 1):
            self._pointer = (
                start + (end - start) * QEasingCurve(ease).valueForProgress(step / steps)
            ).toPoint()
            QTest.mouseMove(self._app.window.windowHandle(), self._in_window())
            self.wait(FRAME_MS)

    def pick_up(self, card: Card) -> None:
        pose = next(button.goal for held, button in self._table.cards.buttons.items() if held.card is card)
        self.move_to(pose.transform.map(QPointF(-pose.width / 3, pose.height / 8)), 420)
        QTest.mousePress(self._app.window.windowHandle(), LEFT, NO_KEYS, self._in_window())

    def let_go(self) -> None:
        """Films until the show is over."""
        QTest.mouseRelease(self._app.window.windowHandle(), LEFT, NO_KEYS, self._in_window())
        while self._table.sprites.is_playing:
            self.wait(FRAME_MS)

    def _in_window(self) -> QPoint:
        return self._table.mapTo(self._app.window, self._pointer)

    def _picture(self) -> QPixmap:
        picture = self._table.grab()
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("black"), 2))
            painter.setBrush(QColor("white"))
            painter.drawPolygon(QPolygonF([QPointF(*corner) + QPointF(self._pointer) for corner in POINTER]))
        return picture


def film(app: App, clock: SimulatedClock) -> tuple[QPixmap, list[QPixmap]]:
    """The still picture and the frames."""
    state = from_position(POSITION)
    app.navigator.begin(Match.begin(Record("bldr", write_setup(state.setup), 0, PLAYERS), state))
    table = app.navigator.game_screen.table
    settle(app, clock)
    table.stage.finish()
    camera, board = Film(app, clock, table), table.board
    camera.wait(1400)
    camera.frames.clear()
    camera.wait(280)
    camera.pick_up(Card.SEVEN)
    camera.move_to(board.on_table(board.zones[0]).center() + QPointF(-30, 20), 630)
    camera.wait(490)
    still = camera.frames[-1]
    camera.let_go()
    camera.wait(350)
    camera.pick_up(Card.M50)
    camera.move_to(board.on_table(board.home.pieces[3]).center(), 700)
    camera.wait(490)
    camera.let_go()
    camera.wait(1050)
    return still, camera.frames


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt(print)
    clock = SimulatedClock()
    with tempfile.TemporaryDirectory() as scratch:
        app = App(Folders.under(Path(scratch)), BotRunner(in_process=True))
        app.services.presentation.preferences.change(
            muted=True,
            theme="light",
            language="en",
            rival_reactions=False,
            tutorials_offered=("bldr",),
            tips_shown=TIPS,
        )
        app.window.resize(*WINDOW)
        app.window.show()
        still, frames = film(app, clock)
        app.close()
        names = [f"{scratch}/{number}.bmp" for number in range(len(frames))]
        for name, frame in zip(names, frames, strict=True):
            frame.scaledToWidth(GIF_WIDTH, Qt.TransformationMode.SmoothTransformation).save(name)
        still.save(f"{scratch}/still.bmp")
        palette = f"{scratch}/palette.gif"
        # One palette and no dithering, so that whatever stands still costs no bytes.
        for arguments in (
            (f"{scratch}/still.bmp", "-quality", "95", PICTURES / "bldr.png"),
            (*names[::12], "-append", "+dither", "-colors", "160", palette),
            (
                "-delay",
                str(FRAME_MS // 10),
                *names,
                "+dither",
                "-remap",
                palette,
                "-layers",
                "Optimize",
                PICTURES / "drag.gif",
            ),
        ):
            subprocess.run(["convert", *arguments], check=True)


if __name__ == "__main__":
    main()
