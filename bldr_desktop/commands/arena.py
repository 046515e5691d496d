"""`arena`: bot matches with no display."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import count
from pathlib import Path

from tqdm import tqdm

from bldr_desktop.bots import arena
from bldr_desktop.bots.batches import one_job_a_core
from bldr_desktop.commands.arguments import positive
from bldr_desktop.commands.table_arguments import add_table, read_options, read_table
from bldr_desktop.storage.saves.save_file import SUFFIX, write_save

INTERRUPTED = 130
_SEATS = "expert,greedy"


def add_arguments(parser: ArgumentParser) -> None:
    add_table(parser, _SEATS)
    parser.add_argument("--games", type=positive, default=100, help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="fixes every game (default: %(default)s)")
    parser.add_argument("--jobs", type=positive, help="processes to play in (default: one a core)")
    parser.add_argument("--save-dir", type=Path, metavar="DIR", help="keep each game as a save here")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(given: Namespace) -> int:
    game, seats = read_table(given, _SEATS, ())
    series = arena.Series.between(
        game, seats, given.seed, **read_options(given, game, len(seats), given.seed)
    )
    return play_series(series, given.games, given.jobs, given.save_dir, given.json)


def play_series(
    series: arena.Series, games: int, jobs: int | None, save_dir: Path | None, as_json: bool
) -> int:
    if save_dir is not None and save_dir.exists() and not save_dir.is_dir():
        raise NotADirectoryError(f"--save-dir: {save_dir} is a file, not a folder")
    keep = None if save_dir is None else partial(_save, series, save_dir)
    began = time.perf_counter()
    try:
        with tqdm(total=games, unit="game", leave=False, disable=not sys.stderr.isatty()) as bar:
            score = arena.run(series, games, one_job_a_core() if jobs is None else jobs, bar.update, keep)
    except KeyboardInterrupt:
        print("The arena was stopped before its last game.", file=sys.stderr)
        return INTERRUPTED
    seconds = round(time.perf_counter() - began, 3)
    if as_json:
        summary = {"games": games, "unfinished": score.unfinished, "seconds": seconds, "wins": score.wins}
        print(json.dumps(summary | {"intervals": [arena.interval(wins, games) for wins in score.wins]}))
    else:
        print(f"games: {games}, unfinished: {score.unfinished}, seconds: {seconds:.1f}")
        print(f"{'bot':8}{'wins':>7}  share (95% interval)")
        for name, wins in zip(series.entrants, score.wins, strict=True):
            print(f"{name:8}{wins:7}  {arena.share_text(wins, games)}")
    return 0


def _save(series: arena.Series, folder: Path, played: arena.PlayedGame) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # The games of an earlier match in the same folder are kept.
    stem = f"{series.game}-{played.number + 1:05}"
    paths = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}{SUFFIX}" for copy in count(1))
    write_save(next(path for path in paths if not path.exists()), played.match)
