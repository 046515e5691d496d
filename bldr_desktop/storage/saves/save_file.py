"""The save file, as docs/dev/formats.md describes it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Record
from bldr_desktop.registry import rules_of
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.fields import take, take_list
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming
from bldr_desktop.storage.saves.header import FORMAT, SaveHeader, format_version, migrated, parse_header

SUFFIX = ".bldr"
MAX_MOVES = 100_000
MAX_MOVE_LENGTH = 1_000
_HEADER_BYTES = 4096
_HEADER_END = b',\n  "setup": '
_FILE_END = b"\n  ]\n}\n"
_EXACT_IN_ANY_EDITOR = 2**53


def read_save(path: Path) -> Match:
    """The game in the file, checked move by move. Any fault is a `SaveError`."""
    return decode(json_text.read_bytes(path))


def write_save(path: Path, match: Match) -> None:
    """Replaces the file whole or not at all. Any fault is a `SaveError`."""
    disk.write_whole(path, Encoder().encode(match))


def read_header(path: Path) -> SaveHeader:
    """What the file says about itself. Its moves are not checked."""
    # A file in our own layout has its header first, so a list of games need not read their moves.
    with suppress(SaveError):
        start, end = json_text.read_ends(path, _HEADER_BYTES, len(_FILE_END))
        header, found, _ = start.partition(_HEADER_END)
        if found and end == _FILE_END:
            return parse_header(migrated(json_text.parse(header + b"}", thorough=False)))
    return parse_header(_skim(path))


def read_snapshot(path: Path) -> Any:
    """A state to picture the game by. Its moves are not checked."""
    document = _skim(path)
    record = parse_header(document).record
    with blaming("the snapshot"):
        setup, snapshot = take(document, "setup", dict), take(document, "snapshot", dict)
        return rules_of(record.game).restore(setup, record.seed, snapshot)


@blaming()
def decode(data: bytes) -> Match:
    document = migrated(json_text.parse(data))
    header = parse_header(document)
    snapshot = take(document, "snapshot", dict)
    start, layout = (take(document, key, dict, {}) or None for key in ("start", "layout"))
    record = evolve(header.record, setup=take(document, "setup", dict), start=start, layout=layout)
    match = _replayed(record, take_list(document, "moves", str))
    reached = json.loads(json.dumps(match.game.snapshot(match.state)))
    if differing := [key for key, value in reached.items() if snapshot.get(key) != value]:
        raise ValueError(f'the moves do not lead to the snapshot\'s "{differing[0]}"')
    if match.standing != header.standing:
        raise ValueError('the moves do not lead to its "standing"')
    return match


class Encoder:
    """Turns a game into a file's bytes. Kept from move to move, it spells out each move only once."""

    def __init__(self) -> None:
        self._moves: tuple[Any, ...] = ()
        self._lines = b""

    def encode(self, match: Match) -> bytes:
        moves = match.moves
        if moves[: len(self._moves)] != self._moves:
            self._moves, self._lines = (), b""
        added = (f",\n    {json.dumps(str(move))}" for move in moves[len(self._moves) :])
        self._moves, self._lines = moves, self._lines + "".join(added).encode()
        head = json_text.laid_out(_all_but_moves(match)).removesuffix("\n}") + ',\n  "moves": ['
        return b"".join((head.encode(), self._lines[1:], _FILE_END))


def _all_but_moves(match: Match) -> Json:
    record, game = match.record, match.game
    return {
        "format": FORMAT,
        "version": format_version(),
        "game": record.game,
        "rules_version": game.rules_version,
        "id": record.id,
        "title": record.title,
        "created": record.created.isoformat(),
        "played": record.played.isoformat(),
        "assisted": record.assisted,
        "open_hands": record.open_hands,
        "family": record.family,
        "unrated": record.unrated,
        "players": [asdict(player) for player in record.players],
        "standing": asdict(match.standing),
        "challenge": record.challenge,
        "seed": record.seed if abs(record.seed) < _EXACT_IN_ANY_EDITOR else str(record.seed),
        "setup": record.setup,
        "start": record.start,
        "layout": record.layout,
        "snapshot": game.snapshot(match.state),
    }


def _skim(path: Path) -> Json:
    return migrated(json_text.read(path, thorough=False))


def _replayed(record: Record, notations: list[str]) -> Match:
    if len(notations) > MAX_MOVES:
        raise SaveError(Fault.OVER_LIMIT, f"it has more than {MAX_MOVES:,} moves")
    if max(map(len, notations), default=0) > MAX_MOVE_LENGTH:
        raise SaveError(Fault.OVER_LIMIT, f"a move is longer than {MAX_MOVE_LENGTH:,} characters")
    levels = {level for player in record.players for level in (player.bot, player.stand_in) if level}
    if unknown := levels - set(bot_names(record.game)):
        raise ValueError(f"there is no bot called {min(unknown)!r}")
    with blaming("the set-up"):
        start = Match.begin(record)
    if (seats := start.game.seat_count(start.state)) != len(record.players):
        raise ValueError(f"it names {len(record.players)} players for {seats} seats")
    number = 0

    def moves() -> Iterator[Any]:
        nonlocal number
        parse, parsed = start.game.parse_move, {}
        for notation in notations:
            number += 1
            if notation not in parsed:
                parsed[notation] = parse(notation)
            yield parsed[notation]

    try:
        return start.after(moves())
    except ValueError as error:
        raise ValueError(f"move {number}, {notations[number - 1][:40]!r}: {error}") from error
