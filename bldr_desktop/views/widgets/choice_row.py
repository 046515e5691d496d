"""A screen's ways on: one main button, two others, and the rest under More."""

from collections.abc import Callable, Sequence

from attrs import frozen
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.text import tooltip, without_shortcut

_BUTTONS = 3


@frozen
class Choice:
    label: str
    act: Callable[[], object]
    icon: str
    note: str = ""


class ChoiceRow(QWidget):
    def __init__(self, choices: Sequence[Choice], presentation: Presentation) -> None:
        """The likeliest first."""
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        self.buttons = []
        for place, choice in enumerate(choices[:_BUTTONS]):
            button = Button(presentation, choice.label, choice.act, choice.icon, None if place else "primary")
            button.setToolTip(tooltip(choice.note))
            button.setAccessibleDescription(choice.note)
            row.addWidget(button, 1 if place else 2)
            self.buttons.append(button)
        self.menu = QMenu(self, toolTipsVisible=True)
        for choice in choices[_BUTTONS:]:
            action = self.menu.addAction(without_shortcut(choice.label), choice.act)
            action.setToolTip(tooltip(choice.note))
        more = QCoreApplication.translate("ChoiceRow", "More")
        self._more = Button(presentation, more, self._open_menu, "menu")
        row.addWidget(self._more)

    def _open_menu(self) -> None:
        self.menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
