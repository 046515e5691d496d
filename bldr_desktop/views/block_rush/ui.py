"""Block Rush for the shared screens. Its screens are imported when they are first asked for."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Record
from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.model.block_rush.decks.words import rules_text
from bldr_desktop.model.block_rush.reactions import reaction
from bldr_desktop.model.block_rush.rule_changes import rule_changes
from bldr_desktop.model.files import Folders
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.model.words.formats import listed
from bldr_desktop.rules.game import Json
from bldr_desktop.views.block_rush.art.pictures import paint_result, paint_thumbnail
from bldr_desktop.views.block_rush.decks.fresh_cards import renew_fresh_cards
from bldr_desktop.views.block_rush.story import ScoreChart
from bldr_desktop.views.game_ui import Activity, GameUi
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.screen import Screen, Services

if TYPE_CHECKING:
    from bldr_desktop.career.challenge import Challenge
    from bldr_desktop.rules.block_rush.events import Event
    from bldr_desktop.rules.block_rush.seat_view import View


class BlockRushUi(GameUi["View"]):
    key = "block-rush"
    has_practice = True
    is_played_for_points = True

    def blurb(self) -> str:
        return self.tr("Copy the pictured structures with ten wooden blocks before the timer runs out.")

    def options_form(self, remembered: Json, services: Services, together: bool) -> OptionsForm:
        from bldr_desktop.views.block_rush.options import RushOptions

        return RushOptions(remembered, services, together)

    def help_text(self, level: Help) -> str:
        return {Help.NONE: "", Help.SOME: self.tr("More time"), Help.LOT: self.tr("Time and outlines")}[level]

    def score_line(self, view: "View") -> str:
        if not view.setup.team:
            return ""
        ours, theirs = view.side_scores
        return QCoreApplication.translate("TeamScore", "Team {ours}, rivals {theirs}").format(
            ours=ours, theirs=theirs
        )

    def table(self, source: GameSource, presentation: Presentation) -> TableView:
        from bldr_desktop.views.block_rush.table.table_view import RushTable

        return RushTable(source, presentation)

    def paint_thumbnail(
        self, painter: QPainter, rect: QRectF, view: "View", presentation: Presentation
    ) -> None:
        paint_thumbnail(painter, rect, view, presentation)

    def paint_result(
        self, painter: QPainter, rect: QRectF, view: "View", seat: int, presentation: Presentation
    ) -> None:
        paint_result(painter, rect, view, seat, presentation)

    def result_story(self, match: Match, services: Services) -> QWidget:
        return ScoreChart(match, services.presentation)

    def reactions(self, events: Sequence["Event"], seat: int) -> str | None:
        return reaction(events, seat)

    def standing(self, progress: int) -> str:
        return self.tr("%n point(s)", "", progress)

    def feat_title(self) -> str:
        return self.tr("Best turn")

    def feat_text(self, notation: str) -> str:
        return listed([card_name(key) for key in notation.split()])

    def keys(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Space or Enter"), self.tr("Roll, start or resume; pick up or set down a block")),
            ("1 … 9, 0", self.tr("Pick up that block, from the tray or the table")),
            (self.tr("Arrow keys"), self.tr("Choose a block, while none is held")),
            ("← →", self.tr("Move the held block one step; three with Shift")),
            ("↑, R", self.tr("Turn the held block")),
            ("↓", self.tr("Set the held block down")),
            (self.tr("Esc or Delete"), self.tr("Put the held block back in the tray")),
            ("C", self.tr("Clear the table")),
            ("D", self.tr("Describe the card to a screen reader")),
            ("X", self.tr("Reject the card, in the expert variant")),
            ("P", self.tr("Pause or resume")),
            ("S", self.tr("Skip the bots’ turns")),
        ]

    def deal(self, record: Record, services: Services, parent: QWidget) -> None:
        """A game with fresh cards, a rematch too, first has them made."""
        renew_fresh_cards(record, services, parent)

    def extra_screens(self) -> list[tuple[str, Callable[[Services], Screen]]]:
        def studio(services: Services) -> Screen:
            from bldr_desktop.views.block_rush.decks.screen import DecksScreen

            return DecksScreen(services)

        return [(QCoreApplication.translate("DeckWords", "Card studio"), studio)]

    def rule_changes(self, challenge: "Challenge") -> list[str]:
        return rule_changes(challenge)

    def rules_text(self, rules_key: str, folders: Folders) -> str:
        return rules_text(rules_key, folders)

    def tutorial(self, runner: BotRunner, presentation: Presentation) -> Activity:
        from bldr_desktop.views.block_rush.tutorial import RushTutorial

        return RushTutorial(runner, presentation)

    def practice(self, presentation: Presentation) -> Activity:
        from bldr_desktop.views.block_rush.practice.screen import Practice

        return Practice(presentation)
