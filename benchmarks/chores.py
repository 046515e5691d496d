"""How much of a game of BLDR is chores: clicks, waiting, and turns that ask although there is no choice.

Run as `python benchmarks/chores.py [GAMES]`. One seat is played through the real window against `normal`
bots, making the moves that `normal` would, each by the shortest way that the table offers. The same deals are
played with every assist switched off, and at the default settings.

- A click, a drag and a key press each count one. Skip ahead is never pressed.
- With assists the player ends a turn with Hold. If a hold is about to pass a turn in which `normal` would
  move, the player takes it back with a key, which counts too.
- Waiting is the time in which the table has no question for the player. Timers and animations run on a
  simulated clock, so the figures leave out the bots' thinking and do not depend on the machine.
"""

import os
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from bldr_desktop import bots
from bldr_desktop.app import App, start_qt
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules.bldr import moves
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.bldr.table import drop_area
from bldr_desktop.views.bldr.table_view import BldrTable

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
TICK_MS = 10


class SimulatedClock:
    """Takes over every single-shot timer and every animation that Python starts."""

    def __init__(self) -> None:
        self.now = 0
        self._timers: dict[QTimer, int] = {}
        self._animations: dict[QVariantAnimation, int] = {}
        start, stop, is_active, run = QTimer.start, QTimer.stop, QTimer.isActive, QVariantAnimation.start

        def start_timer(timer: QTimer, *interval: int) -> None:
            if timer.isSingleShot():
                self._timers[timer] = self.now + (interval[0] if interval else timer.interval())
            else:
                start(timer, *interval)

        def stop_timer(timer: QTimer) -> None:
            self._timers.pop(timer, None)
            stop(timer)

        def start_animation(animation: QVariantAnimation) -> None:
            run(animation)
            if animation.state() == QVariantAnimation.State.Running:
                animation.pause()
                self._animations[animation] = self.now

        for kind, name, method in (
            (QTimer, "start", start_timer),
            (QTimer, "stop", stop_timer),
            (QTimer, "isActive", lambda timer: timer in self._timers or is_active(timer)),
            (QVariantAnimation, "start", start_animation),
        ):
            setattr(kind, name, method)

    def fire_due_timer(self) -> bool:
        self._timers = {timer: due for timer, due in self._timers.items() if isValid(timer)}
        timer = next((timer for timer, due in self._timers.items() if due <= self.now), None)
        if timer is not None:
            del self._timers[timer]
            timer.timeout.emit()
        return timer is not None

    def tick(self) -> None:
        self.now += TICK_MS
        for animation in list(self._animations):
            if isValid(animation) and animation.state() == QVariantAnimation.State.Paused:
                animation.setCurrentTime(self.now - self._animations[animation])
            else:
                del self._animations[animation]

    def finish_animations(self) -> None:
        for animation in list(self._animations):
            if isValid(animation) and animation.state() == QVariantAnimation.State.Paused:
                animation.setCurrentTime(animation.duration())


class Person:
    def __init__(self, table: BldrTable, clock: SimulatedClock) -> None:
        self._clock = clock
        self.table, self.model, self.board = table, table.model, table.board
        self.window = table.window().windowHandle()
        self.inputs = 0

    def make(self, move: moves.Move) -> None:
        board, model = self.board, self.model
        match move:
            case _ if model.win:
                self.click(board.prompt.accept)
            case moves.Draw():
                self.click(board.prompt.draw)
            case moves.End():
                self.click(board.prompt.hold if board.prompt.hold.isVisible() else board.prompt.end)
            case moves.Exchange(cards):
                zone = next((zone for zone in board.zones if zone.offer == cards), board.zones[0])
                for card in () if zone.offer == cards else cards:
                    self.drag(card, zone)
                self.click(zone.confirm)
            case moves.Buy(piece) if model.purchases.get(piece) == move:
                self.click(board.home.pay_buttons[piece])
            case moves.Buy(piece, money):
                self.click(board.home.pieces[piece - 1])
                if sorted(model.arrangement.payment.cards) != sorted(money):
                    self.inputs -= 1  # a person would not have tried that first
                    QTest.keyClick(self.window, Qt.Key.Key_Escape)
                    for card in money:
                        self.drag(card, board.home.pieces[piece - 1])
                self.click(board.home.payment.confirm)
            case moves.Take(piece):
                self.click(board.home.pieces[piece - 1])
            case moves.Rob() | moves.Wreck() | moves.Discard():
                self.drag(move.card, self._target_of(move))
            case _:
                self.click(self.table.question.buttons[move == moves.Allow()])

    def press_a_key(self) -> None:
        self.inputs += 1
        QTest.keyClick(self.window, Qt.Key.Key_Space)

    def click(self, widget: QWidget) -> None:
        self.inputs += 1
        QTest.mouseClick(self.window, LEFT, NO_KEYS, self._centre(widget))

    def drag(self, card: Card, onto: QWidget) -> None:
        self.inputs += 1
        self._clock.finish_animations()
        held = next(held for held in self.model.arrangement.hands[card.deck].held if held.card is card)
        pose = self.table.cards.buttons[held].goal
        corner = pose.transform.map(pose.own_rect.topLeft() * 0.75).toPoint()
        start = self.table.mapTo(self.table.window(), corner)
        QTest.mousePress(self.window, LEFT, NO_KEYS, start)
        QTest.mouseMove(self.window, start - QPoint(0, 30))
        QTest.mouseMove(self.window, self._centre(onto))
        QTest.mouseRelease(self.window, LEFT, NO_KEYS, self._centre(onto))

    def _target_of(self, move: moves.Attack | moves.Discard) -> QWidget:
        if isinstance(move, moves.Discard):
            return self.board.discards[move.card.deck]
        panel = self.board.panel_of(move.target)
        return panel.pieces[move.piece - 1] if isinstance(move, moves.Wreck) else panel

    def _centre(self, widget: QWidget) -> QPoint:
        return widget.mapTo(self.table.window(), widget.rect().center())


def settle(app: App, clock: SimulatedClock) -> None:
    """Let everything happen that takes no time."""
    while True:
        app.services.autosave.flush()
        QApplication.processEvents()
        if not clock.fire_due_timer():
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return


def play(app: App, clock: SimulatedClock, seats: int, seed: int) -> Counter[str]:
    players = [Player("Player"), *(Player(f"Bot {seat}", "normal") for seat in range(1, seats))]
    app.navigator.begin(Match.new("bldr", players, {}, seed))
    screen, normal, tally = app.navigator.game_screen, bots.create("normal"), Counter[str]()
    assert screen is not None
    assert isinstance(screen.table, BldrTable)
    session, person = screen.session, Person(screen.table, clock)
    model, asked = person.model, set()
    while not session.match.is_over:
        wanted = normal.choose(model.view) if session.can_act else None
        if model.autopilot.is_holding and wanted not in (None, model.autopilot.move):
            person.press_a_key()
        elif wanted is not None and model.is_deciding:
            clock.finish_animations()  # while the person thinks
            settle(app, clock)
            if len(model.view.legal_moves) == 1:
                asked.add(model.view.turns_played)
            count = len(session.match.moves)
            person.make(wanted)
            assert session.match.moves[count:][:1] == (wanted,), f"seed {seed}: {wanted} was not made"
        else:
            clock.tick()
            tally["waiting"] += TICK_MS
        if not session.match.is_over:
            settle(app, clock)
    tally.update(inputs=person.inputs, asked=len(asked), rounds=session.match.state.round)
    app.navigator.home()
    return tally


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_qt(print)
    clock = SimulatedClock()
    drop_area.SHY_MS = 0  # it goes by the real clock, and the person here takes no real time
    with tempfile.TemporaryDirectory() as home:
        app = App(Folders.under(Path(home)), BotRunner(in_process=True))
        app.window.show()
        app.window.setUpdatesEnabled(False)
        for seats in (2, 4):
            for assisted in (False, True):
                assists = {assist.value: assisted for assist in Assist}
                app.services.presentation.preferences.change(
                    muted=True, tutorials_offered=("bldr",), assists=assists
                )
                tallies = [play(app, clock, seats, seed) for seed in range(games)]
                mean = {key: statistics.mean(tally[key] for tally in tallies) for key in tallies[0]}
                print(
                    f"{seats} seats, {'default settings' if assisted else 'no assists'}, mean of {games}:",
                    f"{mean['inputs']:.1f} inputs, {mean['waiting'] / 1000:.1f} s waiting,",
                    f"{mean['asked']:.1f} turns asked with one legal move, {mean['rounds']:.1f} rounds",
                    flush=True,
                )
        app.close()


if __name__ == "__main__":
    main()
