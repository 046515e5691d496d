"""A season as the JSON document that is stored for its player. Any fault in one is a `ValueError`."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast, get_origin

from attrs import NOTHING, asdict, fields

from bldr_desktop.career.season.record import SeasonRecord, Seasons
from bldr_desktop.career.season.state import (
    Boss,
    Contract,
    Earnings,
    HeldPerk,
    Offer,
    Outcome,
    Phase,
    Played,
    Season,
    Terms,
)
from bldr_desktop.rules.fields import checked, take, take_list, take_time, whole_number
from bldr_desktop.rules.game import Json

T = TypeVar("T")

VERSION = 1
_STAGES = range(1, 31)
_SLOTS_OR_HATS = range(11)


def write_season(record: SeasonRecord) -> Json:
    return {
        "version": VERSION,
        "played": record.played.isoformat(),
        "game_id": record.game_id,
        "round_saved": record.round_saved,
        "season": asdict(record.season),
    }


def read_seasons(documents: Mapping[str, object], check: Callable[[Season], None] | None = None) -> Seasons:
    """`check` may refuse a season in progress too, with a `ValueError`."""
    records, faults = [], []
    for season_id, document in documents.items():
        try:
            record = read_season(season_id, checked(document, "a season", dict))
            if check and record.season.phase is not Phase.OVER:
                check(record.season)
            records.append(record)
        except ValueError as error:
            faults.append(str(error))
    return Seasons(tuple(sorted(records, key=lambda record: record.played)), tuple(faults))


def read_season(season_id: str, document: Json) -> SeasonRecord:
    if take(document, "version", int) > VERSION:
        raise ValueError("the season was saved by a newer version")
    season = _season(take(document, "season", dict))
    whole_number(season.stages, "the number of stages", _STAGES)
    whole_number(len(season.bosses), "the number of bosses", range(1, season.stages + 1))
    whole_number(season.slots, "the number of slots", _SLOTS_OR_HATS)
    whole_number(season.most_hats, "the number of hard hats", _SLOTS_OR_HATS)
    if season.phase in (Phase.CONTRACT, Phase.GAME) and not season.contracts:
        raise ValueError("the season has no contract")
    if season.phase is Phase.PAYOUT and not season.played:
        raise ValueError("the season has no game to pay for")
    game_id = take(document, "game_id", str)
    if (game_id or season.phase is Phase.GAME) and not re.fullmatch("[0-9a-f]{32}", game_id):
        raise ValueError('"game_id" is not the id of a game')
    return _read(SeasonRecord, document, season=season, id=season_id, played=take_time(document, "played"))


def _read(kind: Callable[..., T], data: Json, **nested: object) -> T:
    """An attrs class. Fields that are not given as `nested` are texts, numbers, flags or lists of texts."""
    for field in fields(cast(Any, kind)):
        if field.name in nested:
            continue
        if get_origin(field.type) is tuple:
            nested[field.name] = tuple(take_list(data, field.name, str))
        else:
            nested[field.name] = take(
                data, field.name, field.type, None if field.default is NOTHING else field.default
            )
    return kind(**nested)


def _each(read: Callable[[Json], T], data: Json, key: str) -> tuple[T, ...]:
    return tuple(map(read, take_list(data, key, dict)))


def _season(data: Json) -> Season:
    return _read(
        Season,
        data,
        phase=Phase(take(data, "phase", str)),
        bosses=_each(lambda boss: _read(Boss, boss, terms=_terms(boss)), data, "bosses"),
        perks=_each(lambda perk: _read(HeldPerk, perk), data, "perks"),
        played=_each(lambda game: _read(Played, game, outcome=_outcome(game)), data, "played"),
        contracts=_each(_contract, data, "contracts"),
        offers=_each(lambda offer: _read(Offer, offer), data, "offers"),
        hat_price=None if data.get("hat_price") is None else take(data, "hat_price", int),
    )


def _contract(data: Json) -> Contract:
    perks = tuple(
        tuple(checked(perk, "a perk", str) for perk in seat) for seat in take_list(data, "perks", list)
    )
    return _read(Contract, data, perks=perks, terms=_terms(data))


def _terms(holder: Json) -> Terms:
    data = take(holder, "terms", dict)
    return _read(Terms, data, **{key: take(data, key, dict) for key in ("rules", "own_start", "rival_start")})


def _outcome(holder: Json) -> Outcome:
    data = take(holder, "outcome", dict)
    earnings = take(data, "earnings", dict)
    return _read(
        Outcome, data, earnings={perk: _read(Earnings, take(earnings, perk, dict)) for perk in earnings}
    )
