"""Makes Tab follow the layout, whatever order the widgets were made in."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget


def tab_in_reading_order(layout: QLayout) -> None:
    for earlier, later in pairwise(_stops(layout)):
        QWidget.setTabOrder(earlier, later)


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
