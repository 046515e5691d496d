"""A finished game's story, for the result screen: its turning point and its biggest exchange."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.bots.bldr.report import Report
from bldr_desktop.match.match import Match
from bldr_desktop.model.bldr.coach.story import Chapter, ask_for_report, levels_of, story
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, panel
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label


class StoryStrip(QWidget):
    def __init__(self, match: Match, services: Services) -> None:
        super().__init__()
        self._match, self._services = match, services
        self.chapters: list[Chapter] = []
        self.watch_buttons: list[Button] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(GAP)
        # The room is kept from the start, so that the buttons below stay where they are.
        self.setMinimumHeight(round(4.2 * self.fontMetrics().height()))
        request = ask_for_report(services.runner, match, levels_of(match, services.profiles), self._tell)
        self.destroyed.connect(lambda: request.cancel())

    def sizeHint(self) -> QSize:
        """Wide enough for two tiles of about two lines, however narrow the rest of the board is."""
        return QSize(40 * self.fontMetrics().height(), super().sizeHint().height())

    def _tell(self, report: Report) -> None:
        self.chapters = story(self._match, report)
        for chapter in self.chapters:
            self._row.addWidget(self._tile(chapter), 1)
        self.setAccessibleName(" ".join(f"{chapter.title}: {chapter.text}" for chapter in self.chapters))

    def _tile(self, chapter: Chapter) -> QWidget:
        words = QVBoxLayout()
        words.setSpacing(0)
        for label in (plain_label(chapter.title, "heading", True), plain_label(chapter.text, wrap=True)):
            label.setMinimumWidth(1)  # a long name must not widen the board
            words.addWidget(label)
        words.addStretch()
        tile = panel()
        row = QHBoxLayout(tile)
        row.setContentsMargins(GAP, GAP // 2, GAP // 2, GAP // 2)
        row.addLayout(words, 1)
        if (position := chapter.moves_played) is not None:
            match, navigation = self._match, self._services.navigation
            watch = Button(self._services.presentation, "", lambda: navigation.replay(match, None, position))
            watch.show_only_icon("eye", self.tr("Watch"))
            watch.setAccessibleDescription(f"{chapter.title}: {chapter.text}")
            row.addWidget(watch)
            self.watch_buttons.append(watch)
        return tile
