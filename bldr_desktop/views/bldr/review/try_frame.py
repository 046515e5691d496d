"""What surrounds the table while the player tries to find a move: a bar above it, and then the verdict."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from bldr_desktop.views.bldr.review.verdict_panel import VerdictPanel, WayOn
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.style.zoom import zoom_for, zoom_text
from bldr_desktop.views.widgets.controls import Button

_BAR_SHARE = 0.118
"""Of the height. In the smallest window that leaves the table the least that it needs."""


class TryFrame(QWidget):
    def __init__(
        self,
        table: QWidget,
        presentation: Presentation,
        task: QLayout,
        go_back: Callable[[], object],
        show_answer: Callable[[], object],
    ) -> None:
        super().__init__()
        self._table, self._presentation = table, presentation
        self.verdict: VerdictPanel | None = None
        self.to_the_answer = WayOn(self.tr("Show the answer"), "eye", show_answer)
        self.back = Button(presentation, self.tr("Back"), go_back, "back")
        self.answer = Button(presentation, self.to_the_answer.label, show_answer, self.to_the_answer.icon)
        self._bar = QWidget()
        row = QHBoxLayout(self._bar)
        row.setContentsMargins(GAP, 1, GAP, 1)
        row.setSpacing(GAP + 4)
        row.addWidget(self.back)
        row.addLayout(task, 1)
        row.addWidget(self.answer)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._bar, round(1000 * _BAR_SHARE))
        column.addWidget(table, round(1000 * (1 - _BAR_SHARE)))

    def take_focus(self) -> None:
        (self.verdict.buttons[0] if self.verdict else self._table).setFocus()

    def show_verdict(self, is_good: bool, lines: Sequence[str], ways: Sequence[WayOn]) -> None:
        self._presentation.sounds.play(Sound.WIN if is_good else Sound.REFUSE)
        self.verdict = VerdictPanel(self, self._presentation, is_good, [line for line in lines if line], ways)
        # Tab leaves the table by one way only, so all that is outside it must follow in one run.
        for first, second in pairwise([self.answer, *self.verdict.buttons]):
            QWidget.setTabOrder(first, second)
        self._fit()
        self.verdict.show()
        if self.isVisible():
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The table sizes its own text. In a long language the bar's buttons give up their words."""
        zoom_text(self._bar, zoom_for(self.size()))
        for words in (True, False):
            self.back.show_words(words)
            self.answer.show_words(words)
            if self._bar.sizeHint().width() <= self.width():
                break
        if self.verdict is not None:
            zoom_text(self.verdict, zoom_for(self.size()))
            self.verdict.place_over(self._table.geometry())
