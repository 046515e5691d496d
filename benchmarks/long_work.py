"""For how long the window stops answering while it backs up, restores and merges a long history.

Run as `python -m benchmarks.long_work [--games N]`. The home is that of `benchmarks.saves`. A timer fires
whenever the window gets to its events, and the figure is the longest wait between two firings.
"""

import argparse
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QTimer

from benchmarks.saves import ended_game, settle, write_home
from bldr_desktop.app import App, start_qt
from bldr_desktop.model import backups
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.progress import Progress
from bldr_desktop.views.dialogs.progress import blocking_progress


def opened(home: Path) -> App:
    app = App(Folders.under(home), BotRunner(in_process=True))
    app.navigator.home()
    app.window.show()
    settle()
    app.finish_startup()
    return app


def measure(name: str, app: App, work: Callable[[Progress], object]) -> None:
    timer, times = QTimer(), [perf_counter()]
    timer.timeout.connect(lambda: times.append(perf_counter()))
    timer.start()
    with blocking_progress(app.window, name) as progress:
        work(progress)
    times.append(perf_counter())
    timer.stop()
    longest = max(later - earlier for earlier, later in pairwise(times))
    print(f"{name}: {times[-1] - times[0]:.1f} s, with no answer for at most {longest:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    games = parser.parse_args().games
    start_qt(print)
    with tempfile.TemporaryDirectory() as temporary:
        write_home(Path(temporary, "old"), [ended_game("bldr", seed) for seed in range(6)], games)
        old, new = opened(Path(temporary, "old")), opened(Path(temporary, "new"))
        file, profiles = Path(temporary, "backup.zip"), new.services.profiles
        measure("Back up", old, lambda bar: backups.back_up(old.services.autosave, file, bar))
        measure("Restore", new, lambda bar: backups.restore(new.services.autosave, profiles, file, bar))
        source, target = profiles.current, profiles.add("Max")
        measure("Merge", new, lambda bar: profiles.merge(source, target, bar))
        old.close()
        new.close()


if __name__ == "__main__":
    main()
