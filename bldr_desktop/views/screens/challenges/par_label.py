"""A daily deal's par, which appears once the worker has played the deal."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from bldr_desktop.bots.par import par
from bldr_desktop.career.challenge_rules import challenge_rules
from bldr_desktop.career.daily_calendar import DailyCalendar
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.rivals import ladder


def has_par(game: str) -> bool:
    """Only a game whose length varies has one."""
    return "rounds" in challenge_rules(game).measures


class ParLabel(QLabel):
    def __init__(self, calendar: DailyCalendar, day: date, won_in: int | None, runner: BotRunner) -> None:
        """`won_in` is the round in which the player won, if they did."""
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "heading")
        self._won_in, self._top = won_in, bot_level(ladder(calendar.game)[-1].id)
        self.setText(self.tr("Par: {name} is trying this deal…").format(name=self._top))
        request = runner.ask(par, (calendar.deal(day),), self._show)
        self.destroyed.connect(lambda: request.cancel())

    def _show(self, rounds: int | None) -> None:
        if rounds is None:
            text = self.tr("No par: even {name} loses this deal.")
        elif self._won_in is None or self._won_in > rounds:
            text = self.tr("Par: {name} wins it in %n round(s).", "", rounds)
        elif self._won_in == rounds:
            text = self.tr("On par! {name} needs %n round(s) too.", "", rounds)
        else:
            text = self.tr("Under par! {name} needs %n round(s).", "", rounds)
        self.setText(text.format(name=self._top))
