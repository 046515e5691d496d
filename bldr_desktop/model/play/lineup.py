"""The choices on the set-up screen, as they are remembered from one game to the next."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from attrs import asdict, define, evolve, frozen

from bldr_desktop.bots import LEVELS
from bldr_desktop.career.profiles import Profile, Roster, tidy_name
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.seating import default_name, rival_player, told_apart
from bldr_desktop.rivals import cast
from bldr_desktop.rules.game import Json

_FIRST_TABLE = 2


@frozen
class SeatChoice:
    level: str | None = None
    profile: str | None = None
    person_name: str = ""
    bot_name: str = ""
    """The two names were typed in a version that had no profiles or rivals."""
    automatic: bool = False
    """Nobody was chosen: the first seat goes to whoever is playing, and another to an even rival."""

    def person(self, seat: int) -> Player:
        return Player(self.person_name or default_name(seat, None), profile=self.profile)


@define
class Lineup:
    count: int
    seats: list[SeatChoice]
    """One for every seat that the game can have, in use or not."""
    options: Json

    @classmethod
    def recall(cls, remembered: Mapping[str, Any], seat_counts: range) -> Self:
        """Whatever is missing or damaged takes its first value: one person against even rivals."""
        count, seats, options = (remembered.get(key) for key in ("count", "seats", "options"))
        found = dict(enumerate(seats)) if isinstance(seats, list) else {}
        return cls(
            count if type(count) is int and count in seat_counts else _FIRST_TABLE,
            [_recall_seat(found.get(seat)) for seat in range(seat_counts[-1])],
            options if isinstance(options, dict) else {},
        )

    def to_json(self) -> Json:
        return asdict(self)

    def players(self, roster: Roster, current: Profile, bots: Sequence[str]) -> tuple[Player, ...]:
        """Open seats go to `bots`, in their order. So does that of someone deleted, or seated already."""
        seated: dict[int, Player] = {}
        for seat, choice in enumerate(self.seats[: self.count]):
            player = None if choice.automatic else _chosen(choice, seat, roster)
            if player and not any(is_same(player, other) for other in seated.values()):
                seated[seat] = player
        for seat in range(self.count):
            offered = [current.player] * (seat == 0) + [rival_player(level, seat) for level in bots]
            free = (one for one in offered if not any(is_same(one, other) for other in seated.values()))
            seated.setdefault(seat, next(free, rival_player("normal", seat)))
        return told_apart([seated[seat] for seat in range(self.count)])

    def choose(self, seat: int, player: Player, players: Sequence[Player]) -> None:
        """If `player` is among the `players` already, the two change places."""
        for other, seated in enumerate(players):
            if other != seat and is_same(seated, player):
                self.seats[other] = evolve(self.seats[seat], **_identity(players[seat]), automatic=False)
        self.seats[seat] = SeatChoice(**_identity(player))


def is_same(one: Player, other: Player) -> bool:
    """A person or a rival can sit only once. A plain level can sit in every seat."""
    return (one.bot, one.profile) == (other.bot, other.profile) and one.bot not in LEVELS


def _identity(player: Player) -> Json:
    return {"level": player.bot, "profile": player.profile}


def _chosen(choice: SeatChoice, seat: int, roster: Roster) -> Player | None:
    if choice.level is not None:
        bot = rival_player(choice.level, seat)
        return evolve(bot, name=choice.bot_name) if choice.bot_name and choice.level in LEVELS else bot
    profile = roster.owner(choice.person(seat))
    return profile.player if profile else None


def _recall_seat(remembered: object) -> SeatChoice:
    fields = remembered if isinstance(remembered, dict) else {}
    level, profile = fields.get("level", ""), fields.get("profile")
    if level not in (None, *LEVELS, *cast()) or fields.get("automatic") is True:
        return SeatChoice(automatic=True)
    names = [fields.get(key) for key in ("person_name", "bot_name")]
    person_name, bot_name = (tidy_name(name) if isinstance(name, str) else "" for name in names)
    return SeatChoice(level, profile if isinstance(profile, str) else None, person_name, bot_name)
