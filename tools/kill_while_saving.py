"""Kill a process that is saving, again and again, and check what it left.

The child continues the latest game as the app does, and plays both games through the real Autosave
as fast as the disk allows. It reports each move at the point where the window could show it. After a
random delay it is killed outright.

Then the save must open at the last reported move or the one before, no file may be
damaged, the lock must be free, and the statistics must hold each finished game exactly once.

This shows what a killed process leaves. It cannot show what a power cut does to a drive's cache.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, now
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.locked_save import save_path
from bldr_desktop.storage.saves.save_file import read_save
from bldr_desktop.storage.saves.store import SaveStore

LONGEST_DELAY = 0.08


def play_until_killed(store: SaveStore, seed: int) -> None:
    from PySide6.QtCore import QCoreApplication

    from bldr_desktop.model.play.autosave import Autosave

    app, autosave, chance = QCoreApplication(), Autosave(store.folders), random.Random(seed)
    latest = store.latest_unfinished()
    match = autosave.open(latest.path) if latest else None
    while True:
        if match is None or match.winners:
            players = [Player("Zoë"), Player("Max")]
            match = Match.new(chance.choice(list(GAMES)), players, {}, chance.getrandbits(64))
            autosave.save(match)
            autosave.flush()
        move = chance.choice(match.game.legal_moves(match.state))
        match = match.after([move]).amended(played=now())
        autosave.save(match)
        print(match.record.id, len(match.moves), flush=True)
        app.processEvents()


def kill_once(home: Path, seed: int) -> tuple[str, int]:
    """The game and the number of moves that the child reported last."""
    command = [sys.executable, __file__, "--child", str(home), "--seed", str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout is not None
        try:
            first = child.stdout.readline()
            time.sleep(random.Random(seed).uniform(0, LONGEST_DELAY))
            if not first or child.poll() is not None:
                sys.exit("The child stopped by itself.")
        finally:
            child.kill()
        whole_lines = (first + child.stdout.read()).split("\n")[:-1]
    game_id, moves = whole_lines[-1].split()
    return game_id, int(moves)


def what_is_left(store: SaveStore, game_id: str, reported: int) -> str:
    """Raises `ValueError` if a promise is broken."""
    match, locked_save = store.open(save_path(store.folders, game_id))
    locked_save.release()
    behind = reported - len(match.moves)
    if behind > 1:
        raise ValueError(f"the save is {behind} moves behind")
    if (backup := store.folders.backups / locked_save.path.name).exists():
        read_save(backup)
    entries = store.entries()
    if errors := [entry.error for entry in entries if entry.error]:
        raise errors[0]
    finished = sum(bool(entry.header and entry.header.standing.winners) for entry in entries)
    if (counted := len(store.results())) != finished:
        raise ValueError(f"{finished} games are finished but {counted} are counted")
    return "one move before" if behind == 1 else "at the last move"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--child", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        play_until_killed(SaveStore(Folders.under(arguments.child)), arguments.seed)
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        store = SaveStore(Folders.under(Path(home)))
        for seed in range(arguments.seed, arguments.seed + arguments.kills):
            try:
                outcomes[what_is_left(store, *kill_once(Path(home), seed))] += 1
            except ValueError as error:
                outcomes["failures"] += 1
                print(f"Kill {seed}: {error}", flush=True)
        torn, games = len(list(Path(home).rglob("*.tmp"))), len(store.results())
    print(f"{arguments.kills} kills, {outcomes['failures']} failures")
    print(
        f"Resumed at the last move: {outcomes['at the last move']}; one before: {outcomes['one move before']}"
    )
    print(f"Kills in the middle of a write: {torn}. Games finished and counted once: {games}")
    return int(outcomes["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())
