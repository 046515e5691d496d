"""Results that come from saves: one that a crash left uncounted, or a game deleted before its end."""

from contextlib import suppress
from pathlib import Path

from attrs import evolve

from bldr_desktop.career.result import Result, fingerprint
from bldr_desktop.career.statistics import PlayerResult
from bldr_desktop.match.record import now
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.results import awaits_count, count_result, read_results, write_result
from bldr_desktop.storage.saves.save_file import SUFFIX, read_header, read_save


def all_results(folders: Folders) -> list[Result]:
    """Every finished game once, oldest first."""
    results = read_results(folders)
    counted = {path.stem for path in disk.files_in(folders.statistics, ".json")}
    uncounted = (path for path in disk.files_in(folders.saves, SUFFIX) if path.stem not in counted)
    missed = [count_if_missed(folders, path) for path in uncounted]
    return read_results(folders) if any(missed) else results


def count_if_missed(folders: Folders, path: Path) -> bool:
    with suppress(SaveError):
        header = read_header(path)
        if header.standing.is_over and awaits_count(folders, header.record):
            count_result(folders, read_save(path))
            return True
    return False


def loss_by_deleting(folders: Folders, path: Path) -> Result | None:
    """The result with which deleting this save would end a rated game: every person has given it up."""
    try:
        match = read_save(path)
    except SaveError:
        return None
    if match.is_over:
        return None
    players = tuple(evolve(player, resigned=player.bot is None) for player in match.record.players)
    result = Result.of(match.ended().amended(players=players, played=now()))
    people = [PlayerResult(result, seat) for seat, player in enumerate(players) if player.bot is None]
    if not any(played.is_rated for played in people):
        return None
    is_counted = any(other.fingerprint == result.fingerprint for other in read_results(folders))
    others = (other for other in disk.files_in(folders.saves, SUFFIX) if other != path)
    return None if is_counted or result.fingerprint in map(_fingerprint, others) else result


def count_deleted(folders: Folders, path: Path) -> None:
    if result := loss_by_deleting(folders, path):
        write_result(_loss_path(folders, result.fingerprint), result)


def uncount_deleted(folders: Folders, path: Path) -> None:
    """The game is among the saves again, and will count when it ends."""
    if game := _fingerprint(path):
        with disk.writing():
            _loss_path(folders, game).unlink(missing_ok=True)


def _loss_path(folders: Folders, game: str) -> Path:
    return folders.statistics / f"deleted-{game}.json"


def _fingerprint(path: Path) -> str | None:
    try:
        return fingerprint(read_header(path).record)
    except SaveError:
        return None
