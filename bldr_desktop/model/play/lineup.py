"""The choices on the set-up screen, as they are remembered from one game to the next."""

from collections.abc import Mapping
from typing import Any, Self

from attrs import asdict, define, evolve

from bldr_desktop.bots import LEVELS
from bldr_desktop.match.record import MAX_NAME_LENGTH, Player
from bldr_desktop.model.play.seating import default_name
from bldr_desktop.rules.game import Json

_FIRST_TABLE = 2


@define
class SeatChoice:
    """A person's name is kept while a bot has the seat, and the other way round."""

    level: str | None
    person_name: str = ""
    bot_name: str = ""

    @property
    def name(self) -> str:
        return self.person_name if self.level is None else self.bot_name

    def rename(self, name: str) -> None:
        if self.level is None:
            self.person_name = name
        else:
            self.bot_name = name

    def hand_to(self, level: str | None, remembered: "SeatChoice") -> None:
        """A name typed since `remembered` was meant for the seat, so it goes along to the new player."""
        typed, earlier = self.name, evolve(remembered, level=self.level).name
        is_fresh = bool(typed) and typed != earlier
        if is_fresh:
            self.rename(earlier)
        self.level = level
        if is_fresh:
            self.rename(typed)

    def player(self, seat: int) -> Player:
        return Player(_tidy(self.name) or default_name(seat, self.level), self.level)


@define
class Lineup:
    count: int
    seats: list[SeatChoice]
    """One for every seat that the game can have, in use or not."""
    options: Json

    @classmethod
    def recall(cls, remembered: Mapping[str, Any], seat_counts: range) -> Self:
        """Whatever is missing or damaged takes its first value: one person against bots."""
        count, seats, options = (remembered.get(key) for key in ("count", "seats", "options"))
        found = dict(enumerate(seats)) if isinstance(seats, list) else {}
        return cls(
            count if type(count) is int and count in seat_counts else _FIRST_TABLE,
            [_recall_seat(found.get(seat), seat) for seat in range(seat_counts[-1])],
            options if isinstance(options, dict) else {},
        )

    def to_json(self) -> Json:
        return asdict(self)

    def players(self) -> tuple[Player, ...]:
        return tuple(choice.player(seat) for seat, choice in enumerate(self.seats[: self.count]))

    def shared_name(self) -> str | None:
        """A name that two seats have. The log and the statistics could not tell them apart."""
        names = [player.name.casefold() for player in self.players()]
        return next(
            (player.name for player in self.players() if names.count(player.name.casefold()) > 1), None
        )


def _recall_seat(remembered: object, seat: int) -> SeatChoice:
    fields = remembered if isinstance(remembered, dict) else {}
    first_level = "normal" if seat else None
    level = fields.get("level", first_level)
    names = (fields.get(key) for key in ("person_name", "bot_name"))
    return SeatChoice(
        level if level in (None, *LEVELS) else first_level,
        *(_tidy(name) if isinstance(name, str) else "" for name in names),
    )


def _tidy(name: str) -> str:
    """On one line, and within the limit. Half of an emoji, as a cut may leave, cannot be saved."""
    whole = name.encode(errors="ignore").decode()
    return " ".join("".join(c if c >= " " else " " for c in whole).split())[:MAX_NAME_LENGTH]
