"""What the shared dialogs have in common."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.style.zoom import zoom_for, zoom_gaps, zoom_text
from bldr_desktop.views.widgets.text import plain_label

_MARGIN = QSize(40, 70)


class Dialog(QDialog):
    """Shown with `open`, and deleted when it closes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window = parent.window()
        self._room = (window.parentWidget() or window).size()
        self._zoom = zoom_for(self._room)
        zoom_text(self, self._zoom)
        self.ensurePolished()
        outer = QVBoxLayout(self)
        outer.setContentsMargins(2 * GAP, GAP + 6, 2 * GAP, GAP + 6)
        outer.setSpacing(GAP + 4)
        self.column = QVBoxLayout()
        self.column.setSpacing(GAP)
        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(GAP)
        self.buttons.addStretch()
        outer.addLayout(self.column, 1)
        outer.addLayout(self.buttons)

    def open(self) -> None:
        zoom_gaps(self, self._zoom)
        super().open()

    def add_title(self, title: str) -> None:
        self.setWindowTitle(title)
        self.column.addWidget(plain_label(title, "page title"))

    def add_button(self, text: str, primary: bool = False) -> QPushButton:
        button = QPushButton(text)
        button.setProperty("role", "primary" if primary else None)
        self.buttons.addWidget(button)
        button.setDefault(primary)
        return button

    def add_close_button(self) -> QPushButton:
        button = self.add_button(self.tr("Close"), primary=True)
        button.clicked.connect(self.accept)
        return button

    def resize_in_lines(self, width: int, height: int) -> None:
        """As far as the screen has room, and no larger than the window."""
        size = (QSize(width, height) * self.fontMetrics().height()).boundedTo(self._room)
        self.resize(size.boundedTo(self.screen().availableSize() - _MARGIN))
