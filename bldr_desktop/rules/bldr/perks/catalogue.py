"""Every perk, with today's numbers. Their words are in resources/perks/bldr.json."""

from bldr_desktop.rules.bldr.perks import actives, attacks, drawbacks, exchanges, money, supplies
from bldr_desktop.rules.bldr.perks.perk import Perk

PERKS: dict[str, Perk] = {
    perk.id: perk
    for perk in (
        *exchanges.PERKS,
        *supplies.PERKS,
        *money.PERKS,
        *attacks.PERKS,
        *actives.PERKS,
        *drawbacks.PERKS,
    )
}
