"""Fills a screen that has nothing to list."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.text import plain_label


class EmptyState(QWidget):
    def __init__(self, presentation: Presentation, new_game: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._headline = plain_label(role="heading")
        self._advice = plain_label(role="muted")
        self.button = Button(presentation, self.tr("New game"), new_game, "plus", "primary")
        column = QVBoxLayout(self)
        column.addStretch(2)
        foreman = Picture(presentation, "scene/foreman", 9, 4)
        for widget in (foreman, self._headline, self._advice, self.button):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)

    def say(self, headline: str, advice: str, *, offer_new_game: bool = False) -> None:
        self._headline.setText(headline)
        self._advice.setText(advice)
        self.button.setVisible(offer_new_game)
