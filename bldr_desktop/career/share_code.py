"""A line's worth of text from which a friend gets the same game.

`GAME-SEED-SEAT-SEAT[-EXTRAS]-CHECK`, where a seat is a bot or `you`, and the extras hold what differs from
the standard set-up, a prepared start and any goals. A daily deal's code is `GAME-daily-2027-01-31`.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode

from attrs import frozen

from bldr_desktop import registry
from bldr_desktop.career.challenge import OTHER, label
from bldr_desktop.career.daily import DailyDeal, daily_id, day_of, parse_daily_id
from bldr_desktop.match.record import Record
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.fields import check_keys, take
from bldr_desktop.rules.game import Json

MAX_LENGTH = 50_000
_MAX_EXTRAS = 200_000
_MAX_PARTS = 8
_PERSON = "you"
_LOOKS = ("structures",)
"""Keys of a set-up that change no rule. An ordinary game's code leaves them out, to stay short."""
_EXTRAS = "0"
"""Begins the extras, as it begins no bot's name."""
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")


class CodeError(ValueError):
    """The text holds no code that can be played."""


class NoCodeError(CodeError):
    pass


class DamagedCodeError(CodeError):
    pass


class OtherVersionError(CodeError):
    pass


@frozen
class SharedDeal:
    game: str
    setup: Json
    seed: int
    bots: tuple[str | None, ...]
    """For each seat; `None` is a person."""
    start: Json | None = None
    challenge: Json | None = None


def write_code(record: Record) -> str:
    if day := day_of(record.challenge):
        return f"{record.game}-{daily_id(day)}"
    standard = _standard_setup(record.game, len(record.players))
    looks = {key: standard[key] for key in _LOOKS if key in standard and not record.challenge}
    setup = record.setup | looks
    extras = {
        "setup": {key: value for key, value in setup.items() if standard.get(key) != value},
        "without": [key for key in standard if key not in record.setup],
        "start": record.start,
        "goals": (record.challenge or {}).get("goals"),
        "name": label(record.challenge, "name"),
    }
    parts = [record.game, f"{record.seed:x}".replace("-", "n"), *(p.bot or _PERSON for p in record.players)]
    if extras := {key: value for key, value in extras.items() if value}:
        packed = zlib.compress(json.dumps(extras, separators=(",", ":")).encode(), 9, -zlib.MAX_WBITS)
        parts.append(_EXTRAS + b32encode(packed).decode().rstrip("=").lower())
    body = "-".join([*parts, _setup_check(setup)])
    return body + check_digits(body)


def read_code(text: str) -> SharedDeal | DailyDeal:
    """Finds the code among other words, whatever its case and wherever a mail program broke its lines.

    Of several codes it takes the first that is not quoted, since a reply quotes the older one.
    """
    tidy = tidy_code(text)
    games = "|".join(map(re.escape, registry.GAMES))
    start = re.search(rf"({games})-(?=(daily-[0-9-]{{10}})|n?[0-9a-f]+-)", tidy)
    if not start:
        raise NoCodeError("there is no code")
    game, day = start.groups()
    if day:
        try:
            return DailyDeal(game, parse_daily_id(day))
        except ValueError as error:
            raise CodeError(str(error)) from None
    parts = tidy[start.end() :].split("-", _MAX_PARTS)
    for last in range(2, len(parts)):
        setup_check, check = parts[last][:2], parts[last][2:6]
        if check == check_digits("-".join([game, *parts[:last], setup_check])):
            return _deal(game, parts[:last], setup_check)
    raise DamagedCodeError("the code is mistyped or cut short")


def tidy_code(text: str) -> str:
    """In lower case, and without the spaces, quote marks and dashes that mail programs put in."""
    if len(text) > MAX_LENGTH:
        raise CodeError(f"a code is at most {MAX_LENGTH} characters")
    quoted_last = "".join(sorted(text.splitlines(), key=lambda line: line.lstrip().startswith(">")))
    return re.sub(r"[\s>\u00ad\u200b\ufeff]+", "", quoted_last.translate(_DASHES).lower())


def _standard_setup(game: str, seats: int) -> Json:
    """A team and its rival may fill more seats than any standard game has."""
    rules = registry.rules_of(game)
    return rules.setup(min(seats, rules.seat_counts[-1]), {})


def _deal(game: str, parts: list[str], setup_check: str) -> SharedDeal:
    seed, *seats = parts
    try:
        extras = _unpacked(seats.pop()[1:]) if seats[-1].startswith(_EXTRAS) else {}
        check_keys(extras, "the code", optional=("setup", "without", "start", "goals", "name"))
        standard = _standard_setup(game, len(seats))
        kept = {key: value for key, value in standard.items() if key not in take(extras, "without", list, [])}
        setup = kept | take(extras, "setup", dict, {})
        about = {"id": OTHER, "kind": OTHER, "text": {"name": take(extras, "name", str, "")}}
        deal = SharedDeal(
            game,
            setup,
            int(seed.replace("n", "-"), 16),
            tuple(None if seat == _PERSON else seat for seat in seats),
            take(extras, "start", dict, {}) or None,
            about | {"goals": take(extras, "goals", list)} if "goals" in extras else None,
        )
    except (ValueError, zlib.error, RecursionError) as error:
        raise CodeError(str(error)) from None
    if _setup_check(setup) != setup_check:
        raise OtherVersionError("the code is from a version with other cards or prices")
    return deal


def _unpacked(text: str) -> Json:
    packed = b32decode(text.upper() + "=" * (-len(text) % 8))
    extras: Json = json.loads(zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, _MAX_EXTRAS))
    return extras


def check_digits(body: str) -> str:
    return f"{mix(body):016x}"[:4]


def _setup_check(setup: Json) -> str:
    """The code leaves out what is standard, which another version may have changed."""
    return check_digits(json.dumps(setup, sort_keys=True))[:2]
