"""What saves and their faults are called on screen. All of it is plain text."""

from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

from bldr_desktop.match.match import Record
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.saves.header import SaveHeader


def game_name(key: str) -> str:
    return {"bldr": "BLDR", "block-rush": "Block Rush"}[key]


def bot_level(level: str) -> str:
    return {
        "random": QCoreApplication.translate("Storage", "Random bot"),
        "greedy": QCoreApplication.translate("Storage", "Greedy bot"),
        "easy": QCoreApplication.translate("Storage", "Easy bot"),
        "normal": QCoreApplication.translate("Storage", "Normal bot"),
        "expert": QCoreApplication.translate("Storage", "Expert bot"),
    }[level]


def single_line(text: str) -> str:
    return " ".join(text.split())


def players_line(record: Record) -> str:
    return ", ".join(single_line(player.name) for player in record.players)


def game_title(record: Record) -> str:
    return single_line(record.title) or players_line(record)


def standing_line(header: SaveHeader) -> str:
    winners = [single_line(header.record.players[seat].name) for seat in header.standing.winners]
    if not winners:
        return QCoreApplication.translate("Storage", "Round {number}").format(number=header.standing.round)
    if len(header.record.players) == 1:
        return QCoreApplication.translate("Storage", "Finished")
    if len(winners) == 1:
        return QCoreApplication.translate("Storage", "{name} won").format(name=winners[0])
    names = QLocale().createSeparatedList(winners)
    return QCoreApplication.translate("Storage", "{names} shared the win").format(names=names)


def percent(share: float) -> str:
    return QCoreApplication.translate("Storage", "{number}%").format(number=round(share * 100))


def day(time: datetime) -> str:
    return QLocale().toString(_local(time).date(), QLocale.FormatType.ShortFormat)


def when(time: datetime) -> str:
    local = _local(time)
    clock = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    match local.date().daysTo(QDate.currentDate()):
        case 0:
            return QCoreApplication.translate("Storage", "Today, {time}").format(time=clock)
        case 1:
            return QCoreApplication.translate("Storage", "Yesterday, {time}").format(time=clock)
    return QLocale().toString(local, QLocale.FormatType.ShortFormat)


def fault_text(error: SaveError) -> str:
    """One sentence. `error.detail` has the particulars, in English."""
    return {
        Fault.MISSING: QCoreApplication.translate("Storage", "The file is not there any more."),
        Fault.UNREADABLE: QCoreApplication.translate("Storage", "The file cannot be read."),
        Fault.EMPTY: QCoreApplication.translate("Storage", "The file is empty."),
        Fault.CUT: QCoreApplication.translate("Storage", "The end of the file is missing."),
        Fault.GARBLED: QCoreApplication.translate("Storage", "The text in the file is garbled."),
        Fault.FOREIGN: QCoreApplication.translate("Storage", "The file is not a saved game."),
        Fault.CONTRADICTORY: QCoreApplication.translate("Storage", "The game in the file does not add up."),
        Fault.OVER_LIMIT: QCoreApplication.translate("Storage", "The file is too large to be a game."),
        Fault.NEWER: QCoreApplication.translate(
            "Storage", "A newer version of BLDR Desktop saved this game. Update the app to open it."
        ),
        Fault.IN_USE: QCoreApplication.translate(
            "Storage", "This game is open in another window. Close it there first."
        ),
        Fault.DISK_FULL: QCoreApplication.translate("Storage", "The disk is full."),
        Fault.READ_ONLY: QCoreApplication.translate("Storage", "The folder is read-only."),
        Fault.UNWRITABLE: QCoreApplication.translate("Storage", "The file cannot be written."),
    }[error.reason]


def _local(time: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
