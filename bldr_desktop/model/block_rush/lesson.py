"""The tutorial's game: a solo turn with two small cards. Its advice follows from the position alone."""

from itertools import count

from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush import words
from bldr_desktop.model.block_rush.controller import TableController
from bldr_desktop.model.block_rush.guide import next_block
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.events import Matched, TimeRanOut
from bldr_desktop.rules.block_rush.state import Phase

CARDS = ("gate", "podium")


class Lesson(Session):
    def __init__(self, runner: BotRunner, preferences: Preferences) -> None:
        player = Player(QCoreApplication.translate("Lesson", "Builder"))
        options = {"cards": [line for line in DECK if line.split()[0] in CARDS], "paces": ["slow"]}
        deals = (Match.new("block-rush", [player], options, seed) for seed in count())
        in_order = next(deal for deal in deals if deal.state.stacks[0][0].name == CARDS[0])
        super().__init__(in_order, runner, preferences)

    def advice(self, controller: TableController) -> str:
        view, build, shown = controller.shown.view, controller.build, controller.shown.event_shown
        if controller.paused:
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
        if view.card is None or build is None:
            return self.tr("The die has set your timer. Press Start to turn over the first card.")
        guides = next_block(view.card, build.poses())
        if build.held is None and build.verdict and build.verdict.wrong:
            return self.tr(
                "The block with the cross is wrong. Pick it up, and move it or drop it in the tray."
            )
        if not guides:
            return words.card_rule(view.card)
        colour, place = guides[0]
        if build.held is None and colour is None:
            return self.tr("This card is grey, so any colour will do. Take any block to the pale outline.")
        if colour and build.held is not colour:
            text = self.tr("Next block: {block}. Drag it to the pale outline, or press {key} to pick it up.")
            return text.format(block=words.block_name(colour), key=words.block_key(colour))
        if build.held and build.scene().place(build.held).upright != place.upright:
            return self.tr("Now turn it: roll the wheel, click the right button, or press R.")
        return self.tr("Let go when its shadow is on the outline. With the keys: Left and Right, then Down.")
