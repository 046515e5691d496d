"""What the table says of cards in a zone or on a piece."""

from enum import Enum, auto

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr.cards import RANKS, Card, Cards, total
from bldr_desktop.rules.bldr.exchange import NotYet, Valid, Wrong
from bldr_desktop.rules.bldr.payment import payment_fault
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.seat_view import View

translate = QCoreApplication.translate


class Tone(Enum):
    PLAIN = auto()
    NOT_YET = auto()
    GOOD = auto()
    WARNING = auto()
    WRONG = auto()


@frozen
class Judgement:
    tone: Tone
    text: str
    detail: str = ""

    @property
    def is_complete(self) -> bool:
        return self.tone in (Tone.GOOD, Tone.WARNING)

    def __str__(self) -> str:
        return f"{self.text}\n{self.detail}".strip()


def refusal(reason: Reason, view: View) -> Judgement:
    rules = view.setup.rules(view.to_move)
    if reason is not Reason.TOO_FEW_POLICE or view.attack is None:
        return Judgement(Tone.WRONG, words.reason_text(reason, rules))
    # Whoever answers in the open sees no hand, so the count can only be told where it follows from the rule.
    has_none = rules.police_to_stop(view.attack.card) == 1 or (
        view.seat == view.to_move and Card.POLICE not in view.own.action
    )
    if has_none:
        return Judgement(Tone.WRONG, translate("Bldr", "You have no policeman."))
    return Judgement(Tone.WRONG, words.reason_text(reason, rules), words.police_text(rules, view.attack.card))


def judge_zone(cards: Cards, view: View) -> Judgement:
    if not cards:
        return Judgement(Tone.PLAIN, translate("Bldr", "Drag a set or a run here"))
    match view.judge(cards):
        case Wrong(reason):
            return refusal(reason, view)
        case NotYet() as verdict:
            return Judgement(Tone.NOT_YET, _what_is_missing(verdict, len(cards)))
        case Valid() as reading:
            left = view.action_cards_left
            if reading.reward.action_cards > left:
                warning = translate("Bldr", "But the pile can pay only %n card(s).", "", left)
                return Judgement(Tone.WARNING, words.reading_text(reading), warning)
            if not reading.reward.worth:
                return Judgement(
                    Tone.WARNING, words.reading_text(reading), translate("Bldr", "It pays nothing just now.")
                )
            wilds = words.card_names(dict.fromkeys(reading.wilds_as))
            detail = translate("Bldr", "Wild = {cards}").format(cards=wilds) if wilds else ""
            return Judgement(Tone.GOOD, words.reading_text(reading), detail)


def _what_is_missing(verdict: NotYet, laid: int) -> str:
    if verdict.ranks == RANKS:
        return translate("Bldr", "Add any playing card.")
    if laid == 1:
        text = translate("Bldr", "Add another {cards}, or its neighbours for a run.")
    elif verdict.needed == len(verdict.ranks):
        text = translate("Bldr", "To make a run, add: {cards}")
    else:
        text = translate("Bldr", "To make a run, add {count} of these: {cards}")
    return text.format(cards=words.card_names(verdict.ranks), count=verdict.needed)


def judge_payment(money: Cards, piece: int, view: View) -> Judgement:
    price, paid = view.rules.price(piece), total(money)
    running = translate("Bldr", "${paid} of ${price} million").format(paid=paid, price=price)
    gap = words.money_text(abs(price - paid))
    match payment_fault(money, price, view.rules.exact_payment):
        case Reason.TOO_LITTLE:
            return Judgement(Tone.NOT_YET, running, translate("Bldr", "Add {money} more.").format(money=gap))
        case Reason() as reason:
            return refusal(reason, view)
    if view.own.unbuilt == (piece,):
        return Judgement(Tone.GOOD, running, translate("Bldr", "This wins the game!"))
    if paid > price:
        warning = translate("Bldr", "{money} too much, and you get no change.").format(money=gap)
        return Judgement(Tone.WARNING, running, warning)
    return Judgement(Tone.GOOD, running, translate("Bldr", "Just right!"))
