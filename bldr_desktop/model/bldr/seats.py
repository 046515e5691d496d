"""Every seat as the viewer knows it."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.perk_words import perk_text
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.bldr.cards import Structure
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.perks import Perk
from bldr_desktop.rules.bldr.seat_view import SeatView, View

translate = QCoreApplication.translate


@frozen
class HeldPerk:
    perk: Perk
    is_ready: bool
    uses_left: int | None
    """In this game; `None` where there is no such limit."""

    @property
    def is_spent(self) -> bool:
        return self.uses_left == 0 or (self.perk.active and not self.is_ready)

    def __str__(self) -> str:
        """Its sentence, and how far it has been used."""
        if self.uses_left == 0:
            state = translate("Bldr", "Used up.")
        elif self.is_spent:
            state = translate("Bldr", "Not ready in this turn.")
        else:
            state = translate("Bldr", "%n use(s) left.", "", self.uses_left) if self.uses_left else ""
        return f"{perk_text(self.perk)} {state}".strip()


@frozen
class SeatSummary:
    seat: int
    player: Player
    structure: Structure
    prices: tuple[int, ...]
    holds: SeatView
    has_turn: bool
    is_viewer: bool
    is_you: bool
    perks: tuple[HeldPerk, ...]

    @property
    def name(self) -> str:
        return translate("Bldr", "You", "the only person at the table") if self.is_you else self.player.name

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
                self.name,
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


def seat_summaries(frame: Frame, players: Sequence[Player], you: int | None) -> list[SeatSummary]:
    """With open hands, a person's seat is as that person sees it."""
    view: View = frame.view
    return [
        SeatSummary(
            seat,
            player,
            view.setup.structures[seat],
            view.setup.rules(seat).prices,
            frame.open_views.get(seat, view).seats[seat],
            seat == view.turn,
            seat == view.seat,
            seat == you,
            tuple(
                HeldPerk(perk, view.is_ready(seat, perk), view.uses_left(seat, perk))
                for perk in view.setup.perks[seat]
            ),
        )
        for seat, player in enumerate(players)
    ]
