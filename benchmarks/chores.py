"""How much of a game of BLDR is chores: inputs, waiting, and turns that ask although there is no choice.

Run as `python benchmarks/chores.py [GAMES]`. One seat is played through the real window at the default
settings against `normal` bots, and makes the moves that `normal` would. The same deals are played by drags,
and then by the buttons of the offers.

- A click, a drag and a key press each count one. Skip ahead is never pressed.
- Where a drag would lift other cards than `normal` wants, the player first selects those by clicks.
- The player ends a turn with Hold. If a hold is about to pass a turn in which `normal` would move, the player
  takes it back with a key, which counts too.
- Waiting is the time in which no input of the player's could make a move. The second figure adds the shows
  that an input would cut short, for a player who watches them all to the end. Timers and animations run on a
  simulated clock, so the figures leave out the bots' thinking and do not depend on the machine.
"""

import itertools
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
from bldr_desktop.model.bldr.assists.offers import cards_of
from bldr_desktop.model.bldr.card_list import HandCard, faces
from bldr_desktop.model.bldr.lifting import lifted
from bldr_desktop.model.bldr.targets import target_of
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules.bldr import moves
from bldr_desktop.rules.bldr.cards import Card, Cards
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
    def __init__(self, table: BldrTable, clock: SimulatedClock, by_buttons: bool = False) -> None:
        self._clock, self._by_buttons = clock, by_buttons
        self.table, self.model, self.board = table, table.model, table.board
        self.window = table.window().windowHandle()
        self.inputs = self.selections = 0

    def make(self, move: moves.Move) -> None:
        board, model = self.board, self.model
        if self._by_buttons and (button := self._button_for(move)):
            self.click(button)
            return
        match move:
            case moves.Draw():
                self.click(board.prompt.draw)
            case moves.End():
                self.click(board.prompt.hold if board.prompt.hold.isVisible() else board.prompt.end)
            case moves.Take(piece):
                self.inputs += 1
                self._drag_between(self._centre(board.home.pieces[piece - 1]), self._centre(board.home))
            case moves.Block() if model.can_arrange:
                self.drag((Card.POLICE,) * model.rules.police_to_stop(model.view.attack.card), move)
            case moves.Block() | moves.Allow():
                self.click(self.table.question.buttons[move == moves.Allow()])
            case _:
                self.drag(cards_of(move), move)

    def press_a_key(self) -> None:
        self.inputs += 1
        QTest.keyClick(self.window, Qt.Key.Key_Space)

    def click(self, widget: QWidget) -> None:
        self.inputs += 1
        QTest.mouseClick(self.window, LEFT, NO_KEYS, self._centre(widget))

    def drag(self, cards: Cards, move: moves.Move) -> None:
        self.inputs += 1
        self._clock.finish_animations()
        model, wanted = self.model, sorted(cards)
        target = target_of(move, model.home, self.board.floor.free_zone.index)
        hand = model.arrangement.hands[cards[0].deck].held
        grip = next((held for held in hand if sorted(faces(lifted(model, held, target))) == wanted), None)
        if grip is None:
            grip, *others = model.arrangement.find(cards)
            for held in others or [grip]:
                self.inputs, self.selections = self.inputs + 1, self.selections + 1
                QTest.mouseClick(self.window, LEFT, NO_KEYS, self._corner(held))
        end = self.table.mapTo(self.table.window(), self.board.place_of(move).toPoint())
        self._drag_between(self._corner(grip), end)

    def _drag_between(self, start: QPoint, end: QPoint) -> None:
        QTest.mousePress(self.window, LEFT, NO_KEYS, start)
        QTest.mouseMove(self.window, start - QPoint(0, 30))
        QTest.mouseMove(self.window, end)
        QTest.mouseRelease(self.window, LEFT, NO_KEYS, end)

    def _button_for(self, move: moves.Move) -> QWidget | None:
        board = self.board
        if self.model.guidance.win:
            return board.prompt.accept
        if isinstance(move, moves.Buy) and self.model.guidance.purchases.get(move.piece) == move:
            return board.home.pay_buttons[move.piece]
        return next((offer for offer in board.offers if moves.Exchange(offer.cards) == move), None)

    def _corner(self, held: HandCard) -> QPoint:
        pose = self.table.cards.buttons[held].goal
        return self.table.mapTo(
            self.table.window(), pose.transform.map(pose.own_rect.topLeft() * 0.75).toPoint()
        )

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


def play(app: App, clock: SimulatedClock, seats: int, seed: int, by_buttons: bool) -> Counter[str]:
    players = [Player("Player"), *(Player(f"Bot {seat}", "normal") for seat in range(1, seats))]
    app.navigator.begin(Match.new("bldr", players, {}, seed))
    screen, normal, tally = app.navigator.game_screen, bots.create("normal"), Counter[str]()
    assert screen is not None
    assert isinstance(screen.table, BldrTable)
    session, person = screen.session, Person(screen.table, clock, by_buttons)
    model, asked = person.model, set()
    while not session.match.is_over:
        wanted = normal.choose(session.frame.view) if session.can_act else None
        if model.is_showing:
            clock.tick()
            could_move = wanted is not None and model.autopilot.move is None
            tally["watching" if could_move else "waiting"] += TICK_MS
        elif model.autopilot.is_holding and wanted not in (None, model.autopilot.move):
            person.press_a_key()
        elif wanted is not None and model.is_deciding:
            person.table.stage.finish()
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
    tally.update(
        inputs=person.inputs,
        selections=person.selections,
        watching=0,
        asked=len(asked),
        rounds=session.match.state.round,
    )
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
        app.services.presentation.preferences.change(muted=True, tutorials_offered=("bldr",))
        for seats, by_buttons in itertools.product((2, 4), (False, True)):
            tallies = [play(app, clock, seats, seed, by_buttons) for seed in range(games)]
            mean = {key: statistics.mean(tally[key] for tally in tallies) for key in tallies[0]}
            print(
                f"{seats} seats, by {'buttons' if by_buttons else 'drags'}, mean of {games}:",
                f"{mean['inputs']:.1f} inputs ({mean['selections']:.1f} select a card),",
                f"{mean['waiting'] / 1000:.1f} s waiting",
                f"({(mean['waiting'] + mean['watching']) / 1000:.1f} s watching every show),",
                f"{mean['asked']:.1f} turns asked with one legal move, {mean['rounds']:.1f} rounds",
                flush=True,
            )
        app.close()


if __name__ == "__main__":
    main()
