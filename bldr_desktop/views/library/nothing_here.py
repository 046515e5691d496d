"""Fills a screen that has nothing to list."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from bldr_desktop.views.presentation import Presentation
from bldr_desktop.views.text import plain_label

_PICTURE = QSize(112, 112)


class NothingHere(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._art = presentation.art
        self._picture = QLabel()
        self.headline = plain_label(role="heading")
        self._advice = plain_label(role="muted")
        self.button = QPushButton(self.tr("New game"))
        self.button.setProperty("role", "primary")
        column = QVBoxLayout(self)
        column.addStretch(2)
        for widget in (self._picture, self.headline, self._advice, self.button):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)

    def say(self, headline: str, advice: str, *, offer_new_game: bool = False) -> None:
        if not self.isHidden():
            self._picture.setPixmap(self._art.pixmap("save-icon", _PICTURE, self.devicePixelRatio()))
        self.headline.setText(headline)
        self._advice.setText(advice)
        self.button.setVisible(offer_new_game)
