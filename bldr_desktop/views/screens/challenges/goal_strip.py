"""A challenge's goals, on one line above the table."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.challenge import PUZZLE, label
from bldr_desktop.career.goals import GoalProgress, GoalTracker, Outcome, goals_of
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.views.screens.challenges.stars import star_art
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.style.zoom import zoom_for, zoom_text
from bldr_desktop.views.widgets.controls import NameLabel, Picture
from bldr_desktop.views.widgets.text import announce, tooltip

_REACHED = (Outcome.REACHED, Outcome.MET)


def under_goals(table: QWidget, session: Session, presentation: Presentation) -> QWidget:
    """A puzzle has a bar of its own."""
    if label(session.record.challenge, "kind") == PUZZLE or not goals_of(session.match):
        return table
    return under_strip(table, GoalStrip(session, presentation))


def under_strip(table: QWidget, strip: QWidget) -> QWidget:
    both = QWidget()
    column = QVBoxLayout(both)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(strip)
    column.addWidget(table, 1)
    both.setFocusProxy(table)
    return both


class GoalStrip(QWidget):
    title_lines = 24

    def __init__(self, session: Session, presentation: Presentation) -> None:
        super().__init__()
        self._session = session
        self._tracker = GoalTracker()
        self._words = ChallengeWords(self)
        self._shown: tuple[GoalProgress, ...] = ()
        challenge = session.match.record.challenge
        self.setAccessibleName(self.tr("Goals"))
        self.setToolTip(tooltip(translated(label(challenge, "line"))))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        row = self._row = QHBoxLayout(self)
        row.setContentsMargins(GAP, 1, GAP, 1)
        row.setSpacing(GAP // 2)
        self._title = NameLabel("", None, lines=self.title_lines)
        row.addWidget(self._title)
        row.addStretch()
        self._goals: list[tuple[Picture, NameLabel]] = []
        for _ in goals_of(session.match):
            star, text = Picture(presentation, self._mark(False), 1.1), NameLabel("", None, lines=30)
            row.addSpacing(GAP)
            row.addWidget(star)
            row.addWidget(text)
            self._goals.append((star, text))
        session.frame_ready.connect(self._follow)
        session.status_changed.connect(self._name_the_game)
        self._follow()
        self._name_the_game()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            zoom_text(self, zoom_for(self.window().size()))

    def _name_the_game(self) -> None:
        self._title.setText("  ·  ".join(filter(None, self._title_parts())))

    def _title_parts(self) -> tuple[str, ...]:
        record = self._session.match.record
        return self._words.title(record.challenge), self.tr("Assisted: no stars") if record.assisted else ""

    def _goal_line(self, goal: str) -> str:
        return goal

    def _mark(self, is_reached: bool) -> str:
        return star_art(is_reached)

    def _follow(self) -> None:
        match = self._session.match
        before, self._shown = self._shown, self._tracker.progress(match)
        for place, (now, (star, text)) in enumerate(zip(self._shown, self._goals, strict=True)):
            if before and before[place] == now:
                continue
            goal = self._goal_line(self._words.goal(match.record.game, now.goal))
            counts = now.outcome is Outcome.OPEN and now.value is not None and now.goal.limit > 0
            text.setText(f"{goal} ({now.value}/{now.goal.limit})" if counts else goal)
            star.set_name(self._mark(now.outcome in _REACHED))
            text.setStyleSheet("text-decoration: line-through" if now.outcome is Outcome.MISSED else "")
            text.setAccessibleName(self._spoken(now.outcome).format(goal=text.text()))
            if before and before[place].outcome is not now.outcome and not match.is_over:
                announce(self, text.accessibleName())

    def _spoken(self, outcome: Outcome) -> str:
        if outcome is Outcome.MISSED:
            return self.tr("{goal} (missed)")
        return self.tr("{goal} (reached)") if outcome in _REACHED else "{goal}"
