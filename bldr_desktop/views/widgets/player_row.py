"""The players at a table as a row of portraits that can be ticked."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.portrait import portrait_icon
from bldr_desktop.views.widgets.text import tooltip

_FACE_LINES, _BUTTON_LINES = 1.6, 2.1
_GREY_SIDE = 128


class PlayerRow(QWidget):
    def __init__(
        self, presentation: Presentation, title: str, seats: int, press: Callable[[int], object]
    ) -> None:
        """`press` is given the seat, and should lead to `show_players`."""
        super().__init__()
        self._presentation, self._title = presentation, title
        self.buttons = [Button(presentation, "", partial(press, seat)) for seat in range(seats)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP // 2)
        for button in self.buttons:
            button.setCheckable(True)
            button.setProperty("snug", True)
            keep_room_when_hidden(button)
            row.addWidget(button)
        self._fit_text()

    def show_players(self, players: Sequence[Player], ticked: Container[int]) -> None:
        for seat, button in enumerate(self.buttons):
            button.setVisible(seat < len(players))
            if seat < len(players):
                name = self.tr("{title}: {name}").format(title=self._title, name=players[seat].name)
                face = portrait_icon(players[seat], self._presentation)
                button.setIcon(
                    face if seat in ticked else QIcon(face.pixmap(_GREY_SIDE, QIcon.Mode.Disabled))
                )
                button.setAccessibleName(name)
                button.setToolTip(tooltip(name))
                button.setChecked(seat in ticked)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_text()
        super().changeEvent(event)

    def _fit_text(self) -> None:
        line = QSize(1, 1) * self.fontMetrics().height()
        for button in self.buttons:
            button.setIconSize(line * _FACE_LINES)
            button.setFixedSize(line * _BUTTON_LINES)


def keep_room_when_hidden(widget: QWidget) -> None:
    """So that nothing jumps when it comes or goes."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
