"""Decks, and what can be wrong with one, in the player's language."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.words.faults import details_text, fault_text
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.block_rush.setup import FRESH, OWN, OWN_ID, PRINTED_ROUNDS, RulesKey
from bldr_desktop.storage.block_rush.deck_store import DeckStore
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders

translate = QCoreApplication.translate


def studio_title() -> str:
    return translate("DeckWords", "Card studio")


def first_deck_name() -> str:
    return translate("DeckWords", "My cards")


def deck_text(deck: str) -> str:
    """For the `deck` of a set-up."""
    if deck.startswith(OWN):
        return deck.removeprefix(OWN)
    if deck == FRESH:
        return translate("DeckWords", "Fresh cards")
    return translate("DeckWords", "Custom rules") if deck else translate("DeckWords", "Classic deck")


def rules_text(rules_key: str, folders: Folders) -> str:
    rules = RulesKey.parse(rules_key)
    text = _own_deck_text(rules.deck, folders) if rules.deck.startswith(OWN_ID) else deck_text(rules.deck)
    if rules.rounds != PRINTED_ROUNDS:
        text = translate("DeckWords", "{deck}, %n round(s)", "", rules.rounds).format(deck=text)
    if rules.team:
        text = translate("DeckWords", "{deck}, as a team").format(deck=text)
    return translate("DeckWords", "{deck}, with a handicap").format(deck=text) if rules.handicap else text


def _own_deck_text(key: str, folders: Folders) -> str:
    store = DeckStore(folders)
    names = {deck.id: deck.name for deck in store.items()}
    for deck in store.deleted_items():
        names.setdefault(deck.id, translate("DeckWords", "{deck} (deleted)").format(deck=deck.name))
    return names.get(key.removeprefix(OWN_ID)) or translate("DeckWords", "A deck from elsewhere")


def card_count(count: int) -> str:
    return translate("DeckWords", "%n card(s)", "", count)


def flaw_text(flaw: Flaw) -> str:
    unreadable = translate("DeckWords", "A card is written like this: {example}")
    return {
        **dict.fromkeys(
            (Flaw.NOTATION, Flaw.BLOCK_NOTATION), unreadable.format(example="gate 1 blue R|0 B|2 Y-0")
        ),
        Flaw.LONG_NAME: translate("DeckWords", "A card’s name has at most 40 characters."),
        Flaw.BLOCK_COUNT: translate("DeckWords", "A card needs 3 to 10 blocks."),
        Flaw.PARTLY_GREY: translate("DeckWords", "A card must be all in colours or all grey."),
        Flaw.COLOUR_TWICE: translate("DeckWords", "There is only one block of each colour."),
        Flaw.TOO_LARGE: translate("DeckWords", "A card has room for 12 units across and 10 up."),
        Flaw.CROOKED: translate("DeckWords", "Every block must lie flat or stand upright."),
        Flaw.APART: translate("DeckWords", "The blocks must touch, as one structure."),
        Flaw.FALLS: translate("DeckWords", "It falls when it is built block by block."),
        Flaw.SAME_LAYOUT: translate("DeckWords", "The deck already has this structure, or its mirror image."),
        Flaw.SAME_NAME: translate("DeckWords", "The deck already has a card of this name."),
        Flaw.DECK_FULL: translate("DeckWords", "A deck holds at most 500 cards."),
    }[flaw]


def problem_text(error: ValueError) -> str:
    """The cause, and under it the card's line or the particulars if there are any."""
    if isinstance(error, CardError):
        cause, detail = flaw_text(error.flaw), error.line
    elif isinstance(error, SaveError):
        not_a_deck = translate("DeckWords", "The file is not a deck of cards.")
        causes = {
            Fault.EMPTY: translate("DeckWords", "The file has no cards."),
            Fault.FOREIGN: not_a_deck,
            Fault.CONTRADICTORY: not_a_deck,
            Fault.OVER_LIMIT: translate("DeckWords", "The file is too large to be a deck."),
            Fault.NEWER: translate("DeckWords", "This deck needs a newer version of the app."),
        }
        cause, detail = causes.get(error.reason) or fault_text(error), error.detail
    else:
        raise error
    return f"{cause}\n{details_text(detail)}" if detail else cause
