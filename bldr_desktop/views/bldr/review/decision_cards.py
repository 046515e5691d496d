"""One decision in the review: what was played, and what the coach makes of it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bldr_desktop.bots.bldr.report import Highlight, Slip
from bldr_desktop.model.bldr import coach_words
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.text import announce, plain_label

_CARDS_PICTURED = 6


class _DecisionCard(QFrame):
    """A click anywhere on it does what Watch does."""

    chosen = Signal(int)

    def __init__(
        self, decision: Slip | Highlight, seats: int, worth: QLabel, presentation: Presentation
    ) -> None:
        super().__init__()
        self._presentation, self._moves_played = presentation, decision.moves_played
        self.setProperty("role", "panel")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        when = coach_words.round_text(decision.turns_played, seats)
        self.watch = Button(presentation, self.tr("Watch"), self._watch)
        self._told = [when, worth.text()]
        title = QVBoxLayout()
        title.setSpacing(0)
        title.addWidget(plain_label(when, "heading"))
        title.addWidget(worth)
        self._top = QHBoxLayout()
        self._top.setSpacing(GAP // 2)
        self._top.addLayout(title, 1)
        self._top.addWidget(self.watch, alignment=Qt.AlignmentFlag.AlignTop)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2 + 2)
        self._column.setSpacing(2)
        self._column.addLayout(self._top)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.watch.click()

    def _watch(self) -> None:
        self.chosen.emit(self._moves_played)

    def _add_sentence(self, text: str, role: str, cards: Cards = ()) -> QHBoxLayout:
        label = plain_label(text, role, wrap=True)
        label.setMinimumWidth(1)  # a long name must not widen the list
        row = QHBoxLayout()
        row.setSpacing(2)
        row.addWidget(label, 1)
        for card in cards[:_CARDS_PICTURED]:
            row.addWidget(Picture(self._presentation, f"cards/{card}", 3 if len(cards) <= 3 else 2.2))
        self._column.addLayout(row)
        self._told.append(text)
        self.watch.setAccessibleDescription("\n".join(self._told))
        return row


class HighlightCard(_DecisionCard):
    def __init__(self, best: Highlight, names: Sequence[str], presentation: Presentation) -> None:
        worth = plain_label(coach_words.gain_text(best), "good", wrap=True)
        super().__init__(best, len(names), worth, presentation)
        self._add_sentence(coach_words.hint_text(best.played, names), "good", best.played.cards)
        self._add_sentence(coach_words.passed_up_text(best, names), "muted")


class SlipCard(_DecisionCard):
    retry_chosen = Signal(object)
    answer_wanted = Signal(object)

    def __init__(self, slip: Slip, names: Sequence[str], presentation: Presentation) -> None:
        super().__init__(
            slip, len(names), plain_label(coach_words.cost_text(slip), "bad", wrap=True), presentation
        )
        self.slip, self._names = slip, names
        self.retry = Button(presentation, self.tr("Try again"), self._retry, role="primary")
        self._top.insertWidget(1, self.retry, alignment=Qt.AlignmentFlag.AlignTop)
        self.show_answer = Button(presentation, "", self._ask_for_answer, role="quiet")
        self.show_answer.show_only_icon("hint", self.tr("Show the answer"))
        self._add_sentence(coach_words.played_text(slip.played, names), "muted").addWidget(self.show_answer)
        self.retry.setAccessibleDescription(self.watch.accessibleDescription())
        QWidget.setTabOrder(self.retry, self.watch)
        self.is_revealed = False

    def reveal(self) -> None:
        if self.is_revealed:
            return
        self.is_revealed, better = True, coach_words.better_text(self.slip.better, self._names)
        self._add_sentence(better, "good", self.slip.better.cards)
        if self.show_answer.hasFocus():
            self.watch.setFocus()
            announce(self, better)
        self.show_answer.hide()

    def _retry(self) -> None:
        self.retry_chosen.emit(self.slip)

    def _ask_for_answer(self) -> None:
        self.answer_wanted.emit(self.slip)
