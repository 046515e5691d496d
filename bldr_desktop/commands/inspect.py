"""`inspect`: check a save, move by move, and say where it stands. The file is only read."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bldr_desktop.match.match import Match
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.saves.save_file import read_save


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(given: Namespace) -> int:
    try:
        match = read_save(given.save)
    except SaveError as error:
        raise ValueError(f"{_printable(str(given.save))}: {error}") from error
    print(json.dumps(_facts(match)) if given.json else "\n".join(map(_printable, _lines(match))))
    return 0


def _facts(match: Match) -> Json:
    record = match.record
    facts = {
        "game": record.game,
        "moves": len(match.moves),
        "winners": list(match.winners),
        "players": [player.name for player in record.players],
    }
    snapshot = match.game.snapshot(match.state)
    return facts | {key: snapshot[key] for key in snapshot.keys() & {"position"}}


def _lines(match: Match) -> list[str]:
    record, game, state = match.record, match.game, match.state
    names = [player.name for player in record.players]
    if match.winners:
        status = "won by " + " and ".join(names[seat] for seat in match.winners)
    elif match.is_over:
        status = "stopped"
    else:
        status = f"{names[match.to_move]} to move"
    lines = [f"Title:  {record.title}"] if record.title else []
    lines += [
        f"Game:   {record.game}{' (assisted)' if record.assisted else ''}",
        f"Played: {record.played:%Y-%m-%d %H:%M %Z}",
        f"Moves:  {len(match.moves)}",
        f"Status: round {game.round(state)}, {status}",
    ]
    for seat, (player, score) in enumerate(zip(record.players, game.progress(state), strict=True)):
        lines.append(f"Seat {seat}: {player.name} ({player.bot or 'human'}), {game.progress_unit}: {score}")
    return lines


def _printable(text: str) -> str:
    """Control characters in a name must not reach the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
