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

from bldr_desktop.rules.catalog import GAME_KEYS
from bldr_desktop.storage.claim import save_path
from bldr_desktop.storage.folders import Folders
from bldr_desktop.storage.record import Player, Playthrough, now
from bldr_desktop.storage.saves import read_save
from bldr_desktop.storage.shelf import Shelf

LONGEST_DELAY = 0.08


def play_until_killed(shelf: Shelf, seed: int) -> None:
    from PySide6.QtCore import QCoreApplication

    from bldr_desktop.model.autosave import Autosave

    app, autosave, chance = QCoreApplication(), Autosave(shelf), random.Random(seed)
    latest = shelf.latest_unfinished()
    playthrough = autosave.open(latest.path) if latest else None
    while True:
        if playthrough is None or playthrough.winners:
            players = [Player("Zoë"), Player("Max")]
            playthrough = Playthrough.new(chance.choice(GAME_KEYS), players, {}, chance.getrandbits(64))
            autosave.save(playthrough)
            autosave.flush()
        move = chance.choice(playthrough.game.legal_moves(playthrough.state))
        playthrough = playthrough.after([move]).amended(played=now())
        autosave.save(playthrough)
        print(playthrough.record.id, len(playthrough.moves), flush=True)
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


def what_is_left(shelf: Shelf, game_id: str, reported: int) -> str:
    """Raises `ValueError` if a promise is broken."""
    playthrough, claim = shelf.open(save_path(shelf.folders, game_id))
    claim.release()
    behind = reported - len(playthrough.moves)
    if behind > 1:
        raise ValueError(f"the save is {behind} moves behind")
    if (backup := shelf.folders.backups / claim.path.name).exists():
        read_save(backup)
    entries = shelf.entries()
    if errors := [entry.error for entry in entries if entry.error]:
        raise errors[0]
    finished = sum(bool(entry.heading and entry.heading.standing.winners) for entry in entries)
    if (counted := len(shelf.results())) != finished:
        raise ValueError(f"{finished} games are finished but {counted} are counted")
    return "one move before" if behind == 1 else "at the last move"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--child", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        play_until_killed(Shelf(Folders.under(arguments.child)), arguments.seed)
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        shelf = Shelf(Folders.under(Path(home)))
        for seed in range(arguments.seed, arguments.seed + arguments.kills):
            try:
                outcomes[what_is_left(shelf, *kill_once(Path(home), seed))] += 1
            except ValueError as error:
                outcomes["failures"] += 1
                print(f"Kill {seed}: {error}", flush=True)
        torn, games = len(list(Path(home).rglob("*.tmp"))), len(shelf.results())
    print(f"{arguments.kills} kills, {outcomes['failures']} failures")
    print(
        f"Resumed at the last move: {outcomes['at the last move']}; one before: {outcomes['one move before']}"
    )
    print(f"Kills in the middle of a write: {torn}. Games finished and counted once: {games}")
    return int(outcomes["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())
