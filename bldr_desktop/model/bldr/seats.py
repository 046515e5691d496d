"""Every seat as the viewer knows it."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr.cards import Structure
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

    def __str__(self) -> str:
        playing, action = self.holds.playing_count, self.holds.action_count
        text = words.in_a_row(
            [
                self.player.name,
                words.structure_name(self.structure),
                words.pieces_built(len(self.holds.built)),
                translate("Bldr", "%n playing card(s)", "", playing),
                translate("Bldr", "%n action card(s)", "", action),
            ]
        )
        if not self.is_viewer and (known := words.card_names(self.holds.playing + self.holds.action)):
            text += "\n" + translate("Bldr", "Known to hold: {cards}").format(cards=known)
        return text


def seat_summaries(view: View, players: Sequence[Player]) -> list[SeatSummary]:
    structures, prices = view.setup.structures, view.setup.prices
    return [
        SeatSummary(seat, player, structures[seat], prices, holds, seat == view.turn, seat == view.seat)
        for seat, (player, holds) in enumerate(zip(players, view.seats, strict=True))
    ]
