"""A few choices as a row of buttons, all in sight at once."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button

Choice = TypeVar("Choice")


class ToggleRow(QWidget, Generic[Choice]):
    def __init__(
        self,
        presentation: Presentation,
        names: Mapping[Choice, str],
        wanted: object,
        on_change: Callable[[], object],
        icons: Mapping[Choice, str] | None = None,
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
            button = Button(presentation, name, partial(self._choose, choice), (icons or {}).get(choice))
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
