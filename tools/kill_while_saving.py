"""Kill a process that is writing to a home, again and again, and check what it left.

The kills go in turn to five kinds of work, each done by the app's own code:

- moves: both games are played through Autosave as fast as the disk allows. The save must open at the last
  move that the window could have shown or at the one before, and each finished game must count once.
- ending, merge, import, restore: a game's last move, a merge of two players, the import of an earlier
  release's home, and the restoring of a backup. The kill comes at a random moment of the time that the work
  takes. The record must then be as it was before or as it is after, and doing the work again must give
  exactly what an undisturbed run gives.

No file may be damaged, and the running totals must equal those that a replay of the results gives.
This shows what a killed process leaves. It cannot show what a power cut does to a drive's cache.
"""

import argparse
import multiprocessing
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import now
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.backups import restore_backup, write_backup
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.old_homes import import_old_home
from bldr_desktop.storage.players import results
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.players.people import read_roster
from bldr_desktop.storage.players.schema import DERIVED, RESTORED, Tables
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.storage.saves.writer import backup_path, save_path

SAMPLES = Path(__file__).parents[1] / "tests" / "storage" / "samples"
LONGEST_DELAY = 0.08
PROCESSES = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")

Work = Callable[[Path, Connection, int], None]
"""It sends a first message when it is about to write."""


def launched(home: Path) -> SaveStore:
    """What every start of the app does."""
    store = SaveStore(Database(Folders.under(home), scale_of))
    if store.database.is_blank:
        import_old_home(store.database)
    store.index.catch_up()
    return store


def played_on(match: Match, chance: random.Random) -> Match:
    return match.after([chance.choice(match.game.legal_moves(match.state))]).amended(played=now())


def moves(home: Path, report: Connection, seed: int) -> None:
    app, autosave, chance = QCoreApplication(), Autosave(Folders.under(home)), random.Random(seed)
    players = [profile.player for profile in autosave.store.database.read(read_roster).profiles[:2]]
    latest = autosave.store.latest_unfinished()
    match = autosave.open(latest.path) if latest else None
    while True:
        if match is None or match.winners:
            match = Match.new(chance.choice(list(GAMES)), players, {}, chance.getrandbits(64))
            autosave.save(match)
            autosave.flush()
        autosave.save(match := played_on(match, chance))
        report.send((match.record.id, len(match.moves)))
        app.processEvents()


def ending(home: Path, report: Connection, _: int) -> None:
    _app, autosave, ended = QCoreApplication(), Autosave(Folders.under(home)), read_save(home / "ended.bldr")
    autosave.open(save_path(autosave.folders, ended.record.id))
    report.send("ready")
    autosave.save(ended)
    autosave.flush()


def merge(home: Path, report: Connection, _: int) -> None:
    _app, profiles = QCoreApplication(), Profiles(Autosave(Folders.under(home)), Preferences(), Bests())
    source, target = profiles.roster.named("Tom"), profiles.roster.named("Zoë")
    report.send("ready")
    if source and target:
        profiles.merge(source, target)


def importing(home: Path, report: Connection, _: int) -> None:
    report.send("ready")
    launched(home)


def restore(home: Path, report: Connection, _: int) -> None:
    store = launched(home)
    report.send("ready")
    restore_backup(store, home / "backup.zip")


WORK: dict[str, Work] = {
    "moves": moves,
    "ending": ending,
    "merge": merge,
    "import": importing,
    "restore": restore,
}


def prepare(folder: Path) -> None:
    """A home for each kind of work, under its name."""
    for name in WORK:
        shutil.copytree(SAMPLES / ("home-1" if name == "restore" else "home-2"), folder / name)
    shutil.rmtree(folder / "moves" / "saves")
    stores = {name: launched(folder / name) for name in WORK if name != "import"}
    write_backup(stores["merge"], folder / "restore" / "backup.zip")
    store, chance = stores["ending"], random.Random(0)
    players = [profile.player for profile in store.database.read(read_roster).profiles[:2]]
    match = Match.new("bldr", players, {}, 1)
    while not match.is_over:
        match = played_on(match, chance)
    store.add_once(match.rewound(len(match.moves) - 1))
    write_save(folder / "ending" / "ended.bldr", match)


def _child(name: str, home: Path, report: Connection, seed: int) -> None:
    WORK[name](home, report, seed)
    report.send(None)
    time.sleep(60)


def run(name: str, home: Path, seed: int, kill_after: float | None) -> tuple[float, Any]:
    """How long the work ran, and its last message."""
    reports, report = PROCESSES.Pipe(duplex=False)
    child = PROCESSES.Process(target=_child, args=(name, home, report, seed))
    child.start()
    report.close()
    try:
        last, began = reports.recv(), time.perf_counter()
        if kill_after is None:
            last = reports.recv()
        else:
            time.sleep(kill_after)
        seconds = time.perf_counter() - began
        if not child.is_alive():
            raise EOFError
    except EOFError:
        sys.exit(f"The process for {name} stopped by itself.")
    finally:
        child.kill()
        child.join()
    with reports, suppress(EOFError, OSError):
        while True:
            last = reports.recv()
    return seconds, last


def rows(tables: Tables, names: tuple[str, ...]) -> list[list[str]]:
    return [sorted(map(repr, tables.rows(f"SELECT * FROM {name}"))) for name in names]


def state_of(home: Path) -> tuple[object, object]:
    """The people with their results, and all else. Raises `ValueError` if the home is not sound."""
    store = launched(home)
    store.database.check()
    entries = store.entries()
    if store.database.backups.take_damaged() or any(entry.error for entry in entries):
        raise ValueError("a file is damaged")
    people = store.database.read(lambda tables: rows(tables, ("profiles", "results", *DERIVED)))
    rest = store.database.read(lambda tables: rows(tables, (*RESTORED, "saves")))
    store.database.change(results.replay, later=True)
    if people != store.database.read(lambda tables: rows(tables, ("profiles", "results", *DERIVED))):
        raise ValueError("the totals are not those of the results")
    files = [*home.glob("decks/*.json"), *home.glob("trash/*.bldr")]
    return people, (rest, {path.relative_to(home): path.read_bytes() for path in files})


class Moves:
    def __init__(self, folder: Path) -> None:
        self.home = folder / "moves"
        self._counted_before = self._counted()

    def kill(self, seed: int) -> str:
        _, (game_id, reported) = run("moves", self.home, seed, random.Random(seed).uniform(0, LONGEST_DELAY))
        state_of(self.home)
        store = launched(self.home)
        behind = reported - len(store.open(save_path(store.folders, game_id))[0].moves)
        if behind > 1:
            raise ValueError(f"the save is {behind} moves behind")
        if (backup := backup_path(store.folders, game_id)).exists():
            read_save(backup)
        finished = sum(not entry.is_unfinished for entry in store.entries())
        if (counted := self._counted() - self._counted_before) != finished:
            raise ValueError(f"{finished} games are finished but {counted} are counted")
        return "one move before" if behind == 1 else "at the last move"

    def _counted(self) -> int:
        return int(
            launched(self.home).database.read(lambda tables: tables.one("SELECT count(*) FROM results"))
        )


class OneChange:
    def __init__(self, folder: Path, name: str) -> None:
        self._name, self._template, self._home = name, folder / name, folder / "home"
        self._before = state_of(self._fresh_home())
        self._seconds, _ = run(name, self._fresh_home(), 0, None)
        self._after = state_of(self._home)
        if (self._before == self._after) != (name == "import"):  # Looking at an old home imports it.
            sys.exit(f"The work for {name} does not do what is to be checked.")

    def kill(self, seed: int) -> str:
        _, last = run(self._name, self._fresh_home(), seed, random.Random(seed).uniform(0, self._seconds))
        in_a_write = any(self._home.rglob("*-journal")) or any(self._home.rglob("*.tmp"))
        if state_of(self._home)[0] not in ((self._before[0], self._after[0]) if last else (self._after[0],)):
            raise ValueError("the record is neither as before nor as after")
        run(self._name, self._home, seed, None)
        if state_of(self._home) != self._after:
            raise ValueError("doing it again does not give what an undisturbed run gives")
        return "after its end" if last is None else "inside a write" if in_a_write else "between writes"

    def _fresh_home(self) -> Path:
        shutil.rmtree(self._home, ignore_errors=True)
        return Path(shutil.copytree(self._template, self._home))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--work", nargs="+", choices=WORK, default=list(WORK))
    given = parser.parse_args()
    outcomes: dict[str, Counter[str]] = {name: Counter() for name in given.work}
    with tempfile.TemporaryDirectory() as temporary:
        prepare(folder := Path(temporary))
        targets = {name: Moves(folder) if name == "moves" else OneChange(folder, name) for name in given.work}
        for seed in range(given.seed, given.seed + given.kills):
            name = given.work[seed % len(given.work)]
            try:
                outcomes[name][targets[name].kill(seed)] += 1
            except ValueError as error:
                outcomes[name]["failures"] += 1
                print(f"Kill {seed}, of {name}: {error}", flush=True)
    failures = sum(counts["failures"] for counts in outcomes.values())
    print(f"{given.kills} kills, {failures} failures")
    for name, counts in outcomes.items():
        print(f"{name}: " + ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
