"""What seats know of each other's action cards. Only robberies teach anything."""

from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.rules.bldr.state import Sighting

Sightings = tuple[Sighting, ...]


def after_playing(sightings: Sightings, holder: int, cards: Cards) -> Sightings:
    """A card played in the open may be the very one that an observer knew of."""
    kept = list(sightings)
    for observer in {seen.observer for seen in sightings if seen.holder == holder}:
        for card in cards:
            if (seen := Sighting(observer, holder, card)) in kept:
                kept.remove(seen)
    return tuple(kept)


def after_robbery(sightings: Sightings, thief: int, victim: int, taken: Cards, emptied: bool) -> Sightings:
    kept = [Sighting(victim, thief, card) for card in taken]
    for seen in after_playing(sightings, victim, taken):
        if seen.holder != victim or seen.observer == thief:
            kept.append(seen)
    # A third seat cannot tell which cards moved, unless all of them did.
    if emptied:
        kept += [
            Sighting(seen.observer, thief, seen.card)
            for seen in sightings
            if seen.holder == victim and seen.observer != thief
        ]
    return tuple(sorted(kept))
