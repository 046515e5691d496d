"""Every seat as the viewer knows it."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.bldr.cards import Structure
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.seat_view import SeatView, View

translate = QCoreApplication.translate


@frozen
class SeatSummary:
    seat: int
    player: Player
    structure: Structure
    prices: tuple[int, ...]
    holds: SeatView
    has_turn: bool
    is_viewer: bool

    @property
    def level(self) -> str:
        """How well the seat's bot plays; empty for a person."""
        if (level := self.player.played_by) is None:
            return ""
        ids = [rival.id for rival in ladder(BLDR.key)]
        if level not in ids:
            return bot_level(level)
        return translate("Bldr", "Level {number} of {count}").format(
            number=ids.index(level) + 1, count=len(ids)
        )

    def __str__(self) -> str:
        playing, action = self.holds.playing_count, self.holds.action_count
        text = words.in_a_row(
            [
                self.player.name,
                *([self.level] if self.level else []),
                words.structure_name(self.structure),
                words.pieces_built(len(self.holds.built)),
                translate("Bldr", "%n playing card(s)", "", playing),
                translate("Bldr", "%n action card(s)", "", action),
            ]
        )
        if not self.is_viewer and (known := words.card_names(self.holds.playing + self.holds.action)):
            text += "\n" + translate("Bldr", "Known to hold: {cards}").format(cards=known)
        return text


def seat_summaries(frame: Frame, players: Sequence[Player]) -> list[SeatSummary]:
    """With open hands, a person's seat is as that person sees it."""
    view: View = frame.view
    structures, prices = view.setup.structures, view.setup.prices
    return [
        SeatSummary(
            seat,
            player,
            structures[seat],
            prices,
            frame.open_views.get(seat, view).seats[seat],
            seat == view.turn,
            seat == view.seat,
        )
        for seat, player in enumerate(players)
    ]
