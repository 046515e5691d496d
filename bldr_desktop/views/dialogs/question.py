"""The foreman asks something. Escape answers nothing."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import plain_label


class QuestionDialog(Dialog):
    def __init__(self, parent: QWidget, presentation: Presentation, title: str, text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAccessibleDescription(text)
        detail = plain_label(text, wrap=True)
        detail.setMinimumWidth(20 * self.fontMetrics().height())
        words = QVBoxLayout()
        words.addStretch()
        words.addWidget(plain_label(title, "page title", wrap=True))
        words.addWidget(detail)
        words.addStretch()
        row = QHBoxLayout()
        row.addWidget(Picture(presentation, "scene/foreman", 8))
        row.addLayout(words, 1)
        self.column.addLayout(row)

    def add_answer(self, text: str, act: Callable[[], None] | None = None, primary: bool = False) -> None:
        button = self.add_button(text, primary)
        if act is None:
            button.clicked.connect(self.reject)
        else:
            # The answer acts while the dialog still holds the game paused, so no bot moves in between.
            button.clicked.connect(lambda: act())
            button.clicked.connect(self.accept)
        if primary:
            button.setFocus()
