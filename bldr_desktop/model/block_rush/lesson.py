"""The tutorial's game: a solo turn with two small cards. Its advice follows from the position alone."""

from itertools import count

from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush import words
from bldr_desktop.model.block_rush.controller import TableController
from bldr_desktop.model.block_rush.guide import next_block
from bldr_desktop.model.block_rush.scene import Place
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.block_rush.blocks import Colour
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.events import Matched
from bldr_desktop.rules.block_rush.state import Phase

CARDS = ("gate", "podium")


class Lesson(Session):
    def __init__(self, runner: BotRunner, preferences: Preferences) -> None:
        player = Player(QCoreApplication.translate("Lesson", "Builder"))
        options = {"cards": [line for line in DECK if line.split()[0] in CARDS]}
        deals = (Match.new("block-rush", [player], options, seed) for seed in count())
        in_order = next(deal for deal in deals if deal.state.stacks[0][0].name == CARDS[0])
        super().__init__(in_order, runner, preferences)

    def advice(self, controller: TableController) -> str:
        view, build, shown = controller.shown.view, controller.build, controller.shown.event_shown
        if controller.paused:
            return self.tr("A pause stops the clock and hides the card. Press Resume when you are ready.")
        if isinstance(shown, Matched):
            return self.tr("It matches! The blocks go back by themselves, and that costs no time.")
        if view.turns_taken:
            return self.tr("Each finished card scores its points. You are ready for a real game!")
        if view.phase is Phase.ROLL:
            return self.tr(
                "Welcome to the site! Copy the cards before the timer runs out. First, roll the die."
            )
        if view.card is None or build is None:
            return self.tr("The die has set your timer, but in this lesson it waits for you. Press Start.")
        guide = next_block(view.card, build.poses())
        if build.correction:
            return words.correction_text(build.correction)
        if guide is None:
            return words.card_rule(view.card)
        colour, place = guide
        if build.held is None or colour not in (None, build.held):
            return f"{self._which_block(colour)} {self._how_to_place(place)}"
        if build.held and build.scene().place(build.held).upright != place.upright:
            return self.tr("Now turn it: roll the wheel, click the right button, or press R.")
        return self.tr(
            "Put its shadow on the outline, then click or let go. Or press Left and Right, then Down."
        )

    def _which_block(self, colour: Colour | None) -> str:
        if colour is None:
            return self.tr("This card is grey, so take any block.")
        text = self.tr("Next block: {block} (key {key}).")
        return text.format(block=words.block_name(colour), key=words.block_key(colour))

    def _how_to_place(self, place: Place) -> str:
        if place.upright:
            return self.tr("It stands upright: click it to pick it up, then turn it with R or a right click.")
        return self.tr("Drag it to the pale outline.")
