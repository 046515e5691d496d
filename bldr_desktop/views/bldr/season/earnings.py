"""What each perk has earned, as rows for the pay-out and the ending."""

from collections.abc import Iterable, Mapping

from bldr_desktop.career.season.state import Earnings
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.model.bldr.season.words import earnings_text
from bldr_desktop.views.bldr.season.canvas import LEFT, Box, Canvas

_MILLIONS_A_CARD, _CARDS_A_PIECE = 30, 3


def by_worth(earnings: Mapping[str, Earnings]) -> list[tuple[str, Earnings]]:
    """The most useful first, by a rough count in cards."""

    def worth(row: tuple[str, Earnings]) -> tuple[float, int]:
        each = row[1]
        cards = each.action_cards + each.playing_cards / 2 + each.coins + each.pieces * _CARDS_A_PIECE
        return cards + each.millions / _MILLIONS_A_CARD, each.times

    return sorted(earnings.items(), key=worth, reverse=True)


def spoken_earnings(rows: Iterable[tuple[str, Earnings]]) -> str:
    return "\n".join(f"{perk_name(perk)}: {earnings_text(earned)}" for perk, earned in rows)


def paint_earnings(canvas: Canvas, perk: str, earned: Earnings, box: Box, is_sold: bool = False) -> None:
    x, y, width, height = box
    side = min(height, 60)
    left, room = x + side + 8, width - side - 8
    canvas.perk(perk, (x, y + (height - side) / 2, side, side), spent=is_sold)
    canvas.text(perk_name(perk), (left, y, room, height * 0.44), 16, None, True, LEFT)
    text = earnings_text(earned).replace("\n", "\n" if height > 60 else " · ")
    canvas.text(text, (left, y + height * 0.4, room, height * 0.6), 13, canvas.theme.muted, align=LEFT)
