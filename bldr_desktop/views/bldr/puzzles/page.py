"""The way in to the puzzles: the player's rating, the next puzzle, and each idea on its own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.bots.bldr.puzzles.grading import Idea
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.model.bldr.coach.puzzle_words import idea_name, rating_text
from bldr_desktop.views.bldr.puzzles.launch import current_record, play_next, puzzles_of
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture, panel
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import plain_label

_EXAMPLES = {
    Idea.SPLIT: ("9", "10", "J"),
    Idea.WILD: ("7", "W", "9"),
    Idea.PAY: ("M50", "M20", "M10"),
    Idea.POLICE: ("BALL", "POLICE", "ROBBER"),
    Idea.SIX: ("6", "6", "W"),
}


class PuzzlesPage(Page):
    fills_window = False

    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services = services
        self.record = current_record(services)

    def caption(self) -> str:
        return self.tr("Puzzles")

    def _build_body(self) -> QWidget:
        rating = rating_text(self.record.rating, self.record.rating)
        rules = self.tr(
            "Win in one turn. The cards that matter lie face up, and rivals always call the police."
        )
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(plain_label(rating, "heading"))
        words.addWidget(plain_label(rules, wrap=True))
        words.addWidget(plain_label(self._solved(puzzles_of(None)), "muted"))
        words.addStretch()
        begin = partial(play_next, self._services)
        self.next = Button(self.presentation, self.tr("Next puzzle"), partial(begin, None), "play", "primary")
        top = QHBoxLayout()
        top.setSpacing(GAP + 4)
        top.addWidget(Picture(self.presentation, "emblems/puzzles", 6))
        top.addLayout(words, 1)
        top.addWidget(self.next)
        ideas = QHBoxLayout()
        ideas.setSpacing(GAP)
        self.idea_buttons = {
            idea: Button(self.presentation, self.tr("Practise"), partial(begin, idea)) for idea in Idea
        }
        for idea in Idea:
            ideas.addWidget(self._tile(idea), 1)
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, GAP // 2)
        column.setSpacing(GAP + 4)
        column.addLayout(top)
        column.addLayout(ideas)
        set_first_focus(body, self.next)
        return body

    def _tile(self, idea: Idea) -> QWidget:
        puzzles = puzzles_of(idea)
        cards = QHBoxLayout()
        cards.setSpacing(2)
        for card in _EXAMPLES[idea]:
            cards.addWidget(Picture(self.presentation, f"cards/{card}", 3.6, least=2))
        self.idea_buttons[idea].setAccessibleDescription(f"{idea_name(idea)}: {self._solved(puzzles)}")
        tile = panel()
        column = QVBoxLayout(tile)
        column.addLayout(cards)
        for label in (
            plain_label(idea_name(idea), "heading", True),
            plain_label(self._solved(puzzles), "muted"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label, label.wordWrap())
        column.addWidget(self.idea_buttons[idea])
        return tile

    def _solved(self, puzzles: Sequence[Challenge]) -> str:
        count = sum(puzzle.id in self.record.solved for puzzle in puzzles)
        return self.tr("{count} of {total} solved").format(count=count, total=len(puzzles))
