"""A season as it is kept for its player, and what a player's seasons have opened."""

from datetime import datetime
from itertools import takewhile

from attrs import field, frozen

from bldr_desktop.career.season.state import Phase, Season
from bldr_desktop.match.record import new_id, now


@frozen
class SeasonRecord:
    season: Season
    id: str = field(factory=new_id)
    played: datetime = field(factory=now)
    game_id: str = ""
    """Of the signed contract's game. No other game settles the contract, not even a copy of this one."""
    round_saved: int = 0
    """The round in which that game was last left; 0 until it has a save."""


@frozen
class Seasons:
    """All of one player's."""

    records: tuple[SeasonRecord, ...] = ()
    """In the order in which they were last played."""
    faults: tuple[str, ...] = ()
    """Why any others could not be read. Those stay stored as they are."""

    @property
    def current(self) -> SeasonRecord | None:
        """A restored backup may bring a second one in progress, which waits until the latest is over."""
        return next((each for each in reversed(self.records) if each.season.phase is not Phase.OVER), None)

    @property
    def finished(self) -> list[Season]:
        return [record.season for record in self.records if record.season.phase is Phase.OVER]

    @property
    def perks_met(self) -> set[str]:
        return {perk for record in self.records for perk in record.season.met}

    @property
    def perks_won_with(self) -> set[str]:
        return {perk for season in self.finished if season.is_won for perk in season.perk_ids}

    def best_takings(self, tier: int, before: Season | None = None) -> int:
        """Of the unassisted seasons at this tier, or of those that ended before this one."""
        earlier = takewhile(lambda each: each is not before, self.finished)
        return max(
            (each.takings for each in earlier if each.tier == tier and not each.is_assisted), default=0
        )

    def best_tier(self, kit: str | None = None) -> int:
        """The highest tier won, with this kit or with any; 0 before the first win. The next is open."""
        return max(
            (each.tier for each in self.finished if each.is_won and kit in (None, each.kit)), default=0
        )
