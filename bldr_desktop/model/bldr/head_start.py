"""The perks that a person with help begins a game with."""

from bldr_desktop.match.record import Help

# They work by themselves, so a child who cannot read their sentences loses nothing.
_PERKS = {Help.NONE: (), Help.SOME: ("discount",), Help.LOT: ("discount", "twins")}


def head_start(level: Help, exact_payment: bool) -> list[str]:
    """A lower price might be one that no cards add up to, so with exact payment more cards take its place."""
    return ["restock" if exact_payment and perk == "discount" else perk for perk in _PERKS[level]]
