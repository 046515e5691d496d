"""Perks by name, and as files hold them."""

from collections.abc import Mapping

from attrs import evolve

from bldr_desktop.rules.bldr.perks.perk import Perk
from bldr_desktop.rules.fields import check_keys, listed, whole_number
from bldr_desktop.rules.game import Json

__all__ = ["Perk", "perk_named", "read_perk", "read_perks", "write_perk"]

MOST_A_SEAT = 10
NUMBERS = range(1, 1001)


def perk_named(name: object) -> Perk:
    # Making the classes of all perks is slow, and the printed game needs none.
    from bldr_desktop.rules.bldr.perks.catalogue import PERKS

    perk = PERKS.get(name.strip().lower()) if isinstance(name, str) else None
    if perk is None:
        raise ValueError(f"{name!r:.40} is not a perk")
    return perk


def read_perk(data: object) -> Perk:
    """An id, or an object with `id` and any of the perk's numbers. The others are today's."""
    if not isinstance(data, Mapping):
        return perk_named(data)
    perk = perk_named(data.get("id"))
    check_keys(data, f"the perk {perk.id}", ("id",), tuple(perk.numbers))
    given = (key for key in perk.numbers if key in data)
    return evolve(perk, **{key: whole_number(data[key], f"{key} of {perk.id}", NUMBERS) for key in given})


def write_perk(perk: Perk) -> Json:
    return {"id": perk.id, **perk.numbers}


def read_perks(data: object) -> tuple[Perk, ...]:
    """Those of one seat."""
    entries = listed(data, "a seat's perks")
    whole_number(len(entries), "the number of a seat's perks", range(MOST_A_SEAT + 1))
    perks: dict[str, Perk] = {}
    for perk in map(read_perk, entries):
        if perk.id in perks:
            raise ValueError(f"a seat cannot have the perk {perk.id} twice")
        perks[perk.id] = perk
    return tuple(perks.values())
