"""How fast games are saved, opened and listed. All files go to a temporary folder, with warm caches.

- Saving: the time that `Autosave.save` and its report take on the GUI thread, for 500 moves at the end
  of a long game. As at the table, each move waits for the last to reach the disk.
- Opening: `Autosave.open`, which locks the save and checks every move; the two lengths take turns, and the
  figure is the median of 21. The long games are BLDR played by chance among the moves that do not win.
- Library: from building the screen to its first painted frame at 1920x1080, pictures included, over
  1,000 saves of both games; the median of five, each with no picture cached. The first is shown too.
"""

import os
import random
import statistics
import tempfile
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from time import perf_counter, sleep

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from bldr_desktop.storage.saves.locked_save import save_path
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id, now
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.saves.save_file import write_save
from bldr_desktop.storage.saves.store import SaveStore
from bldr_desktop.views.screens.library.screen import LibraryScreen
from bldr_desktop.views.style.presentation import Presentation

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


def saving(store: SaveStore, game: Match) -> float:
    autosave, times = Autosave(store.folders), []
    for count in range(len(game.moves) - 500, len(game.moves)):
        spent = milliseconds(autosave.save, game.rewound(count))
        while autosave.busy:
            sleep(0.002)
            spent += milliseconds(QApplication.processEvents)
        times.append(spent)
    autosave.close()
    return statistics.quantiles(times, n=100)[-1]


def opening(store: SaveStore, *games: Match) -> list[float]:
    autosave, paths = Autosave(store.folders), [save_path(store.folders, game.record.id) for game in games]
    for path, game in zip(paths, games, strict=True):
        write_save(path, game)
    rounds = [[milliseconds(autosave.open, path) for path in paths] for _ in range(21)]
    autosave.close()
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def listing(store: SaveStore) -> list[float]:
    games = [long_game(key, 100 + 20 * seed, seed) for seed, key in zip(range(20), cycle(GAMES))]
    for number in range(1000):
        game = games[number % len(games)].amended(id=new_id(), played=now())
        write_save(save_path(store.folders, game.record.id), game)
    presentation, screens = Presentation(Preferences(None), Bests(None)), []

    def show() -> None:
        screens.append(screen := LibraryScreen(Autosave(store.folders), presentation))
        screen.resize(1920, 1080)
        screen.show()
        screen.grab()
        assert screen.model.rowCount() == 1000

    times = []
    for _ in range(5):
        QPixmapCache.clear()
        times.append(milliseconds(show))
        screens.pop().close()
    return times


def main() -> None:
    QApplication()
    with tempfile.TemporaryDirectory() as home:
        store = SaveStore(Folders.under(Path(home, "long")))
        short, long = opening(store, long_game("bldr", 2_000), long_game("bldr", 20_000))
        saved = [saving(store, long_game("bldr", length)) for length in (2_000, 20_000)]
        listed = listing(SaveStore(Folders.under(Path(home, "many"))))
    print(f"GUI thread for 99% of saves: {saved[0]:.2f} ms at 2,000 moves, {saved[1]:.2f} ms at 20,000")
    print(f"opening: {short:.0f} ms for 2,000 moves, {long:.0f} ms for 20,000 ({long / short:.1f} times)")
    print(f"library of 1,000 saves: {statistics.median(listed):.0f} ms, the first time {listed[0]:.0f} ms")


if __name__ == "__main__":
    main()
