"""Makes a result again from its save, if a crash came between writing the two."""

from contextlib import suppress
from pathlib import Path

from bldr_desktop.career.result import Result
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.results import awaits_count, count_result, read_results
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
