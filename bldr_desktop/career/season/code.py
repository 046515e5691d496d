"""The code from which a friend gets the same season: `season-KIT-TIER-SEED-CHECK`."""

import re

from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.state import Season
from bldr_desktop.career.share_code import DamagedCodeError, check_digits, tidy_code

_CODE = re.compile(r"(season-([a-z]{1,30})-([0-9])-([0-9]{1,16}))-([0-9a-f]{4})")


def season_code(season: Season) -> str:
    body = f"season-{season.kit}-{season.tier}-{season.seed}"
    return f"{body}-{check_digits(body)}"


def read_season_code(text: str) -> SeasonOrder | None:
    """`None` if the text holds no season's code."""
    tidy = tidy_code(text)
    if not re.search(r"season-[a-z]+-[0-9]", tidy):
        return None
    found = _CODE.search(tidy)
    if not found or found[5] != check_digits(found[1]):
        raise DamagedCodeError("the code is mistyped or cut short")
    return SeasonOrder(int(found[4]), int(found[3]), found[2])
