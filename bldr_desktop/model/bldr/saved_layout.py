"""The cards that wait in the zones and on a piece, as the save keeps them."""

from contextlib import suppress

from bldr_desktop.model.bldr.arrangement import CardArrangement
from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.rules.bldr.cards import MILLIONS, Card, Deck, parse_card
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase
from bldr_desktop.rules.fields import listed
from bldr_desktop.rules.game import Json


def layout_of(arrangement: CardArrangement, seat: int) -> Json | None:
    """`None` if every card is in the hand."""
    if not arrangement.has_laid_out:
        return None
    return {
        "seat": seat,
        "zones": [[str(card) for card in zone.cards] for zone in arrangement.zones],
        "piece": arrangement.paying_for,
        "money": [str(card) for card in arrangement.payment.cards],
    }


def restore_layout(arrangement: CardArrangement, layout: Json | None, view: View) -> None:
    """Lay out again what the viewer still holds. A damaged layout only leaves cards in the hand."""
    if layout is None or layout.get("seat") != view.seat:
        return
    with suppress(ValueError):
        for zone, names in enumerate(listed(layout.get("zones"), "zones")[: len(arrangement.zones)]):
            cards = [held for held in _from_hands(arrangement, names) if held.card <= Card.WILD]
            arrangement.put_in_zone(cards, zone)
        money = [held for held in _from_hands(arrangement, layout.get("money")) if held.card in MILLIONS]
        piece = next((piece for piece in view.own.unbuilt if piece == layout.get("piece")), None)
        if money and piece is not None and view.phase is Phase.PLAY:
            arrangement.put_on_piece(money, piece)


def _from_hands(arrangement: CardArrangement, names: object) -> list[HandCard]:
    in_hands = [held for deck in Deck for held in arrangement.hands[deck].held]
    return arrangement.find(tuple(map(parse_card, listed(names, "cards"))), among=in_hands)
