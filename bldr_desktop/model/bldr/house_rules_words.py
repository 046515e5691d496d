"""House rules, and what is wrong with a set of them, in the player's language. All of it is plain text."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr.words import card_name, in_a_row, money_text
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rules.bldr.cards import ACTION_CARDS
from bldr_desktop.rules.bldr.game import WITH_PERKS
from bldr_desktop.rules.bldr.house_rules import (
    COPIES,
    DRAWS,
    HAND_LIMITS,
    PRICES,
    HouseRules,
    UnwinnableError,
    parse_key,
)
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH, clean_name
from bldr_desktop.storage.bldr.house_rules import FILE_KEYS, RuleSetStore, RulesFileError, presets
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders

translate = QCoreApplication.translate


def editor_title() -> str:
    return translate("HouseRules", "House rules")


def set_name(rule_set: RuleSet) -> str:
    return translated(rule_set.name) if rule_set.id else rule_set.name


def set_line(rule_set: RuleSet) -> str:
    if rule_set.id:
        return translated(rule_set.line)
    speed = translate("HouseRules", "Speed play: fewer attacks among three or four") * rule_set.speed
    exact = translate("HouseRules", "Exact payment") * rule_set.exact_payment
    return in_a_row(list(filter(None, (summary(rule_set.rules), speed, exact)))) or set_name(presets()[0])


def summary(rules: HouseRules) -> str:
    """What differs from the printed game, such as "Draw 2, Keep 10, Robber ×0"."""
    printed, parts = HouseRules(), []
    if rules.draw != printed.draw:
        parts.append(translate("HouseRules", "Draw {count}").format(count=rules.draw))
    if rules.hand_limit != printed.hand_limit:
        parts.append(translate("HouseRules", "Keep {count}").format(count=rules.hand_limit))
    if rules.prices != printed.prices:
        parts.append(
            translate("HouseRules", "Prices {prices}").format(prices="/".join(map(str, rules.prices)))
        )
    parts += [
        f"{card_name(card)} ×{n}" for card, n in rules.action_deck.items() if n != printed.action_deck[card]
    ]
    return in_a_row(parts)


def short_name(rules: HouseRules) -> str:
    """For a badge: a preset's name, or just "House rules". Empty for the printed game."""
    named = (set_name(each) for each in presets() if each.rules == rules)
    return next(named, editor_title()) if rules.options() else ""


def rules_text(key: str, folders: Folders) -> str:
    """The name of the set that has these rules, or else the rules themselves."""
    if key.endswith(WITH_PERKS):
        rules_name = rules_text(key.removesuffix(WITH_PERKS).strip(), folders)
        return translate("HouseRules", "{rules}, with a head start").format(rules=rules_name)
    try:
        rules = parse_key(key)
    except ValueError:
        return key
    known = (set_name(each) for each in (*presets(), *RuleSetStore(folders).items()) if each.rules == rules)
    return next(known, None) or summary(rules)


def refusal_text(rules: HouseRules, exact_payment: bool) -> str:
    """Empty if the rules can be played."""
    try:
        rules.check_winnable(exact_payment)
    except UnwinnableError as error:
        return problem_text(error)
    return ""


def problem_text(error: ValueError) -> str:
    """Why a set cannot be played, read or written."""
    if isinstance(error, UnwinnableError):
        text = (
            translate(
                "HouseRules",
                "Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.",
            )
            if error.money < error.price
            else translate(
                "HouseRules",
                "Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.",
            )
        )
        return text.format(piece=error.piece, price=money_text(error.price), money=money_text(error.money))
    if isinstance(error, RulesFileError) and error.key is not None:
        return _entry_text(error.key)
    if not isinstance(error, SaveError):
        return str(error)
    return {
        Fault.FOREIGN: translate("HouseRules", "The file does not hold house rules."),
        Fault.OVER_LIMIT: translate("HouseRules", "The file is too large to be a set of house rules."),
        Fault.CONTRADICTORY: translate("HouseRules", "The file gives one rule twice."),
    }.get(error.reason) or fault_text(error)


def _entry_text(key: str) -> str:
    number = translate("HouseRules", "“{key}” must be a whole number from {low} to {high}.")
    prices = translate("HouseRules", "“{key}” must be a list of four whole numbers from {low} to {high}.")
    deck = translate("HouseRules", "“{key}” must give action cards ({cards}) a count from {low} to {high}.")
    name = translate("HouseRules", "“{key}” must be text of at most {high} characters.")
    other = (
        translate("HouseRules", "“{key}” must be true or false.")
        if key in FILE_KEYS
        else translate("HouseRules", "“{key}” is not a house rule.")
    )
    text, allowed = {
        "draw": (number, DRAWS),
        "hand_limit": (number, HAND_LIMITS),
        "prices": (prices, PRICES),
        "action_deck": (deck, COPIES),
        "name": (name, range(MAX_TITLE_LENGTH + 1)),
    }.get(key, (other, range(1)))
    shown = clean_name(key[:MAX_TITLE_LENGTH])
    return text.format(key=shown, low=allowed[0], high=allowed[-1], cards=", ".join(map(str, ACTION_CARDS)))
