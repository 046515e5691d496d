"""Both games' rule books, with their contents at the side."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QListWidget, QWidget

from bldr_desktop.model.words.games import game_name
from bldr_desktop.registry import GAMES
from bldr_desktop.rulebook import PartKind, read_book
from bldr_desktop.rules.game import Json
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.book_view import BookView, translated
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.tab_order import set_first_focus


class RulesPage(Page):
    def __init__(
        self, game: str, presentation: Presentation, setup: Json | None = None, seat: int | None = None
    ) -> None:
        """With the `setup` of a game, its book shows the rules in force there for the reader's `seat`."""
        super().__init__(presentation)
        self._game = game
        self._setups = {game: (setup, seat)}

    def caption(self) -> str:
        return self.tr("Rules")

    def _build_body(self) -> QWidget:
        body = QWidget()
        games = QButtonGroup(body)
        for key in GAMES:
            button = Button(self.presentation, game_name(key), partial(self._open, key))
            button.setCheckable(True)
            button.setChecked(key == self._game)
            games.addButton(button)
            self._header.addWidget(button)
        self._contents = QListWidget()
        self._contents.setAccessibleName(self.tr("Contents"))
        self._contents.setWordWrap(True)
        self._contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents.currentRowChanged.connect(self._turn_to_chapter)
        self._contents.clicked.connect(self._turn_to_chapter)
        self.book = BookView(self.presentation)
        self.book.setAccessibleName(self.tr("Rule book"))
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self._contents, 1)
        row.addWidget(self.book, 4)
        set_first_focus(body, self.book)
        self._open(self._game)
        return body

    def _open(self, game: str) -> None:
        self._game, blocks = (
            game,
            read_book(game, ui_of(game).rule_book(*self._setups.get(game, (None, None)))),
        )
        self._chapters = [
            i for i, block in enumerate(blocks) if block.kind is PartKind.HEADING and block.level <= 2
        ]
        self.book.show_book(blocks)
        self._contents.clear()
        self._contents.addItems([translated(blocks[index].passages[0]) for index in self._chapters])

    def _turn_to_chapter(self) -> None:
        if (row := self._contents.currentRow()) in range(len(self._chapters)):
            self.book.show_block(self._chapters[row])
