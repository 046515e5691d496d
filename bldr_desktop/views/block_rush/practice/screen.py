"""Practice: choose any card, and build it with no time limit."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedLayout, QVBoxLayout, QWidget

from bldr_desktop.model.block_rush import words
from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.model.block_rush.practice_run import PracticeRun
from bldr_desktop.rules.block_rush.best_keys import card_key
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.views.block_rush.practice.card_picker import CardPicker
from bldr_desktop.views.block_rush.table.layout import TableLayout
from bldr_desktop.views.game_ui import Activity
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import plain_label


class Practice(Activity):
    def __init__(self, presentation: Presentation, cards: Sequence[Card] = CARDS) -> None:
        super().__init__()
        self._cards = cards
        self._presentation = presentation
        self._row = 0
        self.run = PracticeRun(presentation.bests, self)
        self.picker = CardPicker(presentation)
        self.picker.cards.set_cards(cards)
        self._tally = plain_label(role="muted")
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._sheet_page())
        self._pages.addWidget(self._building_page())
        self.picker.chosen.connect(self.open_card)
        self.run.changed.connect(self._show_state)
        self.run.moved.connect(self._show_motion)
        self.run.matched.connect(partial(presentation.sounds.play, Sound.MATCH))
        for signal in (self.run.build.judged, self.run.build.picked):
            signal.connect(self._show_state)
        set_first_focus(self, self.picker)
        self._show_sheet()

    def _sheet_page(self) -> QWidget:
        page = QWidget()
        back = QPushButton(self.tr("Back"))
        back.clicked.connect(self.finished)
        heading = QHBoxLayout()
        heading.addWidget(plain_label(self.tr("Practice"), "title"))
        heading.addSpacing(16)
        heading.addWidget(self._tally, 1)
        heading.addWidget(back)
        column = QVBoxLayout(page)
        column.addLayout(heading)
        column.addWidget(self.picker)
        return page

    def _building_page(self) -> QWidget:
        page = QWidget()
        self.board = board = TableLayout(self._presentation, page)
        self._best = plain_label(role="muted")
        board.prompt_row.addWidget(self._best)
        self.hint = board.command(self.tr("Show me where"), "H", self._toggle_hint, "hint")
        self.again = board.command(self.tr("Try again"), "A", self._again, "undo")
        self.next = board.command(self.tr("Next card"), "N", self._next, "next")
        board.command(self.tr("All cards"), "L", self._show_sheet, "library")
        board.area.attach(self.run.build)
        board.area.clicked_idle.connect(self._go_on)
        board.sign.pressed.connect(self.run.resume)
        board.attention_lost.connect(self.run.pause)
        return page

    def set_paused(self, paused: bool) -> None:
        if paused:
            self.cancel_drag()

    def cancel_drag(self) -> None:
        self.run.pause()

    def open_card(self, row: int) -> None:
        self._row = row % len(self._cards)
        self._pages.setCurrentIndex(1)
        self.run.begin(self._cards[self._row])
        self.board.area.setFocus()

    def _again(self) -> None:
        self.open_card(self._row)

    def _next(self) -> None:
        self.open_card(self._row + 1)

    def _go_on(self) -> None:
        if self.run.done:
            self._next()

    def _toggle_hint(self) -> None:
        self.run.build.guided = not self.run.build.guided
        self.run.guided = True
        self._show_motion()

    def _show_sheet(self) -> None:
        self.run.pause()
        built = sum(self._presentation.bests.get(card_key(card)) is not None for card in self._cards)
        text = self.tr("Choose any card. There is no time limit. You have built {built} of {all}.")
        self._tally.setText(text.format(built=built, all=len(self._cards)))
        self._pages.setCurrentIndex(0)
        self.picker.setCurrentIndex(self.picker.model().index(self._row, 0))
        self.picker.setFocus()

    def _show_state(self) -> None:
        run, board, card = self.run, self.board, self._cards[self._row]
        board.stand.show_card(None if run.paused else card, card.points)
        board.area.set_open(run.may_build)
        board.area.set_cheering(run.done)
        for action in (board.turn, board.clear, self.hint):
            board.set_available(action, run.may_build)
        best = self._presentation.bests.get(card_key(card))
        self._best.setText("" if best is None else words.best_time(best))
        if run.paused:
            board.show_sign(self.tr("Paused"), button=self.tr("Resume"))
        else:
            board.hide_sign()
        board.say(
            self._result() if run.done else words.verdict_text(card, run.build.verdict, run.build.correction)
        )

    def _result(self) -> str:
        if self.run.guided:
            return self.tr("Well built! Try it without help to set a best time.")
        text = self.tr("A new best time: {time}!") if self.run.is_best else self.tr("Well built, in {time}.")
        return text.format(time=words.duration(self.run.seconds))

    def _show_motion(self) -> None:
        self.board.area.show_scene(None if self.run.paused else self.run.build.scene())
        self.board.dial.count_up(self.run.seconds)
