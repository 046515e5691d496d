"""Where the current player's season stands, for Home."""

from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.challenge import SEASON
from bldr_desktop.model.career.profiles import Profiles

translate = QCoreApplication.translate


class SeasonStanding(NamedTuple):
    line: str
    stage: int
    """How many are won."""
    stages: int
    hats: int
    coins: int
    perks: tuple[str, ...]
    played: datetime


def stage_text(stage: int, stages: int) -> str:
    """`stage` counts from 0."""
    return translate("Season", "Stage {number} of {total}").format(number=stage + 1, total=stages)


def season_standing(profiles: Profiles) -> SeasonStanding | None:
    if not (documents := profiles.record().documents(SEASON)):
        return None
    from bldr_desktop.career.season import document

    if (record := document.read_seasons(documents).current) is None:
        return None
    season = record.season
    where = {
        "contract": translate("Season", "choosing a contract"),
        "game": translate("Season", "at the table"),
        "payout": translate("Season", "collecting your pay"),
        "reward": translate("Season", "choosing a reward"),
        "shop": translate("Season", "in the shop"),
    }[season.phase]
    line = f"{stage_text(season.wins, season.stages)} · {where}"
    return SeasonStanding(
        line, season.wins, season.stages, season.hats, season.coins, season.perk_ids, record.played
    )
