"""What a save says about itself, read without playing its moves."""

import re
from collections.abc import Callable

from attrs import frozen

from bldr_desktop.match.record import Record, Standing
from bldr_desktop.registry import GAMES, rules_of
from bldr_desktop.rules.fields import take, take_text, take_time
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming
from bldr_desktop.storage.files.json_text import take_version
from bldr_desktop.storage.players.table_fields import take_players, take_standing

FORMAT = "bldr-desktop-save"
MIGRATIONS: tuple[Callable[[Json], Json], ...] = (dict, dict)  # versions 2 and 3 only add optional keys
"""The first turns a version 1 document into a version 2 one, and so on. It may be given a header alone."""
ID_LENGTH = 32
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_SEED = re.compile("-?[0-9]{1,4000}")


def format_version() -> int:
    return len(MIGRATIONS) + 1


@frozen
class SaveHeader:
    record: Record
    """Its set-up is left empty."""
    standing: Standing


@blaming()
def migrated(document: Json) -> Json:
    if str(document.get("format")).strip().lower() != FORMAT:
        raise SaveError(Fault.FOREIGN)
    version = take_version(document, "version", format_version())
    for migrate in MIGRATIONS[version - 1 :]:
        document = migrate(document)
    return document


@blaming()
def parse_header(document: Json) -> SaveHeader:
    """From a document of the current version."""
    game = take_text(document, "game").strip().lower()
    if game not in GAMES:
        raise ValueError(f"there is no game called {game!r}")
    if take(document, "rules_version", int) != 1:  # the start screen need not load the rules to know 1
        take_version(document, "rules_version", rules_of(game).rules_version)
    players = take_players(document)
    standing = take_standing(document, len(players))
    record = Record(
        game=game,
        setup={},
        seed=_take_seed(document),
        players=players,
        id=_take_id(document),
        title=take_text(document, "title", ""),
        assisted=take(document, "assisted", bool, False),
        created=take_time(document, "created"),
        played=take_time(document, "played"),
        challenge=take(document, "challenge", dict, {}) or None,
        stopped=standing.stopped,
        open_hands=take(document, "open_hands", bool, False),
        family=take(document, "family", bool, False),
        unrated=take(document, "unrated", bool, False),
    )
    return SaveHeader(record, standing)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def _take_id(source: Json) -> str:
    """The id names the game's files, so it may hold nothing but hexadecimal digits."""
    found = take(source, "id", str).strip().lower()
    if not is_id(found):
        raise ValueError(f'"id" must be {ID_LENGTH} hexadecimal digits')
    return found


def _take_seed(document: Json) -> int:
    seed = document.get("seed")
    return int(seed) if isinstance(seed, str) and _SEED.fullmatch(seed) else take(document, "seed", int)
