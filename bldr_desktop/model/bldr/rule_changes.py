"""How a challenge of BLDR differs from the printed game, in whole sentences."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.model.bldr.words import card_name, card_names, in_a_row
from bldr_desktop.model.career.challenge_words import head_start_line
from bldr_desktop.rules.bldr.cards import ACTION_CARDS, parse_card
from bldr_desktop.rules.bldr.house_rules import HouseRules, read_house_rules
from bldr_desktop.rules.game import Json

translate = QCoreApplication.translate


def rule_changes(challenge: Challenge) -> list[str]:
    rules, printed, lines = read_house_rules(challenge.rules), HouseRules(), []
    if rules.draw != printed.draw:
        lines.append(translate("RuleChanges", "Everyone draws %n card(s) a turn.", "", rules.draw))
    if rules.hand_limit != printed.hand_limit:
        lines.append(translate("RuleChanges", "A hand may keep %n card(s).", "", rules.hand_limit))
    if rules.prices != printed.prices:
        prices = in_a_row(map(str, rules.prices))
        lines.append(translate("RuleChanges", "The pieces cost {prices} million.").format(prices=prices))
    if challenge.rules.get("exact_payment"):
        lines.append(translate("RuleChanges", "A piece must be paid exactly."))
    lines += _deck_changes(rules, printed)
    for seat, share in enumerate(challenge.head_start):
        if head_start := _head_start(share):
            lines.append(head_start_line(challenge, seat, head_start))
    return lines


def _deck_changes(rules: HouseRules, printed: HouseRules) -> list[str]:
    copies, usual = rules.action_deck, printed.action_deck
    changes = {
        translate("RuleChanges", "Left out of the deck: {cards}."): [
            card for card in ACTION_CARDS if usual[card] and not copies[card]
        ],
        translate("RuleChanges", "Rarer than usual: {cards}."): [
            card for card in ACTION_CARDS if 0 < copies[card] < usual[card]
        ],
        translate("RuleChanges", "More common than usual: {cards}."): [
            card for card in ACTION_CARDS if copies[card] > usual[card]
        ],
    }
    return [text.format(cards=card_names(cards)) for text, cards in changes.items() if cards]


def _head_start(share: Json) -> str:
    held = Counter(map(parse_card, [*share.get("playing", ()), *share.get("action", ())]))
    parts = [
        card_name(card) if count == 1 else f"{count} × {card_name(card)}" for card, count in held.items()
    ]
    if built := len(share.get("built", ())):
        parts.insert(0, translate("RuleChanges", "%n piece(s) built", "", built))
    return in_a_row(parts)
