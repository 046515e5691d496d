"""A player on a game's ladder."""

from bldr_desktop.career.ladder import LadderStanding
from bldr_desktop.model.career.profiles import PlayerRecord


def ladder_standing(record: PlayerRecord, game: str) -> LadderStanding:
    rating = record.rating(game)
    return LadderStanding.of(game, record.career(game).by_bot, rating.value if rating else None)
