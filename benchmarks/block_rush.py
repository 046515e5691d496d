"""Block Rush's frame time, drift, and how soon a right build is recognised.

Frames: a real table, 1920x1080 unless the screen is smaller, with nine blocks standing and the tenth
swung through them. A frame is 1/60 s of the game (physics, judge, clock, a move every second) and the
repaint that follows. Run it under an X server to include the copy to the screen.
Drift: every card is built in the physics and left for 60 s, with the solver running throughout.
Recognition: wall time from setting down the last block of a card to the match, on the app's own timers.
"""

import gc
import math
import time
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QTimer, SignalInstance
from PySide6.QtWidgets import QApplication

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.physics.world import PhysicsWorld
from bldr_desktop.rules.block_rush import parse_move
from bldr_desktop.rules.block_rush.blocks import UNIT
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.views.block_rush.table.table_view import RushTable
from bldr_desktop.views.style.presentation import Presentation

FRAMES = 2000


def table_with(line: str, presentation: Presentation) -> RushTable:
    """Four seats, with all but the last block of this card standing and the last in hand."""
    players = [Player(name) for name in ("Ada", "Bo", "Cy", "Di")]
    game = Match.new("block-rush", players, {"cards": [line], "paces": ["slow"] * 4}, 1)
    game = game.after(map(parse_move, ("roll", "start")))
    session = Session(game, BotRunner(in_process=True), presentation.preferences)
    table = RushTable(session, presentation)
    session.setParent(table)
    table.resize(1920, 1080)
    table.show()
    run_events(200)
    table.controller.proceed()
    *standing, last = game.state.card.solution()
    table.controller.build.begin(game.state.card, standing)
    table.controller.build.pick(last.colour, last.x / UNIT, 12)
    if last.angle:
        table.controller.build.turn()
    return table


def run_events(milliseconds: int, until: SignalInstance | None = None) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    if until:
        until.connect(loop.quit)
    loop.exec()


def frame_milliseconds(presentation: Presentation) -> list[float]:
    table = table_with(next(line for line in DECK if line.startswith("palace")), presentation)
    controller, build, times = table.controller, table.controller.build, []
    standing, card, held = build.poses(), build.card, build.held
    controller.clock.blockSignals(True)
    gc.disable()  # as in the app, which collects between screens
    for frame in range(FRAMES):
        if frame % 200 == 0 or len(build.poses()) < len(standing):
            build.begin(card, standing)
            build.pick(held, 0, 12)
        began = time.perf_counter()
        build.move_to(6 * math.sin(frame / 23), 6 + 4 * math.cos(frame / 37))
        controller.clock.blockSignals(False)
        controller.clock.ticked.emit(1 / 60)
        controller.clock.blockSignals(True)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - began))
    assert controller.may_build
    table.close()
    return times


def worst_drift() -> float:
    worst = 0.0
    for card in CARDS:
        world = PhysicsWorld()
        world.lay_out(card.solution())
        before = {colour: body.position for colour, body in world.bodies.items()}
        world.advance(60)
        worst = max(worst, *(world.bodies[colour].position.get_distance(at) for colour, at in before.items()))
    return worst


def recognition_seconds(line: str, presentation: Presentation) -> float:
    table = table_with(line, presentation)
    run_events(300)
    began = time.perf_counter()
    table.controller.build.put_down()
    run_events(3000, until=table.controller.shown.happened)
    table.close()
    return time.perf_counter() - began


def main() -> None:
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    preferences = Preferences(None)
    preferences.change(muted=True)
    presentation = Presentation(preferences, Bests(None))
    frames = frame_milliseconds(presentation)
    slow = quantiles(frames, n=100)[98]
    print(f"frame, ten blocks: median {median(frames):.1f} ms, 99% under {slow:.1f} ms")
    print(f"drift in 60 s, worst of {len(CARDS)} cards: {worst_drift():.3f} unit")
    waits = [recognition_seconds(line, presentation) for line in DECK[7::8]]
    print(f"right build recognised, worst of {len(waits)} cards: {max(waits):.2f} s")


if __name__ == "__main__":
    main()
