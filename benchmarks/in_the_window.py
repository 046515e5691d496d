"""The measures that `table.py` takes from inside the real window.

- `frames`: at 1920x1080 with four seats, each card of two full hands is dragged over the whole table, with
  the exchange or payment that it lifts, one pointer move a frame.
  A frame's time runs from sending the move until painting is done and the X server has answered. Each time
  a card enters a zone, that zone must have painted its verdict within the same frame.
- `games`: `greedy` plays a person's seat against three `normal` bots through to the victory screen, a
  hundred times in one window, with animation off for all but the first game and the last. Memory is read
  after a second on that screen.
"""

import itertools
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from table import SCREEN, megabytes

from bldr_desktop import bots
from bldr_desktop.app import App, NewTable, start_qt
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.rules.bldr.position import from_position
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.setup import write_setup
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.bldr.table.zone import Zone
from bldr_desktop.views.bldr.table_view import BldrTable
from bldr_desktop.views.window.garbage_collection import GuiThreadCollector

GAMES = 100
MEASURED_AFTER = (1, 2, 10, 50, GAMES)
STEP_PIXELS = 14
FULL_TABLE = {
    "seats": [
        {
            "playing": ["2", "3", "4", "5", "6", "7", "K", "K"],
            "action": ["M10", "M10", "M20", "M20", "M30", "M50", "ROBBER", "BALL"],
            "built": [1],
            "perks": ["twins", "scrapyard", "lucky-dip", "coin-toss", "guard-dog"],
        },
        *({"playing": ["8", "10", "Q"], "action": ["POLICE"], "built": [1, 2], "perks": ["discount"]},) * 3,
    ]
}
"""Its run of six is the largest fan that a drag can lift."""
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Verdicts(QObject):
    """Notes which zones have painted a hovering card's verdict."""

    def __init__(self) -> None:
        super().__init__()
        self.painted: set[Zone] = set()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(watched, Zone) and watched.preview is not None:
            self.painted.add(watched)
        return False


def wait_until(done: Callable[[], object]) -> None:
    while not done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def deal(app: App, seed: int) -> None:
    app.deal(NewTable("bldr", (None, "normal", "normal", "normal"), seed, {}))
    app.window.show()


def table_of(app: App) -> BldrTable | None:
    screen = app.navigator.game_screen
    return screen.table if screen is not None and isinstance(screen.table, BldrTable) else None


def play(app: App, enough: Callable[[View], bool]) -> None:
    """It holds no table while it waits, which would keep a finished one in memory."""

    def move() -> bool:
        table = table_of(app)
        if table is None or (table.model.source.can_act and enough(table.model.view)):
            return True
        while table.model.source.can_act and not enough(table.model.view):
            table.model.play(bots.create("greedy").choose(table.model.view))
        return False

    wait_until(move)


def route(stops: list[QPoint]) -> Iterator[QPoint]:
    for start, end in itertools.pairwise(stops):
        steps = max(1, (end - start).manhattanLength() // STEP_PIXELS)
        yield from (start + (end - start) * (step / steps) for step in range(1, steps + 1))


def frames(app: App) -> None:
    players = (Player("Player"), *(Player(f"Bot {seat}", "normal") for seat in range(1, 4)))
    state = from_position(FULL_TABLE)
    app.navigator.begin(Match.begin(Record("bldr", write_setup(state.setup), 0, players), state))
    app.window.show()
    table = table_of(app)
    assert table is not None
    QTest.qWait(1500)
    window, board, verdicts = app.window.windowHandle(), table.board, Verdicts()
    for zone in board.zones:
        zone.installEventFilter(verdicts)
    stage = board.zones[0]
    tour = [stage, *board.piles[::-1], *board.rivals, stage, board.home, *board.home.pieces, board.prompt]
    times, work, entered, judged = [], [], 0, 0
    for button in list(table.cards.buttons.values()):
        corner = table.mapTo(
            app.window, button.goal.transform.map(button.goal.own_rect.topLeft() * 0.75).toPoint()
        )
        stops = [corner, *(area.mapTo(app.window, area.rect().center()) for area in tour), corner]
        QTest.mousePress(window, LEFT, NO_KEYS, corner)
        for point in route(stops):
            verdicts.painted.clear()
            before = [zone for zone in board.zones if zone.preview is not None]
            began, worked = time.perf_counter(), time.thread_time()
            QTest.mouseMove(window, point)
            QApplication.processEvents()
            QCursor.pos()  # a round trip to the X server
            times.append((time.perf_counter() - began) * 1000)
            work.append((time.thread_time() - worked) * 1000)
            for zone in board.zones:
                if zone.preview is not None and zone not in before:
                    entered, judged = entered + 1, judged + (zone in verdicts.painted)
        QTest.mouseRelease(window, LEFT, NO_KEYS, corner)
        QTest.qWait(400)
    percentiles = statistics.quantiles(times, n=100)
    print(
        f"dragging, {len(times)} frames: median {percentiles[49]:.2f} ms,"
        f" 99% {percentiles[98]:.2f} ms, worst {max(times):.1f} ms"
    )
    print(f"of which the window's own processor time: 99% {statistics.quantiles(work, n=100)[98]:.2f} ms")
    print(f"verdict in the same frame: {judged} of {entered} entries into a zone")


def games(app: App) -> None:
    preferences, memory = app.services.presentation.preferences, []
    for number in range(GAMES):
        animated = number in (0, GAMES - 1)
        preferences.change(
            reduced_motion=not animated, bot_pace="fast" if animated else "instant", animation_speed=3.0
        )
        deal(app, number)
        play(app, lambda view: False)
        if number + 1 in MEASURED_AFTER:
            QTest.qWait(1000)
            memory.append(megabytes(os.getpid()))
            print(f"memory after game {number + 1}: {memory[-1]:.0f} MB", flush=True)
    print(f"growth {memory[-1] / memory[0] - 1:+.1%}")


def main() -> None:
    start_qt(print)
    app = App(Folders.default())
    GuiThreadCollector(app.window)
    app.window.setGeometry(0, 0, *SCREEN)
    try:
        {"frames": frames, "games": games}[sys.argv[1]](app)
    finally:
        app.close()


if __name__ == "__main__":
    main()
