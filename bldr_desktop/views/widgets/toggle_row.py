"""A few choices as a row of buttons, all in sight at once."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button

Choice = TypeVar("Choice")
_FAN_LINES = 2.7
_FAN_DEGREES = 14


class ToggleRow(QWidget, Generic[Choice]):
    def __init__(
        self,
        presentation: Presentation,
        names: Mapping[Choice, str],
        wanted: object,
        on_change: Callable[[], object],
        pictures: Mapping[Choice, Sequence[str]] | None = None,
    ) -> None:
        """`wanted` may come from a damaged file. The first choice is taken if it is not among `names`."""
        super().__init__()
        self._on_change = on_change
        self._wanted = next((choice for choice in names if choice == wanted), next(iter(names)))
        self.buttons: dict[Choice, Button] = {}
        row, group = QHBoxLayout(self), QButtonGroup(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP // 2)
        for choice, name in names.items():
            act = partial(self._choose, choice)
            button = (
                _FanButton(presentation, name, act, pictures[choice])
                if pictures
                else Button(presentation, name, act)
            )
            button.setCheckable(True)
            self.buttons[choice] = button
            group.addButton(button)
            row.addWidget(button)
        self.offer(names)

    @property
    def current(self) -> Choice:
        return next(choice for choice, button in self.buttons.items() if button.isChecked())

    def offer(self, possible: Container[Choice]) -> None:
        """The first possible choice stands in for the player's, until that is possible again."""
        for choice, button in self.buttons.items():
            button.setEnabled(choice in possible)
        chosen = next(choice for choice in (self._wanted, *self.buttons) if choice in possible)
        self.buttons[chosen].setChecked(True)

    def _choose(self, choice: Choice) -> None:
        self._wanted = choice
        self._on_change()


class _FanButton(Button):
    """Its icon is a few pictures, fanned out like a hand of cards."""

    def __init__(
        self, presentation: Presentation, text: str, act: Callable[[], object], fan: Sequence[str]
    ) -> None:
        self._fan = fan
        super().__init__(presentation, text, act, role="tile")

    def _draw_icon(self) -> None:
        height, ratio = round(_FAN_LINES * self.fontMetrics().height()), self.devicePixelRatio()
        room = QSize(round(height * (0.7 + 0.45 * len(self._fan))), height)
        pixmap = QPixmap(room * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            for place, name in enumerate(self._fan):
                renderer, aside = self._presentation.art.renderer(name), place - (len(self._fan) - 1) / 2
                size = (
                    renderer.viewBoxF()
                    .size()
                    .scaled(QSizeF(height, height) * 0.86, Qt.AspectRatioMode.KeepAspectRatio)
                )
                painter.resetTransform()
                painter.translate(room.width() / 2 + (0.42 * aside - 0.08) * height, height / 2)
                painter.rotate(_FAN_DEGREES * aside)
                renderer.render(painter, QRectF(QPointF(-size.width(), -size.height()) / 2, size))
        self.setIcon(QIcon(pixmap))
        self.setIconSize(room)
