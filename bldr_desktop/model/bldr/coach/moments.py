"""What the coach says at the marked moments of a replay."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.report import SeatReport
from bldr_desktop.model.bldr import coach_words
from bldr_desktop.model.bldr.assists.offers import cards_of
from bldr_desktop.model.bldr.table_state import Advice
from bldr_desktop.model.bldr.words import move_text
from bldr_desktop.rules.bldr.moves import Allow, Block, Move

translate = QCoreApplication.translate


@frozen
class Moment:
    moves_played: int
    advice: Advice
    is_good: bool


def review_moments(found: SeatReport, names: Sequence[str]) -> list[Moment]:
    moments = []
    for slip in found.slips:
        text = f"{coach_words.played_text(slip.played, names)}\n{coach_words.better_text(slip.better, names)}"
        moments.append(Moment(slip.moves_played, Advice(text, slip.better.cards, slip.better.move), False))
    if (best := found.best) is not None:
        text = f"{coach_words.gain_text(best)}\n{coach_words.hint_text(best.played, names)}"
        moments.append(Moment(best.moves_played, Advice(text, best.played.cards, best.played.move), True))
    return moments


def solution_moments(solution: Sequence[Move], names: Sequence[str]) -> list[Moment]:
    """One for each of the player's moves."""
    steps = [(at, move) for at, move in enumerate(solution) if not isinstance(move, Block | Allow)]
    moments = []
    for number, (at, move) in enumerate(steps, 1):
        text = translate("Coach", "Step {number} of {total}: {move}")
        text = text.format(number=number, total=len(steps), move=move_text(move, names))
        moments.append(Moment(at, Advice(text, cards_of(move), move), True))
    return moments
