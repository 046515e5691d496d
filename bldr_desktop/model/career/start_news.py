"""What Home says of the player's ladder, city and daily deal."""

from PySide6.QtCore import QObject

from bldr_desktop.career.daily import DayStatus
from bldr_desktop.model.career.climb import ladder_standing
from bldr_desktop.model.career.profiles import PlayerRecord
from bldr_desktop.model.day_watch import today
from bldr_desktop.model.words.games import bot_level


class StartNews(QObject):
    def __init__(self, record: PlayerRecord, game: str) -> None:
        super().__init__()
        self.jobs, self.standing = record.city(), ladder_standing(record, game)
        self._calendar = record.calendar(game)

    def city(self) -> str:
        built = sum(each.is_built for each in self.jobs)
        return self.tr("Buildings: {built} of {total}").format(built=built, total=len(self.jobs))

    def ladder(self) -> str:
        following = self.tr("Next: {name}").format(name=bot_level(self.standing.next_rival.id))
        if (rating := self.standing.rating) is None:
            return following
        return "  ·  ".join([self.tr("Rating {rating}").format(rating=round(rating)), following])

    def daily(self) -> str:
        day = today()
        match self._calendar.status(day):
            case DayStatus.BEGUN:
                return self.tr("In progress")
            case DayStatus.ABANDONED:
                return self.tr("Abandoned")
            case DayStatus.NEW:
                return self.tr("Not played yet")
        return self.tr("Streak: %n day(s)", "", self._calendar.streak(day))
