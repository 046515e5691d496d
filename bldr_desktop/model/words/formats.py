"""Numbers, times and players' own text as they are shown."""

from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

translate = QCoreApplication.translate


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
