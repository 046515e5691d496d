"""A season's chance. Each draw has a key of its own, so no draw depends on how many came before it."""

from collections.abc import Container, Iterable, Mapping

from bldr_desktop.rules.chance import mix


def in_chance_order(names: Iterable[str], key: int) -> list[str]:
    """Leaving a name out does not change the order of the others."""
    return sorted(names, key=lambda name: mix(key, name))


def draw_perks(
    rarities: Mapping[str, str], odds: Mapping[str, int], count: int, without: Container[str], key: int
) -> list[str]:
    """Different perks: for each a rarity by its odds, then any perk of that rarity."""
    left = {perk: rarity for perk, rarity in rarities.items() if odds.get(rarity) and perk not in without}
    drawn = []
    for place in range(min(count, len(left))):
        tickets = [
            rarity for rarity, weight in odds.items() if rarity in left.values() for _ in range(weight)
        ]
        rarity = tickets[mix(key, "rarity", place) % len(tickets)]
        drawn.append(in_chance_order((perk for perk in left if left[perk] == rarity), key)[0])
        del left[drawn[-1]]
    return drawn
