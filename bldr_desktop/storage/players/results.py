"""The results of finished games, which the statistics are worked out from.

Each is a file of its own, named by its game. So counting twice changes nothing, two running copies
need no lock, and a damaged file costs at most one game.
"""

import math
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

VERSION = 1


def awaits_count(folders: Folders, record: Record) -> bool:
    """Whether the game would be counted if it is over. Games among bots never are."""
    has_human = any(player.bot is None for player in record.players)
    return has_human and not disk.exists(_path(folders, record))


def count_result(folders: Folders, match: Match) -> None:
    """Count the game if it is over. Its first ending stands, even if that is taken back."""
    if match.is_over and awaits_count(folders, match.record):
        result = Result.of(match)
        document = {"version": VERSION} | asdict(result) | {"finished": result.finished.isoformat()}
        json_text.write(_path(folders, match.record), document)


def read_results(folders: Folders) -> list[Result]:
    """Each game once, oldest first. Damaged files are set aside, and newer ones passed over."""
    results = []
    for path in disk.files_in(folders.statistics, ".json"):
        try:
            results.append(_result(json_text.read(path, thorough=False)))
        except SaveError as error:
            if error.reason.is_damage:
                disk.set_aside(path)
    first: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: (result.finished, result.assisted)):
        first.setdefault(result.fingerprint, result)
    return list(first.values())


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
            None if feat is None else Feat(take(feat, "worth", int), take_text(feat, "notation"))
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
