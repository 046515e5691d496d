"""The coach's word on a try, laid over the middle of the table, with the ways to go on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture
from bldr_desktop.views.widgets.text import announce, plain_label

_WIDTH_IN_LINES = 36
_ZONES_MIDDLE = 0.44
"""It covers the exchange zones, and leaves the hands in sight."""


class WayOn(NamedTuple):
    label: str
    icon: str
    take: Callable[[], object]


class VerdictPanel(QFrame):
    def __init__(
        self,
        parent: QWidget,
        presentation: Presentation,
        is_good: bool,
        lines: Sequence[str],
        ways: Sequence[WayOn],
    ) -> None:
        """The first line is the heading, and the first way is the main button."""
        super().__init__(parent)
        self.setProperty("role", "board")
        self.setAccessibleName(" ".join(lines))
        column = QVBoxLayout()
        column.setSpacing(GAP // 2)
        for place, line in enumerate(lines):
            column.addWidget(plain_label(line, None if place else "page title", wrap=True))
        self.buttons = [
            Button(presentation, way.label, way.take, way.icon, None if place else "primary")
            for place, way in enumerate(ways)
        ]
        choices = QHBoxLayout()
        for button in self.buttons:
            choices.addWidget(button)
        choices.addStretch()
        column.addLayout(choices)
        row = QHBoxLayout(self)
        row.setContentsMargins(GAP + 4, GAP, GAP + 4, GAP + 2)
        row.setSpacing(GAP + 4)
        row.addWidget(Picture(presentation, "scene/trophy" if is_good else "scene/foreman", 5))
        row.addLayout(column, 1)
        announce(parent, self.accessibleName())

    def place_over(self, table: QRect) -> None:
        self.ensurePolished()
        wanted = max(self.minimumSizeHint().width(), _WIDTH_IN_LINES * self.fontMetrics().height())
        width = min(table.width(), wanted)
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        top = table.top() + round(table.height() * _ZONES_MIDDLE) - height // 2
        self.setGeometry(table.center().x() - width // 2, top, width, height)
