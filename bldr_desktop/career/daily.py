"""The daily deal: which challenge a date gives, and what a profile's results make of the calendar.

Everything goes by the date of the deal and never by when it was played, so no clock can lose a result.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from enum import Enum, auto
from itertools import count

from attrs import evolve, frozen

from bldr_desktop.career.challenge import DAILY, Challenge, label
from bldr_desktop.match.match import Match
from bldr_desktop.rules.chance import mix
from bldr_desktop.rules.game import Json

FIRST_DAY = date(2000, 1, 1)
LAST_DAY = date(2999, 12, 31)
_DAY = timedelta(days=1)
_ID = re.compile(r"daily-([0-9]{4}-[0-9]{2}-[0-9]{2})")


class DayStatus(Enum):
    NEW = auto()
    BEGUN = auto()
    ABANDONED = auto()
    """The first try was deleted before its end."""
    LOST = auto()
    WON = auto()


@frozen
class DailyDeal:
    game: str
    day: date


def daily_id(day: date) -> str:
    return f"{DAILY}-{day.isoformat()}"


def parse_daily_id(text: str) -> date:
    try:
        day = date.fromisoformat(found[1] if (found := _ID.fullmatch(text)) else "")
    except ValueError:
        raise ValueError(f"{text!r:.40} names no day; write it as daily-2027-01-31") from None
    if not FIRST_DAY <= day <= LAST_DAY:
        raise ValueError(f"there are daily deals from {FIRST_DAY} to {LAST_DAY}")
    return day


def day_of(challenge: Json | None) -> date | None:
    """The date of the daily deal that a record or result is of, if it is of one."""
    try:
        return parse_daily_id(label(challenge, "id")) if label(challenge, "kind") == DAILY else None
    except ValueError:
        return None


def is_repeat(challenge: Json | None) -> bool:
    details = (challenge or {}).get("details")
    return isinstance(details, dict) and details.get("repeat") is True


def as_repeat(match: Match) -> Match:
    return match.amended(
        challenge=(match.record.challenge or {}) | {"details": {"repeat": True}}, assisted=True
    )


def counts_as_try(challenge: Json | None) -> bool:
    """Of a daily deal, only a first try at a real date does."""
    return label(challenge, "kind") != DAILY or (day_of(challenge) is not None and not is_repeat(challenge))


def deal_of(week: Sequence[Challenge], day: date, number: int = 0) -> Challenge:
    """The weekday's challenge with one of the seeds that the date gives."""
    plan = week[day.weekday()]
    return evolve(
        plan, id=daily_id(day), kind=DAILY, seed=mix(DAILY, plan.game, day.isoformat(), number) >> 16
    )


def was_due(day: date, played: datetime) -> bool:
    """Whether the day had come, in some time zone, when its deal was played."""
    return day <= played.date() + _DAY


def streak(days: Iterable[date], today: date) -> int:
    """The days in a row up to today, which may still be unplayed. In another time zone it may be tomorrow."""
    played = set(days)
    return max(_run_up_to(today + ahead * _DAY, played) for ahead in (-1, 0, 1))


def longest_streak(days: Iterable[date], today: date) -> int:
    played = {day for day in days if day <= today + _DAY}
    return max((_run_up_to(day, played) for day in played if day + _DAY not in played), default=0)


def _run_up_to(end: date, played: set[date]) -> int:
    return next(length for length in count() if end - length * _DAY not in played)
