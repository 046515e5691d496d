"""Perks in the player's language."""

from bldr_desktop.model.words.shipped import translated
from bldr_desktop.perk_words import perk_words
from bldr_desktop.rules.bldr.perks import Perk


def perk_name(perk: Perk | str) -> str:
    return translated(perk_words()[perk if isinstance(perk, str) else perk.id].name)


def perk_text(perk: Perk) -> str:
    """All that it does, with the numbers that this very perk has."""
    return translated(perk_words()[perk.id].sentence).format_map(perk.numbers)
