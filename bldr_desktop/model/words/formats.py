"""Numbers, times and players' own text as they are shown.

The default `QLocale()` is the system's region: it gives numbers, short dates, the clock and the first day
of the week. Whatever has words in it, such as a month's name or a list, comes from `language_locale()`.
"""

from collections.abc import Iterable
from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

translate = QCoreApplication.translate
_language = QLocale("en")


def use_language(code: str) -> None:
    global _language
    system, own = QLocale.system(), QLocale(code)
    # English in the Netherlands puts the day before the month. Qt ignores a region that it has no data for.
    _language = QLocale(own.language(), own.script(), system.territory())
    QLocale.setDefault(own if system.language() == QLocale.Language.C else system)


def language_locale() -> QLocale:
    return _language


def listed(names: Iterable[str]) -> str:
    """Such as "Ada, Ben and Rivet"."""
    return _language.createSeparatedList(list(names))


def long_day(day: date) -> str:
    return _language.toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def short_day(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)


def single_line(text: str) -> str:
    return " ".join(text.split())


def percent(share: float) -> str:
    return translate("Formats", "{number}%").format(number=round(share * 100))


def day(time: datetime) -> str:
    return QLocale().toString(_local(time).date(), QLocale.FormatType.ShortFormat)


def when(time: datetime) -> str:
    local = _local(time)
    clock = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    match local.date().daysTo(QDate.currentDate()):
        case 0:
            return translate("Formats", "Today, {time}").format(time=clock)
        case 1:
            return translate("Formats", "Yesterday, {time}").format(time=clock)
    return QLocale().toString(local, QLocale.FormatType.ShortFormat)


def _local(time: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
