"""A month of daily deals, each day marked with how it went."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView

from bldr_desktop.career.daily import FIRST_DAY, DayStatus
from bldr_desktop.career.daily_calendar import DailyCalendar
from bldr_desktop.model.words.formats import language_locale
from bldr_desktop.views.screens.challenges.stars import paint_stars
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import RADIUS

_MARKS = {DayStatus.BEGUN: "icons/pause", DayStatus.ABANDONED: "icons/flag", DayStatus.LOST: "icons/cross"}
_FADED = 0.35


def to_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def to_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class MonthView(QCalendarWidget):
    def __init__(
        self, calendar: DailyCalendar, today: date, last_day: date, presentation: Presentation
    ) -> None:
        super().__init__(navigationBarVisible=False)
        self._today, self._last_day, self._presentation = today, last_day, presentation
        self.setLocale(language_locale())
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        self.show_calendar(calendar)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateEditEnabled(False)
        self.setAccessibleName(self.tr("Calendar"))
        for weekday in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekday, QTextCharFormat())  # Qt's red is hard to read on a dark ground
        for grid in self.findChildren(QTableView):
            grid.setAccessibleName(self.accessibleName())

    def show_calendar(self, calendar: DailyCalendar) -> None:
        self._calendar = calendar
        self.setDateRange(to_qdate(FIRST_DAY), to_qdate(calendar.last_day(self._last_day)))
        self.updateCells()

    def paintCell(self, painter: QPainter, rect: QRect, shown: QDate) -> None:
        theme, day = self._presentation.theme, to_date(shown)
        status, cell = self._calendar.status(day), QRectF(rect).adjusted(3, 3, -3, -3)
        painter.save()
        painter.fillRect(rect, QColor(theme.field))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if shown.month() != self.monthShown() or shown > self.maximumDate():
            painter.setOpacity(_FADED)
        # Gold stars would be lost on the colour that marks today.
        is_today = day == self._today and status is not DayStatus.WON
        is_chosen = shown == self.selectedDate()
        painter.setBrush(QColor(theme.highlight if is_today else theme.panel))
        painter.setPen(QPen(QColor(theme.focus if is_chosen else theme.line), 4 if is_chosen else 1))
        painter.drawRoundedRect(cell, RADIUS - 2, RADIUS - 2)
        font, ink = QFont(self.font()), theme.on_highlight if is_today else theme.text
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        top = cell if status is DayStatus.NEW else cell.adjusted(0, 0, 0, -cell.height() * 0.45)
        painter.drawText(top, Qt.AlignmentFlag.AlignCenter, self.locale().toString(day.day))
        side = round(min(cell.height() * 0.42, cell.width() * 0.3))
        row = QRectF(cell.left(), cell.bottom() - side - 3, cell.width(), side)
        if status is DayStatus.WON:
            earned, goals = self._calendar.earned(day), self._calendar.deal(day).goals
            paint_stars(painter, self._presentation.art, row, [n in earned for n in range(len(goals))])
        elif status in _MARKS:
            spot = QRectF(round(row.center().x() - side / 2), round(row.top()), side, side)
            self._presentation.art.draw(painter, _MARKS[status], spot, ink)
        painter.restore()
