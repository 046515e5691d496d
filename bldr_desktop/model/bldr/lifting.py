"""Which cards a drag carries. That depends on where it points, so the cards change on the way."""

from bldr_desktop.bots.bldr.hand_values import moves_of, waste
from bldr_desktop.model.bldr.card_list import HandCard, matching
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToDiscard, ToPerk, ToSeat
from bldr_desktop.rules.bldr.cards import MILLIONS, Card, Deck
from bldr_desktop.rules.bldr.moves import Buy


def lifted(model: TableModel, held: HandCard, target: Target | None) -> list[HandCard]:
    """The selected cards, if there are any. Otherwise `held` brings the cards that it is played with."""
    arrangement, hand = model.arrangement, model.arrangement.hands[held.card.deck].held
    chosen = arrangement.with_selection(held)
    if any(each in arrangement.selection for each in chosen):
        return chosen
    if not model.shows_groups or held not in hand or isinstance(target, ToDiscard | ToPerk):
        return [held]
    if held.card.deck is Deck.PLAYING and not any(zone.held for zone in arrangement.zones):
        return next((list(group.held) for group in model.groups if held in group.held), [held])
    if held.card in MILLIONS and not arrangement.payment.held:
        return _payment(model, held, target) or [held]
    if held.card is Card.POLICE and model.view.attack is not None:
        needed = model.rules.police_to_stop(model.view.attack.card)
        return matching((Card.POLICE,) * needed, dict.fromkeys([held, *hand]))
    return [held]


def _payment(model: TableModel, held: HandCard, target: Target | None) -> list[HandCard]:
    """For the piece aimed at, the payment that wastes least. Until then, the best one that uses `held`."""
    view, purchases = model.view, moves_of(model.view, Buy)

    def rank(buy: Buy) -> tuple[int, bool, int]:
        return waste(view.rules, buy), held.card not in buy.money, -view.rules.price(buy.piece)

    if not isinstance(target, ToSeat) or target.seat != view.seat:
        purchases = [buy for buy in purchases if held.card in buy.money]
    elif target.piece is not None:
        purchases = [buy for buy in purchases if buy.piece == target.piece]
    best = min(purchases, key=rank, default=None)
    hand = model.arrangement.hands[Deck.ACTION].held
    return [] if best is None else matching(best.money, dict.fromkeys([held, *hand]))
