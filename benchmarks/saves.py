"""How fast games are saved and opened, and what a long history costs. Files go to a temporary folder.

Run as `python -m benchmarks.saves [--games N] [--rounds N] [--beside CHECKOUT] [--only PART]`.

- Saving: the time that `Autosave.save` and its report take on the GUI thread, for 500 moves at the end
  of a long game. As at the table, each move waits for the last to reach the disk.
- Opening: `Autosave.open`, which checks every move; the two lengths take turns, and the
  figure is the median of 21. The long games are BLDR played by chance among the moves that do not win.
- History: one home has 20,000 finished games of one person (80% matches of both games, the rest jobs, daily
  deals and puzzles) and one has none; both have the same 30 unfinished games. The first is written in the
  last release's layout, so its import is timed too. Each step is timed in the whole app at 1920x1080, from
  the command to the painted screen. The homes take turns, and each figure is the median of the rounds.
- Launch: from starting the process to the first paint, of Home and of `play`. With `--beside`, another
  checkout takes its turn in each round, on a home with the same unfinished games.

Each figure is given by the clock and as processor time, which a busy machine disturbs less.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from time import perf_counter, process_time, sleep

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from attrs import asdict, evolve
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from bldr_desktop.app import App, start_qt
from bldr_desktop.career.challenge import DAILY, JOB, PUZZLE
from bldr_desktop.career.daily import daily_id
from bldr_desktop.career.result import Result, fingerprint
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id, now
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.challenges import shipped_challenges
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.save_file import Encoder, write_save
from bldr_desktop.storage.saves.writer import save_path
from bldr_desktop.views.bldr.puzzles.launch import play_next
from bldr_desktop.views.screens.library.screen import LibraryScreen

ME = Player("Zoë", profile="zoe")
SETTINGS = {"reduced_motion": True, "muted": True, "tutorials_offered": list(GAMES)}
UNTIL_PAINTED = """
import os, sys, time
from bldr_desktop import cli
from bldr_desktop.views.window.main_window import MainWindow

def show(window, show=MainWindow.show):
    window.once_painted(lambda: (print(time.process_time(), flush=True), os._exit(0)))
    show(window)

def first(window, act, later=MainWindow.once_painted):
    if act.__qualname__.startswith("show"):
        later(window, act)

MainWindow.show, MainWindow.once_painted = show, first
cli.main(sys.argv[1:])
"""
Times = dict[tuple[str, str], list[tuple[float, float]]]
"""By step and home, the milliseconds of each round by the clock and on the processor."""
PLAYERS = [Player("Zoë"), Player("Max"), Player("Robo", "easy"), Player("Dozer", "expert")]


def long_game(key: str, length: int, seed: int = 1) -> Match:
    """As many moves as asked for, or as there can be without an ending."""
    start, chance = Match.new(key, PLAYERS, {}, seed), random.Random(seed)
    game, states, moves = start.game, [start.state], []
    while len(moves) < length:
        move = chance.choice(game.legal_moves(states[-1]))
        state = game.apply(states[-1], move)[0]
        if not game.winners(state):
            states.append(state)
            moves.append(move)
        elif key == "bldr":  # a winning piece can be forced, so step back further
            del states[-3:], moves[-3:]
        else:
            break
    return start.after(moves)


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    began = perf_counter()
    action(*arguments)
    return (perf_counter() - began) * 1000


def saving(folders: Folders, game: Match) -> float:
    autosave, times = Autosave(folders), []
    for count in range(len(game.moves) - 500, len(game.moves)):
        spent = milliseconds(autosave.save, game.rewound(count))
        while autosave.busy:
            sleep(0.002)
            spent += milliseconds(QApplication.processEvents)
        times.append(spent)
    autosave.close()
    return statistics.quantiles(times, n=100)[-1]


def opening(folders: Folders, *games: Match) -> list[float]:
    autosave, paths = Autosave(folders), [save_path(folders, game.record.id) for game in games]
    for path, game in zip(paths, games, strict=True):
        write_save(path, game)
    rounds = [[milliseconds(autosave.open, path) for path in paths] for _ in range(21)]
    autosave.close()
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def ended_game(key: str, seed: int) -> Match:
    match, chance = Match.new(key, [ME, Player("Daisy", "daisy")], {}, seed), random.Random(seed)
    while not match.is_over:
        match = match.after([chance.choice(match.game.legal_moves(match.state))])
    return match


def challenges() -> Iterator[dict[str, object] | None]:
    days = (date.today() - timedelta(back) for back in range(10**4))
    jobs, puzzles = (cycle(shipped_challenges(kind)) for kind in (JOB, PUZZLE))
    while True:
        yield from [None] * 16
        for kind, name in ((JOB, next(jobs).id), (PUZZLE, next(puzzles).id), (PUZZLE, next(puzzles).id)):
            yield {"kind": kind, "id": name, "met": [True]}
        yield {"kind": DAILY, "id": daily_id(next(days)), "met": [True]}


def write_home(home: Path, games: list[Match], finished: int) -> None:
    """In the layout and the save format of the last release, so that it can open the home too."""
    for folder in ("saves", "statistics"):
        (home / folder).mkdir(parents=True)
    (home / "settings.json").write_text(json.dumps(SETTINGS))
    (home / "profiles.json").write_text(
        json.dumps({"version": 1, "profiles": [{"id": ME.profile, "name": ME.name}]})
    )
    templates = cycle([(game, Result.of(game), Encoder()) for game in games])
    for number, about, (game, result, encoder) in zip(
        range(finished + 30), challenges(), templates, strict=False
    ):
        time = now() - timedelta(minutes=30 * (finished + 30 - number))
        game = game.amended(id=new_id(), created=time, played=time)
        if number >= finished:
            game = games[0].rewound(40).amended(id=new_id(), created=time, played=time)
        else:
            result = evolve(result, fingerprint=fingerprint(game.record), challenge=about)
            document = {"version": 2} | asdict(result) | {"finished": time.isoformat()}
            (home / "statistics" / f"{game.record.id}.json").write_text(json.dumps(document))
        data = encoder.encode(game).replace(b'"version": 3', b'"version": 2', 1)
        (home / "saves" / f"{game.record.id}.bldr").write_bytes(data)


def settle() -> None:
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def steps(app: App, ended: Match) -> Iterator[tuple[str, Callable[[], object]]]:
    """What lies between two of them is not timed."""
    go, services = app.navigator, app.services
    yield "Play", lambda: go.begin(services.profiles.match_against("bldr"))
    game = ended.amended(id=new_id(), created=now(), played=now())
    services.autosave.save(game.rewound(len(game.moves) - 1))
    services.autosave.flush()
    yield "end of a game", lambda: (services.autosave.save(game), go.begin(game))
    yield "next puzzle", lambda: play_next(services, None)
    app.window.top.session.give_up()
    go.begin(game)
    settle()
    yield "Home", go.home
    yield "Statistics", go.statistics
    go.back()
    services.autosave.store.add_once(ended.rewound(40).amended(id=new_id(), created=now(), played=now()))
    yield "library", go.library
    library = app.window.top.findChild(LibraryScreen)
    assert library is not None and library.selected is not None and library.selected.is_unfinished
    library._commands._accepts = lambda *_: True
    yield "deleting", library.buttons["delete"].click
    yield "putting back", library.undo_button.click
    go.home()


def history(homes: dict[str, Path], ended: Match, rounds: int, times: Times) -> None:
    apps = {name: App(Folders.under(home), BotRunner(in_process=True)) for name, home in homes.items()}
    for app in apps.values():
        app.window.resize(1920, 1080)
        app.navigator.home()
        app.window.show()
    for _ in range(rounds + 1):
        for name, app in apps.items():
            for step, act in steps(app, ended):
                settle()
                began = perf_counter(), process_time()
                act()
                settle()
                times[step, name].append(
                    ((perf_counter() - began[0]) * 1000, (process_time() - began[1]) * 1000)
                )
    for app in apps.values():
        app.close()


def launches(runs: dict[str, tuple[Path, Path]], rounds: int, times: Times) -> None:
    for _ in range(rounds + 1):
        for step, arguments in (("launch", []), ("launch of play", ["play", "--seed", "1"])):
            for name, (checkout, home) in runs.items():
                environment = os.environ | {
                    "BLDR_DESKTOP_HOME": str(home),
                    "PYTHONPATH": str(checkout),
                    # Each checkout runs from compiled files, as an installed app does.
                    "PYTHONDONTWRITEBYTECODE": "",
                    "PYTHONPYCACHEPREFIX": str(home.with_name("compiled")),
                }
                command, began = [sys.executable, "-c", UNTIL_PAINTED, *arguments], perf_counter()
                with subprocess.Popen(command, cwd=checkout, env=environment, stdout=subprocess.PIPE) as app:
                    assert app.stdout is not None
                    worked = float(app.stdout.readline())
                    times[step, name].append(((perf_counter() - began) * 1000, worked * 1000))


def report(times: Times) -> None:
    """The first round warms the caches and is left out. Ratios are to the home with no finished game."""
    medians = {
        key: [statistics.median(each) for each in zip(*found[1:], strict=True)]
        for key, found in times.items()
    }
    for (step, name), (clock, worked) in sorted(medians.items(), key=lambda each: each[0][0].casefold()):
        clock_ratio, worked_ratio = (
            a / b for a, b in zip((clock, worked), medians[step, "none"], strict=True)
        )
        print(
            f"{step:16}{name:>8}: {clock:5.0f} ms ({clock_ratio:.2f}), "
            f"processor {worked:5.0f} ms ({worked_ratio:.2f})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parts = ("saving", "history", "launch")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    given = parser.parse_args()
    start_qt(print)
    with tempfile.TemporaryDirectory() as temporary:
        if "saving" in given.only:
            folders = Folders.under(Path(temporary, "long"))
            short, long = opening(folders, long_game("bldr", 2_000), long_game("bldr", 20_000))
            saved = [saving(folders, long_game("bldr", length)) for length in (2_000, 20_000)]
            print(
                f"GUI thread for 99% of saves: {saved[0]:.2f} ms at 2,000 moves, {saved[1]:.2f} ms at 20,000"
            )
            print(f"opening: {short:.0f} ms for 2,000 moves, {long:.0f} ms for 20,000")
        if given.only == ["saving"]:
            return
        games = [ended_game(key, seed) for seed, key in enumerate(["bldr"] * 6 + ["block-rush"])]
        homes = {"none": Path(temporary, "none"), f"{given.games:,}": Path(temporary, "many")}
        for home, finished in zip(homes.values(), (0, given.games), strict=True):
            write_home(home, games, finished)
        runs = {name: (Path(__file__).parents[1], home) for name, home in homes.items()}
        if given.beside:
            runs["beside"] = (
                given.beside.resolve(),
                shutil.copytree(homes["none"], Path(temporary, "beside")),
            )
        for name, home in homes.items():
            began = perf_counter(), process_time()
            App(Folders.under(home), BotRunner(in_process=True)).close()
            print(
                f"import, {name}: {perf_counter() - began[0]:.1f} s, "
                f"processor {process_time() - began[1]:.1f} s"
            )
        times: Times = defaultdict(list)
        if "launch" in given.only:
            launches(runs, given.rounds, times)
        if "history" in given.only:
            history(homes, games[0], given.rounds, times)
        report(times)


if __name__ == "__main__":
    main()
