"""What a save says about itself, read without playing its moves."""

import re
from collections.abc import Callable
from typing import Self

from attrs import frozen

from bldr_desktop.match.match import Match, Player, Record
from bldr_desktop.rules.catalog import GAME_KEYS, game_named
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.fields import (
    contradiction,
    take,
    take_count,
    take_list,
    take_text,
    take_time,
    take_version,
)
from bldr_desktop.storage.files.errors import Fault, SaveError

FORMAT = "bldr-desktop-save"
MIGRATIONS: tuple[Callable[[Json], Json], ...] = ()
"""The first turns a version 1 document into a version 2 one, and so on."""
MAX_SEATS = 16
BOT_LEVELS = ("random", "easy", "greedy", "normal", "expert")
"""From the weakest to the strongest."""
ID_LENGTH = 32
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_SEED = re.compile("-?[0-9]{1,4000}")


def format_version() -> int:
    return len(MIGRATIONS) + 1


@frozen
class Standing:
    """How far a game has come. It is stored so that a list of games needs no rules."""

    round: int
    progress: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> Self:
        game, state = match.game, match.state
        return cls(game.round(state), tuple(game.progress(state)), tuple(game.winners(state)))


@frozen
class SaveHeader:
    record: Record
    """Its set-up is left empty."""
    standing: Standing


def migrated(document: Json) -> Json:
    if str(document.get("format")).strip().lower() != FORMAT:
        raise SaveError(Fault.FOREIGN)
    version = take_version(document, "version", format_version())
    for migrate in MIGRATIONS[version - 1 :]:
        document = migrate(document)
    return document


def parse_header(document: Json) -> SaveHeader:
    """From a document of the current version."""
    game = take_text(document, "game").strip().lower()
    if game not in GAME_KEYS:
        raise contradiction(f"there is no game called {game!r}")
    if take(document, "rules_version", int) != 1:  # the start screen need not load the rules to know 1
        take_version(document, "rules_version", game_named(game).rules_version)
    record = Record(
        game=game,
        setup={},
        seed=_take_seed(document),
        players=take_players(document),
        id=take_id(document),
        title=take_text(document, "title", ""),
        assisted=take(document, "assisted", bool, False),
        created=take_time(document, "created"),
        played=take_time(document, "played"),
    )
    return SaveHeader(record, take_standing(document, len(record.players)))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def take_id(source: Json) -> str:
    """The id names the game's files, so it may hold nothing but hexadecimal digits."""
    found = take(source, "id", str).strip().lower()
    if not is_id(found):
        raise contradiction(f'"id" must be {ID_LENGTH} hexadecimal digits')
    return found


def take_players(source: Json) -> tuple[Player, ...]:
    players = take_list(source, "players", dict)
    if not 1 <= len(players) <= MAX_SEATS:
        raise contradiction(f"it names {len(players)} players")
    return tuple(
        Player(
            take_text(player, "name"),
            _take_level(player, "bot"),
            _take_level(player, "stand_in"),
            take(player, "was_away", bool, False),
        )
        for player in players
    )


def take_standing(source: Json, seats: int) -> Standing:
    standing = take(source, "standing", dict)
    progress, winners = take_list(standing, "progress", int), take_list(standing, "winners", int)
    if len(progress) != seats:
        raise contradiction(f"it names {seats} players but gives the progress of {len(progress)}")
    if not all(0 <= seat < seats for seat in winners):
        raise contradiction("a winner is not at the table")
    return Standing(take_count(standing, "round"), tuple(progress), tuple(winners))


def _take_level(player: Json, key: str) -> str | None:
    level = take(player, key, str, "").strip().lower()
    if level and level not in BOT_LEVELS:
        raise contradiction(f"there is no bot called {level!r}")
    return level or None


def _take_seed(document: Json) -> int:
    seed = document.get("seed")
    return int(seed) if isinstance(seed, str) and _SEED.fullmatch(seed) else take(document, "seed", int)
