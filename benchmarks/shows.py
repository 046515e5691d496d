"""The shows on BLDR's stage, each played in the real window from a position made for it.

- `python benchmarks/shows.py` times every frame at 1920x1080, in software rendering under an X server of its
  own (Linux, with Debian's xvfb and dbus). A frame's time runs from moving the clock on by a sixtieth of a
  second until painting is done and the X server has answered. It then counts what an idle table paints.
- `python benchmarks/shows.py --strips FOLDER [--size 1024x600] [SHOW...]` saves each show as a strip of
  frames, to be looked at.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QVariantAnimation
from PySide6.QtGui import QCursor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from table import SCREEN, desktop

from bldr_desktop.app import App, start_qt
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import parse_card
from bldr_desktop.rules.bldr.setup import write_setup
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.bldr.table_view import BldrTable

Clock = Callable[[], float]

FRAME_MS = 1000 / 60
TARGET_MS = 16
REPEATS = 5
STRIP_COLUMNS, STRIP_ROWS, STRIP_WIDTH = 3, 4, 660
IDLE_MS = 3000
PEOPLE = (Player("Ann", colour=5), Player("Bob", colour=6))
RIVALS = tuple(Player(name.title(), name) for name in ("tumble", "bandit", "nutmeg"))


def seat(hand: str, built: tuple[int, ...] = (), perks: str = "") -> dict[str, Any]:
    cards = {
        deck: [card for card in hand.split() if parse_card(card).deck == deck] for deck in bldr.cards.Deck
    }
    return {**cards, "built": list(built), "perks": perks.split()}


class Show(NamedTuple):
    seats: tuple[dict[str, Any], ...]
    moves: tuple[str, ...]
    turn: int = 0
    players: tuple[Player, ...] = (PEOPLE[0], *RIVALS)
    phase: str = "play"


IDLE, BUILDER = seat("2 4 9 J M10"), seat("2 4 9 J M10 M20 POLICE POLICE", (1, 2, 3))
ENGINE = "long-haul lucky-seven clean-sweep conveyor rust"
SHOWS = {
    "versus": Show((IDLE, IDLE), ()),
    "versus-four": Show((IDLE,) * 4, ()),
    "draw": Show((IDLE, IDLE), ("draw",), phase="draw"),
    "pair": Show((seat("3 7 7 K M20"), IDLE), ("exchange 7 7",)),
    "run-of-five": Show((seat("3 5 6 7 8 9 K M20"), IDLE), ("exchange 5 6 7 8 9",)),
    "six-of-a-kind": Show((seat("3 K K K K W W"), IDLE), ("exchange K K K K W W",)),
    "perks": Show((seat("7 8 9 10 J", perks=ENGINE), IDLE), ("exchange 7 8 9 10 J",)),
    "active-perk": Show((seat("3 7 K", perks="step-ladder"), IDLE), ("use step-ladder 3 4",)),
    "rival-exchange": Show((IDLE, seat("5 6 7 8")), ("exchange 5 6 7 8",), turn=1),
    "build": Show((seat("3 K M50 M30", (1,)), IDLE), ("buy 2 M30 M50",)),
    "robbery": Show((seat("3 M50 M100", (1,)), seat("ROBBER")), ("rob 0", "allow"), turn=1),
    "wreck": Show((seat("3 BALL"), BUILDER), ("wreck 1 3", "allow")),
    "police-ball": Show((seat("3 BALL"), BUILDER), ("wreck 1 2", "block")),
    "police-robber": Show((seat("3 ROBBER"), BUILDER), ("rob 1", "block")),
    "win": Show((seat("3 K M100 M20", (1, 2, 3)), BUILDER, IDLE, IDLE), ("buy 4 M20 M100",)),
    "hand-over": Show((seat("3 7 7 M100"), IDLE), ("exchange 7 7", "buy 1 M100", "end"), players=PEOPLE),
}


def begin(app: App, show: Show) -> BldrTable:
    players = show.players[: len(show.seats)]
    if show.moves:
        pile = ["M50", "ROBBER", "M20", "M100", "M30", "POLICE"]
        position = {"seats": show.seats, "turn": show.turn, "phase": show.phase, "action_pile": pile}
        state = bldr.from_position(position)
        match = Match.begin(Record("bldr", write_setup(state.setup), state.seed, players), state)
    else:
        match = Match.new("bldr", players, {}, 2)
    app.navigator.begin(match)
    screen = app.navigator.game_screen
    assert screen is not None
    assert isinstance(screen.table, BldrTable)
    screen.session.set_paused(True)
    screen.session.finished.disconnect()
    if show.moves:
        screen.table.stage.finish()
        QTest.qWait(50)
        screen.session.reveal()
        QApplication.processEvents()
    return screen.table


def frames(table: BldrTable, show: Show, clock: Clock = time.perf_counter) -> Iterator[tuple[int, float]]:
    """Steps through the show, and gives each frame's moment in it and the milliseconds that it took."""
    source: Any = table.model.source
    started: dict[QVariantAnimation, float] = {}
    now = 0.0
    for text in show.moves or ("",):
        began = clock()
        if text and source.can_act:
            table.model.play(bldr.parse_move(text))
        elif text:
            source.bots.moved.emit(bldr.parse_move(text), source.match.prompt)
        is_last = text == (show.moves or ("",))[-1]
        while table.sprites.is_playing if is_last else table.sprites.is_awaited:
            for animation in table.findChildren(QVariantAnimation):
                if animation.state() == QVariantAnimation.State.Running:
                    animation.pause()
                    started[animation] = now
                if animation.state() == QVariantAnimation.State.Paused:
                    animation.setCurrentTime(round(now - started[animation]))
            QApplication.processEvents()
            QCursor.pos()  # a round trip to the X server
            yield round(now), (clock() - began) * 1000
            now, began = now + FRAME_MS, clock()


def save_strip(app: App, name: str, folder: Path) -> None:
    show, count = SHOWS[name], STRIP_COLUMNS * STRIP_ROWS
    length = sum(1 for _ in frames(begin(app, show), show))
    wanted = {round((place + 0.7) * length / (count + 0.2)) for place in range(count)}
    size = app.window.size().scaled(STRIP_WIDTH, STRIP_WIDTH, Qt.AspectRatioMode.KeepAspectRatio)
    strip = QImage(size.width() * STRIP_COLUMNS, size.height() * STRIP_ROWS, QImage.Format.Format_RGB32)
    strip.fill(Qt.GlobalColor.black)
    place = 0
    for number, (moment, _) in enumerate(frames(begin(app, show), show)):
        if number in wanted:
            row, column = divmod(place, STRIP_COLUMNS)
            cell = QRect(column * size.width(), row * size.height(), size.width() - 3, size.height() - 3)
            shot = app.window.screen().grabWindow(app.window.winId())
            with QPainter(strip) as painter:
                painter.drawPixmap(
                    cell, shot.scaled(cell.size(), mode=Qt.TransformationMode.SmoothTransformation)
                )
                painter.setPen(Qt.GlobalColor.red)
                painter.drawText(cell, Qt.AlignmentFlag.AlignHCenter, f"{moment} ms")
            place += 1
    strip.save(str(folder / f"{name}-{app.window.width()}.png"))


def time_show(app: App, name: str, clock: Clock) -> None:
    show = SHOWS[name]
    runs = [[took for _, took in frames(begin(app, show), show, clock)] for _ in range(REPEATS)]
    times = [took for run in runs for took in run]
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    print(
        f"{name}: {len(runs[0]) * FRAME_MS / 1000:.1f} s, {len(times)} frames,"
        f" median {percentiles[49]:.1f} ms, 99% {percentiles[98]:.1f} ms, worst {max(times):.1f} ms,"
        f" under {TARGET_MS} ms {sum(took < TARGET_MS for took in times) / len(times):.1%}",
        flush=True,
    )


class Activity(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() in (QEvent.Type.Paint, QEvent.Type.Timer)
        return False


def watch_idle(app: App) -> None:
    table, activity = begin(app, SHOWS["pair"]), Activity()
    table.model.play(bldr.parse_move(SHOWS["pair"].moves[0]))
    QTest.qWait(2 * IDLE_MS)
    application = QApplication.instance()
    assert application is not None
    application.installEventFilter(activity)
    QTest.qWait(IDLE_MS)
    application.removeEventFilter(activity)
    print(f"idle after a show: {activity.count} paint and timer events in {IDLE_MS / 1000:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("shows", nargs="*", default=list(SHOWS))
    parser.add_argument("--strips", type=Path)
    parser.add_argument("--size", default="{}x{}".format(*SCREEN))
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy machine")
    arguments = parser.parse_args()
    with desktop():
        application = start_qt(print)
        app = App(Folders.default(), BotRunner(in_process=True))
        assists = {Assist.AUTO_DRAW.value: False, Assist.AUTO_PASS.value: False}
        app.services.presentation.preferences.change(muted=True, tutorials_offered=("bldr",), assists=assists)
        app.window.setGeometry(0, 0, *map(int, arguments.size.split("x")))
        app.window.show()
        for name in arguments.shows:
            if arguments.strips:
                save_strip(app, name, arguments.strips)
            else:
                time_show(app, name, time.thread_time if arguments.cpu else time.perf_counter)
        if not arguments.strips:
            watch_idle(app)
        app.close()
        application.shutdown()


if __name__ == "__main__":
    main()
