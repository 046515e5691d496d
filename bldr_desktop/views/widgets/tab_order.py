"""Where the keyboard starts on a screen, and how Tab goes on from there."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

_FIRST = "first focus"


def set_first_focus(container: QWidget, widget: QWidget) -> None:
    """Not a focus proxy: Tab would stop at the container, and jump over all that comes before `widget`."""
    container.setProperty(_FIRST, widget)


def first_focus(widget: QWidget) -> QWidget:
    inner = widget.property(_FIRST)
    return widget if inner is None or inner is widget else first_focus(inner)


def tab_in_reading_order(layout: QLayout) -> None:
    """Whatever order the widgets were made in."""
    for earlier, later in pairwise(_stops(layout)):
        QWidget.setTabOrder(earlier, later)


def tab_out_of(container: QWidget, forward: bool) -> bool:
    """Moves the focus to the next stop outside the container. False if there is none.

    Qt has to find that stop itself. PySide before 6.12 makes each widget that it returns from the focus chain
    a child of the one before, so that the menus would become unusable when the container is deleted.
    """
    policies = {child: child.focusPolicy() for child in container.findChildren(QWidget)}
    container.setFocus()
    for child in policies:
        child.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    has_moved = QWidget.focusNextPrevChild(container, forward)
    for child, policy in policies.items():
        child.setFocusPolicy(policy)
    return has_moved


def _stops(layout: QLayout) -> Iterator[QWidget]:
    indexes = list(range(layout.count()))
    if isinstance(layout, QGridLayout):
        indexes.sort(key=lambda index: layout.getItemPosition(index))  # type: ignore[arg-type,return-value]
    for item in filter(None, map(layout.itemAt, indexes)):
        widget = item.widget()
        if widget is not None and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif (inner := item.layout() if widget is None else widget.layout()) is not None:
            yield from _stops(inner)
