"""What the start screen says of the city and of today's deal."""

from datetime import date

from PySide6.QtCore import QObject

from bldr_desktop.storage.player_record import PlayerRecord


class StartNews(QObject):
    def __init__(self, record: PlayerRecord) -> None:
        super().__init__()
        self._record = record

    def city(self) -> str:
        city = self._record.city()
        built = sum(each.is_built for each in city)
        return self.tr("Buildings: {built} of {total}").format(built=built, total=len(city))

    def daily(self, game: str) -> str:
        today, calendar = date.today(), self._record.calendar(game)
        status = self.tr("Played") if today in calendar.days else self.tr("Not played yet")
        days = calendar.streak(today)
        return "  ·  ".join([status, self.tr("Streak: %n day(s)", "", days)]) if days else status
