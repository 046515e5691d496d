"""The inputs that three people need for a game of BLDR at one screen, with open hands and with hidden ones.

Run as `python benchmarks/open_hands.py [GAMES] [--against FOLDER]`. Every seat makes the moves that `normal`
would, through the real window and by the ways of `chores.py`. With `--against`, the hidden hands are played
in that checkout, such as the last release, by the ways of its own `chores.py`.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from chores import Person, SimulatedClock, settle

from bldr_desktop import bots
from bldr_desktop.app import App, start_qt
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.views.bldr.table import drop_area


def inputs(app: App, clock: SimulatedClock, seed: int, is_open: bool) -> int:
    match = Match.new("bldr", [Player(name) for name in ("Ann", "Bob", "Cy")], {}, seed)
    app.navigator.begin(match.amended(open_hands=True) if is_open else match)
    screen, normal = app.navigator.game_screen, bots.create("normal")
    session, person = screen.session, Person(screen.table, clock)
    while not session.match.is_over:
        clock.finish_animations()
        settle(app, clock)
        question, autopilot, match = person.table.question, person.model.autopilot, session.match
        wanted = normal.choose(match.game.view(match.state, match.to_move)) if session.can_act else None
        if session.hand_over is not None and question.isVisible():
            person.click(question.buttons[0])
        elif autopilot.is_holding and wanted not in (None, autopilot.move):
            person.press_a_key()
        elif person.model.is_deciding:
            count = len(match.moves)
            person.make(wanted)
            assert session.match.moves[count:][:1] == (wanted,), f"seed {seed}: {wanted} was not made"
        else:
            clock.tick()
    app.navigator.home()
    return person.inputs


def mean_inputs(games: int, ways: list[bool]) -> list[float]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_qt(print)
    clock = SimulatedClock()
    drop_area.SHY_MS = 0  # it goes by the real clock, and the people here take no real time
    with tempfile.TemporaryDirectory() as home:
        app = App(Folders.under(Path(home)), BotRunner(in_process=True))
        app.window.show()
        app.window.setUpdatesEnabled(False)
        app.services.presentation.preferences.change(
            muted=True, tutorials_offered=("bldr",), reduced_motion=True, bot_pace="instant"
        )
        means = [statistics.mean(inputs(app, clock, seed, way) for seed in range(games)) for way in ways]
        app.close()
    return means


def hidden_inputs_in(folder: Path, games: int) -> float:
    """Runs this file on the other checkout's code. `-P` keeps this folder's `chores.py` off the path."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, folder / "benchmarks")))}
    command = (sys.executable, "-P", __file__, str(games), "--hidden-only")
    return float(subprocess.check_output(command, env=environment, text=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=20)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--hidden-only", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.hidden_only:
        print(*mean_inputs(given.games, [False]))
        return
    if given.against:
        hidden, (face_up,) = hidden_inputs_in(given.against, given.games), mean_inputs(given.games, [True])
    else:
        hidden, face_up = mean_inputs(given.games, [False, True])
    print(f"mean of {given.games} games: {face_up:.1f} inputs with open hands, {hidden:.1f} with hidden ones")
    print(f"open hands take {face_up / hidden:.2f} of the inputs")


if __name__ == "__main__":
    main()
