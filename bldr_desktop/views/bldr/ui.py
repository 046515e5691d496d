"""BLDR as the shared screens see it."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.bots.bldr.puzzles.search import can_be_searched
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.assists.switches import Assist, assist_label
from bldr_desktop.model.bldr.house_rules_words import rules_text
from bldr_desktop.model.bldr.narration.reactions import reaction
from bldr_desktop.model.bldr.rule_book_values import rule_book_values
from bldr_desktop.model.bldr.rule_changes import rule_changes
from bldr_desktop.model.files import Folders
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.rules.bldr.cards import Structure
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Exchange, parse_move
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.game import Json
from bldr_desktop.views.bldr.table.backdrop import paint_backdrop
from bldr_desktop.views.bldr.table.geometry import card_row, columns
from bldr_desktop.views.bldr.table.painter import paint_site
from bldr_desktop.views.game_ui import Activity, GameUi
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.screen import Screen, Services

if TYPE_CHECKING:
    from bldr_desktop.career.challenge import Challenge

translate = QCoreApplication.translate


class BldrUi(GameUi[View]):
    key = "bldr"
    has_review = True

    def blurb(self) -> str:
        return translate("Bldr", "Trade sets and runs for money, and be the first to finish your building.")

    def options_form(self, remembered: Json, services: Services, together: bool) -> OptionsForm:
        from bldr_desktop.views.bldr.options import BldrOptions

        return BldrOptions(remembered, services, together)

    def help_text(self, level: Help) -> str:
        return {Help.NONE: "", Help.SOME: self.tr("Head start"), Help.LOT: self.tr("Big head start")}[level]

    def random_looks(self, seats: int) -> Json:
        return {"structures": [structure.value for structure in random.sample(list(Structure), seats)]}

    def extra_screens(self) -> list[tuple[str, Callable[[Services], Screen]]]:
        def editor(services: Services) -> Screen:
            from bldr_desktop.views.bldr.house_rules.editor import editor_before_a_game

            return editor_before_a_game(services)

        return [(translate("HouseRules", "House rules"), editor)]

    def rules_text(self, rules_key: str, folders: Folders) -> str:
        return rules_text(rules_key, folders)

    def challenge_picture(self, challenge: "Challenge") -> str:
        return f"structures/{challenge.rules.get('structures', list(Structure))[0]}"

    def rule_changes(self, challenge: "Challenge") -> list[str]:
        return rule_changes(challenge)

    def rule_book(self, setup: Json | None, seat: int | None) -> Mapping[str, object]:
        return rule_book_values(setup, seat)

    def table(self, source: GameSource, presentation: Presentation) -> TableView:
        from bldr_desktop.views.bldr.table_view import BldrTable

        return BldrTable(source, presentation)

    def paint_thumbnail(
        self, painter: QPainter, rect: QRectF, view: View, presentation: Presentation
    ) -> None:
        paint_backdrop(painter, rect, presentation.theme)
        gap = rect.width() / 40
        sites = rect.adjusted(gap, gap, -gap, -rect.height() * 0.36)
        for seat, place in enumerate(columns(sites, len(view.seats), gap, sites.height())):
            self.paint_result(painter, QRectF(place.toRect()), view, seat, presentation)
        tops = ("back-playing", *view.playing_discard[:1], "back-action", *view.action_discard[:1])
        below = QRectF(rect.left(), sites.bottom(), rect.width(), rect.bottom() - sites.bottom())
        for top, slot in zip(tops, card_row(below, len(tops), below.height() * 0.55, 1.2), strict=True):
            presentation.art.draw(painter, f"cards/{top}", QRectF(slot.toRect()))

    def paint_result(
        self, painter: QPainter, rect: QRectF, view: View, seat: int, presentation: Presentation
    ) -> None:
        paint_site(painter, presentation.art, rect, view.setup.structures[seat], view.seats[seat].built)

    def assists(self) -> list[tuple[str, str, bool]]:
        return [(assist.value, assist_label(assist), True) for assist in Assist]

    def reactions(self, events: Sequence[Event], seat: int) -> str | None:
        return reaction(events, seat)

    def standing(self, progress: int) -> str:
        return words.pieces_built(progress)

    def feat_title(self) -> str:
        return translate("Bldr", "Best exchange")

    def feat_text(self, notation: str) -> str:
        try:
            move = parse_move(notation)
        except ValueError:
            return notation
        return words.exchange_text(move) if isinstance(move, Exchange) else notation

    def keys(self) -> list[tuple[str, str]]:
        return [
            (translate("Bldr", "Tab, ↑ ↓"), translate("Bldr", "Go to another part of the table")),
            ("← →", translate("Bldr", "Go from card to card")),
            (translate("Bldr", "Space"), translate("Bldr", "Select a card, or put the selected cards here")),
            (translate("Bldr", "Enter"), translate("Bldr", "Send a card where it belongs, or confirm")),
            ("1 2 3", translate("Bldr", "Put cards in that exchange zone")),
            ("P", translate("Bldr", "Take the card to a perk that can be used, which Space then uses")),
            (translate("Bldr", "Shift + ← →"), translate("Bldr", "Move a card along your hand")),
            (translate("Bldr", "Delete"), translate("Bldr", "Discard a card")),
            (translate("Bldr", "Esc"), translate("Bldr", "Put cards back in your hand")),
            ("D", translate("Bldr", "Draw")),
            ("X C V", translate("Bldr", "Make the first, second or third exchange")),
            ("B", translate("Bldr", "Buy the piece that your money is on, or the best offer")),
            ("E", translate("Bldr", "End turn")),
            ("W", translate("Bldr", "Hold: pass my turns until something is worth a look")),
            ("S", translate("Bldr", "Sort my cards")),
            ("H", translate("Bldr", "Hint")),
            ("A", translate("Bldr", "Follow the hint, or make the winning move")),
            ("N", translate("Bldr", "Skip the bots’ moves")),
            ("T", translate("Bldr", "Card tracker")),
            ("L", translate("Bldr", "Whole log")),
        ]

    def tutorial(self, runner: BotRunner, presentation: Presentation) -> Activity:
        from bldr_desktop.views.bldr.tutorial import BldrTutorial

        return BldrTutorial(runner, presentation)

    def review(self, match: Match, services: Services) -> QWidget:
        from bldr_desktop.views.bldr.review.screen import ReviewScreen

        return ReviewScreen(match, services)

    def can_review(self, match: Match) -> bool:
        """The coach's chances were fitted to games without perks."""
        return super().can_review(match) and not any(match.state.setup.perks)

    def result_story(self, match: Match, services: Services) -> QWidget | None:
        from bldr_desktop.views.bldr.review.story_strip import StoryStrip

        return StoryStrip(match, services) if self.can_review(match) else None

    def puzzles(self, services: Services) -> Screen:
        from bldr_desktop.views.bldr.puzzles.page import PuzzlesPage

        return PuzzlesPage(services)

    def open_season(self, services: Services, window: QWidget, order: SeasonOrder | None) -> None:
        from bldr_desktop.views.bldr.season.entry import open_season

        open_season(services, window, order)

    def screen_after(self, match: Match, services: Services) -> Screen | None:
        if _kind(match) != "season":
            return None
        from bldr_desktop.views.bldr.season.entry import screen_after

        return screen_after(match, services)

    def game_screen(self, match: Match, services: Services, resumed: bool) -> Screen | None:
        if _kind(match) == "season":
            from bldr_desktop.views.bldr.season.game_screen import SeasonGameScreen

            return SeasonGameScreen(match, services, resumed)
        if _kind(match) != "puzzle":
            return None
        from bldr_desktop.views.bldr.puzzles.screen import PuzzleScreen

        is_fit = match.lone_human == match.states[0].turn and can_be_searched(match.states[0])
        return PuzzleScreen(match, services, resumed) if is_fit else None


def _kind(match: Match) -> object:
    return (match.record.challenge or {}).get("kind")
