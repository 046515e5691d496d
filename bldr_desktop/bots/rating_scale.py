"""The scale on which people are rated: that of a game's bots."""

from bldr_desktop.bots import bots_of
from bldr_desktop.career.ratings import Rating, Scale, by_evenness
from bldr_desktop.rivals import Rival, ladder


def scale_of(game: str) -> Scale:
    return Scale.of({rival.id: rival.rating for rival in ladder(game)}, bots_of(game).RATINGS)


def even_rivals(game: str, rating: Rating | None) -> list[Rival]:
    """The most even first, for someone with this rating or for a newcomer."""
    rivals = {rival.id: rival for rival in ladder(game)}
    rungs = {rival.id: rival.rating for rival in rivals.values()}
    return [rivals[name] for name in by_evenness(rungs, rating or Scale.of(rungs, {}).newcomer)]
