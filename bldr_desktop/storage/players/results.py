"""The results of finished games, which the statistics are worked out from.

Each is a file of its own, named by its game. So counting twice changes nothing, two running copies
need no lock, and a damaged file costs at most one game.
"""

import math
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from attrs import asdict

from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Record
from bldr_desktop.rules.fields import take, take_text, take_time
from bldr_desktop.rules.game import Feat, Json
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import SaveError, blaming
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.table_fields import take_players, take_standing

VERSION = 2  # version 1 lacks only optional keys


def awaits_count(folders: Folders, record: Record) -> bool:
    """Whether the game would be counted if it is over. Games among bots never are."""
    has_human = any(player.bot is None for player in record.players)
    return has_human and not disk.exists(_path(folders, record))


def count_result(folders: Folders, match: Match) -> None:
    """Count the game if it is over. Its first ending stands, even if that is taken back."""
    if match.is_over and awaits_count(folders, match.record):
        write_result(_path(folders, match.record), Result.of(match))


def write_result(path: Path, result: Result) -> None:
    """Raises `SaveError`, also for what could not be read back, which would be set aside for ever after."""
    document = {"version": VERSION} | asdict(result) | {"finished": result.finished.isoformat()}
    data = (json_text.laid_out(document) + "\n").encode()
    _result(json_text.parse(data, thorough=False))
    disk.write_whole(path, data)


def read_results(folders: Folders) -> list[Result]:
    """Each game once, oldest first. Damaged files are set aside, and newer ones passed over."""
    results = [*filter(None, map(_recovered, disk.files_in(folders.statistics, ".damaged")))]
    for path in disk.files_in(folders.statistics, ".json"):
        try:
            results.append(_read(path))
        except SaveError as error:
            if error.reason.is_damage:
                disk.set_aside(path)
    first: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: (result.finished, result.assisted)):
        first.setdefault(result.fingerprint, result)
    return list(first.values())


def _recovered(path: Path) -> Result | None:
    """An earlier version set sound results aside, again at each reading. One goes back and its twins go."""
    try:
        result = _read(path)
    except SaveError:
        return None
    home = path.with_name(path.name.partition(".")[0] + ".json")
    with suppress(SaveError), disk.writing():
        if not disk.exists(home):
            path.replace(home)
        elif _read(home) == result:
            path.unlink()
    return result


def _read(path: Path) -> Result:
    try:
        status = path.stat()
    except OSError as error:
        raise SaveError.from_reading(error) from error
    return _read_once(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=50_000)
def _read_once(path: Path, _modified: int, _size: int) -> Result:
    """Many screens ask for all the results, and a result never changes."""
    return _result(json_text.read(path, thorough=False))


def _path(folders: Folders, record: Record) -> Path:
    return folders.statistics / f"{record.id}.json"


@blaming()
def _result(document: Json) -> Result:
    json_text.take_version(document, "version", VERSION)
    players, feats = take_players(document), take(document, "feats", list)
    if len(feats) != len(players) or not all(feat is None or isinstance(feat, dict) for feat in feats):
        raise ValueError('"feats" must have an object or null for each player')
    return Result(
        game=take_text(document, "game"),
        fingerprint=take_text(document, "fingerprint"),
        finished=take_time(document, "finished"),
        assisted=take(document, "assisted", bool),
        players=players,
        standing=take_standing(document, len(players)),
        feats=tuple(
            None if feat is None else Feat(take(feat, "worth", int), take(feat, "notation", str))
            for feat in feats
        ),
        rules=take(document, "rules", str, ""),
        challenge=take(document, "challenge", dict, {}) or None,
        tempos=_tempos(document, len(players)),
    )


def _tempos(document: Json, seats: int) -> tuple[float | None, ...]:
    """They only guide a handicap, so a bad one is dropped rather than cost the whole result."""
    tempos = document.get("tempos")
    if not isinstance(tempos, list) or len(tempos) != seats:
        return ()
    return tuple(tempo if type(tempo) in (int, float) and 0 <= tempo < math.inf else None for tempo in tempos)
