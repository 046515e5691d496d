"""The line above the table in a season's game: the stage, its rule, the hard hats left and the bonus goal."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.season.state import Season
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.career.season_news import stage_text
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.views.screens.challenges.goal_strip import GoalStrip
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import tooltip


class SeasonStrip(GoalStrip):
    title_lines = 44

    def __init__(self, session: Session, presentation: Presentation, season: Season) -> None:
        self._season, self._contract = season, season.contracts[0]
        super().__init__(session, presentation)
        self.setToolTip(tooltip(words.rule_text(self._contract.terms)))
        self.setAccessibleDescription(f"{words.hats_text(season.hats)}, {words.coins_text(season.coins)}")
        for place in range(season.most_hats):
            hat = Picture(presentation, "season/hat" if place < season.hats else "season/hat-lost", 1.2)
            self._row.insertWidget(place, hat)
        for part in self._goals[0]:  # that the game is to be won needs no saying
            part.hide()

    def _title_parts(self) -> tuple[str, ...]:
        terms, is_assisted = self._contract.terms, self._session.record.assisted
        rule = f"{translated(terms.name)}: {words.rule_text(terms)}" if terms.name else ""
        stage = stage_text(self._season.wins, self._season.stages)
        return stage, QCoreApplication.translate("Season", "assisted") if is_assisted else "", rule

    def _goal_line(self, goal: str) -> str:
        return f"+{self._contract.bonus_pay}  {goal}"

    def _mark(self, is_reached: bool) -> str:
        return "season/coin" if is_reached else "season/coin-open"
