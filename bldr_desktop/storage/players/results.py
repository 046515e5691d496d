"""Results, and what each adds to the record of the people at its table."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, partial

from attrs import asdict

from bldr_desktop.career.challenge import label
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.daily import counts_as_try
from bldr_desktop.career.progress import Tries, with_try
from bldr_desktop.career.ratings import Rating, rating_steps
from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import Best, Career, Tally, one_seat_each
from bldr_desktop.registry import GAMES
from bldr_desktop.rules.fields import take, take_text, take_time, whole_number
from bldr_desktop.rules.game import Feat, Json
from bldr_desktop.storage.files.errors import blaming
from bldr_desktop.storage.players.people import read_roster
from bldr_desktop.storage.players.schema import DERIVED, Tables
from bldr_desktop.storage.players.table_fields import take_players, take_standing
from bldr_desktop.storage.progress import Progress, ignore_progress, reporting

TRIES = "first, last, won_at_once, goals, first_win"


def count_result(tables: Tables, result: Result, was_deleted: bool = False) -> None:
    """A game's first ending stands. One among guests and bots is not kept at all."""
    if read_roster(tables).owners(result.players) and put_result(tables, result, was_deleted):
        _add_up(tables, [(tables.one("SELECT max(number) FROM results"), was_deleted, result)])


def put_result(tables: Tables, result: Result, was_deleted: bool) -> bool:
    """Only store it, at the end of history. `replay` must follow."""
    text = json.dumps(asdict(result) | {"finished": result.finished.isoformat()}, separators=(",", ":"))
    return tables.put(
        "results", None, result.fingerprint, was_deleted, result.family, text, conflict="IGNORE"
    )


def replay(tables: Tables, progress: Progress = ignore_progress) -> None:
    """Work everything out anew, because results have come or changed hands."""
    for table in DERIVED:
        tables.execute(f"DELETE FROM {table}")
    _add_up(tables, history(tables, progress))


def take_back(tables: Tables, game: str) -> None:
    """A game that is back in play no longer counts as given up."""
    sql = "SELECT number, checkpoints.json FROM results JOIN checkpoints USING (number) WHERE fingerprint = ?"
    for number, careers in tables.rows(sql, game):
        tables.rows("DELETE FROM results WHERE number = ?", number)
        for table in ("played", "checkpoints"):
            tables.rows(f"DELETE FROM {table} WHERE number >= ?", number)
        tables.execute("DELETE FROM careers")
        tables.executemany("INSERT INTO careers VALUES (?, ?, ?, ?)", json.loads(careers))
        # The table of tries can stay, since counting a try a second time changes nothing in it.
        _add_up(tables, history(tables, after=number))


def history(
    tables: Tables, progress: Progress = ignore_progress, after: int = 0
) -> Iterator[tuple[int, bool, Result]]:
    """Oldest first, each with its number and whether it is a loss by deleting."""
    rows = tables.rows(
        "SELECT number, was_deleted, json FROM results WHERE number > ? ORDER BY number", after
    )
    for number, was_deleted, text in reporting(rows, progress):
        yield number, bool(was_deleted), read_result(json.loads(text))


def find_results(tables: Tables, condition: str, *values: object) -> list[Result]:
    texts = tables.column(f"SELECT json FROM results WHERE {condition}", *values)
    return [read_result(json.loads(text)) for text in texts]


def read_rating(tables: Tables, game: str, profile_id: str) -> Rating | None:
    sql = "SELECT rating, doubt FROM played WHERE profile = ? AND game = ? AND rating IS NOT NULL"
    return next(
        (Rating(*row) for row in tables.rows(f"{sql} ORDER BY number DESC LIMIT 1", profile_id, game)), None
    )


def read_career(tables: Tables, profile_id: str, game: str, rules: str) -> Career:
    sql = "SELECT json FROM careers WHERE profile = ? AND game = ? AND rules = ?"
    kept = json.loads(tables.one(sql, profile_id, game, rules) or "{}")
    fields: Json = {key: Best(*value) if type(value) is list else value for key, value in kept.items()}
    career = Career(**fields)
    career.by_table_size = {int(size): Tally(*tally) for size, tally in career.by_table_size.items()}
    career.by_bot = {bot: Tally(*tally) for bot, tally in career.by_bot.items()}
    return career


@blaming("a result")
def read_result(document: Json) -> Result:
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
        family=take(document, "family", bool, False),
        unrated=take(document, "unrated", bool, False),
        best_key=take_text(document, "best_key", ""),
        earlier_ratings={
            rival: whole_number(rating, "a rival's rating")
            for rival, rating in take(document, "earlier_ratings", dict, {}).items()
        },
    )


def _add_up(tables: Tables, numbered: Iterable[tuple[int, bool, Result]]) -> None:
    roster, scale_of = read_roster(tables), cache(tables.scale_of)
    careers: dict[tuple[str, str, str], Career] = {}
    for number, was_deleted, result in numbered:
        if was_deleted:
            _write_careers(tables, careers)
            tables.put(
                "checkpoints", number, json.dumps(tables.rows("SELECT * FROM careers ORDER BY 1, 2, 3"))
            )
        game, owners = result.game, roster.owners(result.players)
        if game not in GAMES:
            continue
        steps = rating_steps(result, owners, partial(read_rating, tables, game), scale_of(game))
        for owner, played in one_seat_each(result, owners).items():
            step, rules = steps.get(played.seat), result.rules if played.counts else None
            outcome = (result.finished.timestamp(), played.won if played.is_contest else None, played.score)
            rating = (step.before.value, step.after.value, step.after.doubt) if step else (None,) * 3
            tables.put(
                "played",
                owner,
                game,
                number,
                played.seat,
                result.kind,
                rules,
                played.assisted,
                *outcome,
                *rating,
            )
            if rules is not None:
                key = (owner, game, rules)
                careers.setdefault(key, careers.get(key) or read_career(tables, *key)).add(played)
        if result.best_key and SEAT in owners:
            tables.put("bests", owners[SEAT], result.best_key, result.standing.progress[SEAT], False)
        if result.kind and SEAT in owners and counts_as_try(result.challenge):
            place = (owners[SEAT], result.kind, game, label(result.challenge, "id"))
            sql = f"SELECT {TRIES} FROM tries WHERE (profile, kind, game, challenge) = (?, ?, ?, ?)"
            earlier = next((Tries(*row) for row in tables.rows(sql, *place)), None)
            tables.put("tries", *place, *with_try(earlier, number, result))
    _write_careers(tables, careers)


def _write_careers(tables: Tables, careers: dict[tuple[str, str, str], Career]) -> None:
    for key, career in careers.items():
        tables.put("careers", *key, json.dumps(asdict(career, recurse=False)))
