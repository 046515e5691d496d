"""What ends a hold, in which the player's turns pass by themselves."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hand_values import moves_of, reward, rivals
from bldr_desktop.model.bldr.assists.offers import swap_gain
from bldr_desktop.rules.bldr.cards import ROBBER_TAKES
from bldr_desktop.rules.bldr.events import Attacked, Built, Event
from bldr_desktop.rules.bldr.moves import Buy, End, Exchange, Rob, Use, Wreck
from bldr_desktop.rules.bldr.seat_view import View

translate = QCoreApplication.translate


def alarm(view: View, happened: Sequence[Event]) -> str:
    """What in another seat's move is worth a look; empty if nothing is."""
    for event in happened:
        match event:
            case Attacked(_, attack) if attack.target == view.seat:
                return translate("Bldr", "You were attacked.")
            case Built(seat) if seat != view.seat and len(view.seats[seat].unbuilt) == 1:
                return translate("Bldr", "A rival needs just one more piece.")
    return ""


def new_chance(before: View, now: View) -> str:
    """What the player can do after drawing that they could not when they last passed; empty if nothing."""
    if _best_exchange(now) > _best_exchange(before):
        return translate("Bldr", "You have a better exchange.")
    if _affordable(now) - _affordable(before):
        return translate("Bldr", "You can afford a piece!")
    if _best_swap(now) > _best_swap(before):
        return translate("Bldr", "A perk could improve your hand.")
    if End() not in now.legal_moves:
        return translate("Bldr", "Your hand is full.")
    if _targets(now) - _targets(before):
        return translate("Bldr", "You have a new target.")
    return ""


def _best_exchange(view: View) -> int:
    return max((reward(move.cards, view.rules).worth for move in moves_of(view, Exchange)), default=0)


def _best_swap(view: View) -> int:
    return max([0, *(swap_gain(view, use) for use in moves_of(view, Use))])


def _affordable(view: View) -> set[int]:
    return {buy.piece for buy in moves_of(view, Buy)}


def _targets(view: View) -> set[tuple[Rob | Wreck, int]]:
    """Each attack on a rival, with each number of cards that it could take."""
    robberies = {
        (rob, taken + 1)
        for rob in moves_of(view, Rob)
        for taken in range(min(ROBBER_TAKES, view.seats[rob.target].action_count))
    }
    return {*robberies, *((wreck, 0) for wreck in moves_of(view, Wreck) if wreck.target in rivals(view))}
