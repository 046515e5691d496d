"""The tutorial: a real solo turn with two small cards, and a foreman who says what to do next.

His advice follows from the position alone, so nothing that the player does can put him out of step.
"""

from itertools import count

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout

from bldr_desktop.match.match import Match, Player
from bldr_desktop.model.block_rush.controller import TableController
from bldr_desktop.model.block_rush.guide import next_block
from bldr_desktop.model.block_rush.words import RushWords, block_key
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.session import Session
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.events import Matched, TimeRanOut
from bldr_desktop.rules.block_rush.state import Phase
from bldr_desktop.views.block_rush.table.table_view import RushTable
from bldr_desktop.views.game_ui import Activity
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation

LESSON = ("gate", "podium")


def lesson(name: str) -> Match:
    """The first deal that has the lesson's cards in order."""
    cards = [line for line in DECK if line.split()[0] in LESSON]
    options = {"cards": cards, "paces": ["slow"]}
    deals = (Match.new("block-rush", [Player(name)], options, seed) for seed in count())
    return next(deal for deal in deals if deal.state.stacks[0][0].name == LESSON[0])


class RushTutorial(Activity):
    def __init__(self, runner: BotRunner, presentation: Presentation) -> None:
        super().__init__()
        self._runner, self._presentation = runner, presentation
        self._words = RushWords(self)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.passed = False
        self._deal()

    def set_paused(self, paused: bool) -> None:
        self.session.set_paused(paused)

    def cancel_drag(self) -> None:
        self.table.cancel_drag()

    def _deal(self) -> None:
        self.session = Session(lesson(self.tr("Builder")), self._runner, self._presentation.preferences)
        self.table = RushTable(self.session, self._presentation, self._advice)
        self.session.setParent(self.table)
        site, line = self.table.site, self.fontMetrics().height()
        foreman = QLabel()
        size = QSize(line, line) * 3.6
        foreman.setPixmap(self._presentation.art.pixmap("scene/foreman", size, self.devicePixelRatio()))
        site.prompt_row.insertWidget(0, foreman)
        site.prompt_lines = 3
        site.prompt.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.table.hide_counters()
        self.leave = QPushButton(self.tr("Leave tutorial"))
        self.leave.clicked.connect(self.finished)
        site.prompt_row.addWidget(self.leave)
        self._column.addWidget(self.table)
        self.setFocusProxy(self.table)
        self.table.director.changed.connect(self._follow)
        self.table.director.moved.connect(self._point)

    def _follow(self) -> None:
        director = self.table.director
        if director.last_turn is None or director.view.phase is not Phase.ROLL:
            return
        if len(director.last_turn.cards) < len(LESSON):
            self._start_over()
            return
        if not self.passed:
            self.passed = True
            self._presentation.sounds.play(Sound.WIN)
            self.table.site.sign.pressed.disconnect()
            self.table.site.sign.pressed.connect(self.finished)
        text = self.tr("In a real game everyone has four turns, and the most points wins.")
        self.table.site.post(self.tr("Well built!"), text, self.tr("Finish"))

    def _start_over(self) -> None:
        self.table.director.changed.disconnect(self._follow)
        self.session.close()
        self.table.hide()
        self.table.deleteLater()
        self._deal()

    def _point(self) -> None:
        director = self.table.director
        bench, card = director.bench, director.view.card
        guides = next_block(card, bench.poses()) if card and bench and director.may_build else []
        self.table.site.yard.show_guides(guides)

    def _advice(self, director: TableController) -> str:
        view, bench, shown = director.view, director.bench, director.event_shown
        if director.paused:
            return self.tr("A pause stops the clock and hides the card. Press Resume when you are ready.")
        if isinstance(shown, Matched):
            return self.tr("It matches! The blocks go back by themselves, and that costs no time.")
        if isinstance(shown, TimeRanOut):
            return self.tr("The time ran out. No harm done: let’s try again.")
        if view.turns_taken:
            return self.tr("Each finished card scores its points. You are ready for a real game!")
        if view.phase is Phase.ROLL:
            return self.tr(
                "Welcome to the site! Copy the cards before the timer runs out. First, roll the die."
            )
        if view.card is None or bench is None:
            return self.tr("The die has set your timer. Press Start to turn over the first card.")
        guides = next_block(view.card, bench.poses())
        if bench.held is None and bench.verdict and bench.verdict.wrong:
            return self.tr(
                "The block with the cross is wrong. Pick it up, and move it or drop it in the tray."
            )
        if not guides:
            return self._words.card_rule(view.card)
        colour, place = guides[0]
        if bench.held is None and colour is None:
            return self.tr("This card is grey, so any colour will do. Take any block to the pale outline.")
        if colour and bench.held is not colour:
            text = self.tr("Next block: {block}. Drag it to the pale outline, or press {key} to pick it up.")
            return text.format(block=self._words.block(colour), key=block_key(colour))
        if bench.held and bench.scene().place(bench.held).upright != place.upright:
            return self.tr("Now turn it: roll the wheel, click the right button, or press R.")
        return self.tr("Let go when its shadow is on the outline. With the keys: Left and Right, then Down.")
