"""What is stored of a game besides its moves."""

import os
from datetime import UTC, datetime
from enum import StrEnum

from attrs import field, frozen

from bldr_desktop.rules.game import Json

MAX_NAME_LENGTH = 40
MAX_SEATS = 16
LOOKS = 8
"""How many pictures, and how many colours, a profile can choose from."""


def new_id() -> str:
    return os.urandom(16).hex()


def now() -> datetime:
    return datetime.now(UTC)


class Help(StrEnum):
    """How much a game does for a person, so that people of all ages can play each other."""

    NONE = "none"
    SOME = "some"
    LOT = "lot"


@frozen
class Player:
    name: str
    bot: str | None = None
    """The bot's level, or `None` for a human."""
    stand_in: str | None = None
    """The level of the bot that plays while the human is away."""
    was_away: bool = False
    """Whether a bot has ever stood in, which makes the game assisted for this player."""
    profile: str | None = None
    """The id of the person's profile."""
    resigned: bool = False
    """The game is lost for this player, whatever the seat goes on to do."""
    picture: int | None = None
    colour: int | None = None
    """The profile's look when the game began, so that a save shows it on any computer."""
    help: Help = Help.NONE
    hinted: bool = False
    """The person has asked for a hint, which makes the game assisted for them alone."""

    @property
    def played_by(self) -> str | None:
        """The level of the bot that moves for this seat now, if any."""
        return self.bot or self.stand_in


@frozen
class Record:
    game: str
    setup: Json
    seed: int
    players: tuple[Player, ...]
    id: str = field(factory=new_id)
    title: str = ""
    """The name that the player gave the game; empty if none."""
    assisted: bool = False
    created: datetime = field(factory=now)
    played: datetime = field(factory=now)
    start: Json | None = None
    """The snapshot of the position that the game began from, if not from the deal."""
    challenge: Json | None = None
    """The challenge that the game is a try at, with its goals."""
    layout: Json | None = None
    """What the table keeps between sittings, such as cards that are laid out but not yet played."""
    stopped: bool = False
    """Ended before its rules would end it: by resigning, or as a challenge that can no longer be met."""
    open_hands: bool = False
    """Every person's hand lies face up."""
    family: bool = False
    """Begun from Play together, so it counts on the evening's scoreboard."""
    unrated: bool = False
    """The players chose to leave their ratings out of it."""

    @property
    def is_rated(self) -> bool:
        """Whether the way that the table was set allows a rating. How the game is played may still not."""
        return not (self.unrated or self.open_hands)

    def is_assisted_for(self, seat: int) -> bool:
        return self.assisted or self.players[seat].hinted or self.players[seat].was_away


@frozen
class Standing:
    """How far a game has come. It is stored so that a list of games needs no rules."""

    round: int
    progress: tuple[int, ...]
    winners: tuple[int, ...]
    stopped: bool = False

    @property
    def is_over(self) -> bool:
        return self.stopped or bool(self.winners)
