"""Selecting, laying out and playing cards, whether by pointer or by key."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import prompts
from bldr_desktop.model.bldr.assists.offers import offered_purchases, swap_gain
from bldr_desktop.model.bldr.card_list import HandCard, faces, matching
from bldr_desktop.model.bldr.drops import not_your_turn
from bldr_desktop.model.bldr.judgement import refusal
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.bldr.targets import Target, ToHand, ToSeat, ToZone
from bldr_desktop.rules.bldr.cards import Deck, total
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Take, Wreck
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.state import Phase

translate = QCoreApplication.translate


def toggle(model: TableModel, held: HandCard) -> None:
    if model.can_arrange:
        model.arrangement.toggle(held)
        model.changed.emit()


def drop(model: TableModel, cards: Sequence[HandCard], target: Target, dragged: bool = False) -> None:
    if not model.can_arrange:
        return
    result = (model.drags if dragged else model.drops).resolve(cards, target)
    if not result.accepted:
        model.noticed.emit(result.judgement)
    elif isinstance(result.move, Wreck) and result.move.target == model.view.seat:
        model.ask(prompts.own_wreck_question(partial(model.play, result.move, list(cards)), model.deselect))
    elif result.swaps:
        choices = [
            prompts.CardChoice(use.wanted, swap_gain(model.view, use), partial(model.play, use, list(cards)))
            for use in result.swaps
            if use.wanted is not None
        ]
        model.ask(prompts.swap_question(result.swaps[0], choices, model.deselect))
    elif result.move is not None:
        # The first drag of a sure win makes the rest of it, as the button does.
        if dragged and result.move in model.guidance.win:
            model.autopilot.plan([move for move in model.guidance.win if move != result.move])
        laid_out = model.arrangement.payment.held if isinstance(result.move, Buy) else []
        model.play(result.move, [*cards, *(held for held in laid_out if held not in cards)])
    else:
        _lay_out(model, cards, result.target)
        model.said.emit(str(result.judgement))
    model.changed.emit()


def send(model: TableModel, held: HandCard) -> None:
    """Put the card, with those selected, where it obviously goes."""
    if not model.can_arrange:
        return
    cards = model.arrangement.with_selection(held)
    if (target := model.drops.obvious(cards)) is not None:
        drop(model, cards, target)
    else:
        model.arrangement.selection = cards
        model.said.emit(model.guidance.prompt)
        model.changed.emit()


def pick(model: TableModel, target: Target) -> bool:
    """A place was clicked: it takes the selection, or lays out what it offers. False if it can do neither."""
    match target:
        case _ if model.arrangement.selection:
            drop(model, list(model.arrangement.selection), target)
        case ToSeat(seat, int(piece)) if seat == model.view.seat and model.can_arrange:
            _pick_own_piece(model, target, piece)
        case _:
            return False
    return True


def ready_exchanges(model: TableModel) -> list[list[HandCard]]:
    """In the order of their keys: what is laid out comes before the offers."""
    zones, hand = model.arrangement.zones, model.arrangement.hands[Deck.PLAYING].held
    laid = [index for index, zone in enumerate(zones) if zone.held]
    # Cards that are being laid out take the first key even so, lest it make another exchange by surprise.
    laid.sort(key=lambda zone: not model.zone_judgement(zone).is_complete)
    return [*(zones[zone].held for zone in laid), *(matching(cards, hand) for cards in model.guidance.offers)]


def exchange(model: TableModel, cards: Sequence[HandCard]) -> None:
    if cards:
        model.play(Exchange(faces(cards)), cards)


def buy(model: TableModel) -> None:
    """With the money that is laid out, or else the best of the offered purchases."""
    piece, payment = model.arrangement.paying_for, model.arrangement.payment
    if piece is not None:
        model.play(Buy(piece, payment.cards), payment.held)
    elif model.guidance.purchases:
        model.play(next(iter(model.guidance.purchases.values())))


def sort(model: TableModel) -> None:
    if model.arrangement.is_sorted:
        model.explain(translate("Bldr", "Your cards are already in order."))
    for deck in Deck:
        model.arrangement.sort(deck)
    model.changed.emit()


def clear_payment(model: TableModel) -> None:
    model.arrangement.take_back(model.arrangement.payment)
    model.changed.emit()


def back_out(model: TableModel) -> None:
    """One step back: first the selection, then everything that is laid out."""
    arrangement = model.arrangement
    if not arrangement.selection and model.question is None:
        for place in (*arrangement.zones, arrangement.payment):
            arrangement.take_back(place)
    model.deselect()


def _lay_out(model: TableModel, cards: Sequence[HandCard], target: Target) -> None:
    match target:
        case ToHand(row):
            model.arrangement.put_in_hand(cards, row)
        case ToZone(zone):
            model.arrangement.put_in_zone(cards, zone)
        case ToSeat(_, int(piece)):
            model.arrangement.put_on_piece(cards, piece)


def _pick_own_piece(model: TableModel, target: ToSeat, piece: int) -> None:
    view, arrangement = model.view, model.arrangement
    if view.phase is not Phase.PLAY or piece in view.own.built:
        model.play(Take(piece))
    elif purchase := offered_purchases(view).get(piece):
        arrangement.take_back(arrangement.payment)
        drop(model, arrangement.find(purchase.money), target)
    elif not model.source.can_act:
        model.noticed.emit(not_your_turn())
    else:
        short = total(view.own.action) < view.rules.price(piece)
        model.noticed.emit(refusal(Reason.TOO_LITTLE if short else Reason.NOT_EXACT, view))
