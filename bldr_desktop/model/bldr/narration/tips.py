"""What the tutorial leaves out. Each tip is shown once, when it first matters."""

from collections.abc import Collection

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hand_values import moves_of, reward, waste
from bldr_desktop.rules.bldr.cards import POLICE_TO_STOP, Card
from bldr_desktop.rules.bldr.moves import Buy, End, Exchange, Wreck
from bldr_desktop.rules.bldr.seat_view import View

translate = QCoreApplication.translate

_NEARLY_SIX = 4


@frozen
class Tip:
    key: str
    """Kept in users' settings."""
    picture: str
    text: str


def due_tip(view: View, shown: Collection[str], may_hold: bool) -> Tip | None:
    """The most pressing of those that matter to the viewer's decision."""
    return next((tip for tip, matters in _tips(view, may_hold) if matters and tip.key not in shown), None)


def _tips(view: View, may_hold: bool) -> list[tuple[Tip, bool]]:
    own, setup = view.own, view.setup
    exchanges = [move.cards for move in moves_of(view, Exchange)]
    long_set = any(len(cards) >= _NEARLY_SIX and len({*cards} - {Card.WILD}) == 1 for cards in exchanges)
    guards_a_piece = Card.POLICE in own.action and bool(own.built or moves_of(view, Buy))
    takes_two = view.rules.police_to_stop(Card.BALL) == POLICE_TO_STOP[Card.BALL]
    police = translate("Tips", "One policeman stops a robber, but it takes two to stop a wrecking ball.")
    limit = translate("Tips", "You may keep {limit} cards in each hand. Play or discard the rest.")
    change = translate("Tips", "You get no change. Whatever you pay above the price is lost.")
    free = translate("Tips", "Six of a kind wins a free piece, and six of one machine wins two.")
    hints = translate("Tips", "Not sure? The bulb gives a hint, but the game then counts as assisted.")
    hold = translate("Tips", "Saving your cards? Hold passes your turns until something is worth a look.")
    return [
        (
            Tip("bldr_hand_limit", "cards/back-playing", limit.format(limit=view.rules.hand_limit)),
            max(own.playing_count, own.action_count) >= view.rules.hand_limit,
        ),
        (
            Tip("bldr_no_change", "cards/M50", change),
            any(waste(view.rules, buy) for buy in moves_of(view, Buy)),
        ),
        (
            Tip("bldr_two_police", "cards/POLICE", police),
            takes_two
            and (isinstance(view.attack, Wreck) or (guards_a_piece and Card.BALL in setup.action_deck)),
        ),
        (
            Tip("bldr_free_pieces", "cards/back-building", free),
            long_set
            or bool(view.free_pieces)
            or any(reward(cards, view.rules).pieces for cards in exchanges),
        ),
        (Tip("bldr_hints", "scene/foreman", hints), bool(exchanges)),
        (Tip("bldr_hold", "scene/foreman", hold), may_hold and bool(exchanges) and End() in view.legal_moves),
    ]
