"""A season as it is kept for its player, and what a player's seasons have opened."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import blake2b

from attrs import field, frozen

from bldr_desktop.career.season.plan import Plan
from bldr_desktop.career.season.state import Phase, Season
from bldr_desktop.match.record import new_id, now


@frozen
class SeasonRecord:
    season: Season
    id: str = field(factory=new_id)
    played: datetime = field(factory=now)
    is_game_saved: bool = False
    """Whether the signed contract's game has had a save. If so, a save that is missing was deleted."""

    @property
    def game_id(self) -> str:
        """Of the signed contract's game. No other game settles the contract, not even a copy."""
        return blake2b(f"{self.id} {len(self.season.played)}".encode(), digest_size=16).hexdigest()


def in_progress(records: Iterable[SeasonRecord]) -> SeasonRecord | None:
    """A restored backup may bring a second one, which waits until the latest is over."""
    going = (record for record in records if record.season.phase is not Phase.OVER)
    return max(going, key=lambda record: record.played, default=None)


def best_tier(records: Iterable[SeasonRecord], kit: str | None = None) -> int:
    """The highest tier won, with this kit or with any; 0 before the first win."""
    seasons = (record.season for record in records)
    return max((season.tier for season in seasons if season.is_won and kit in (None, season.kit)), default=0)


def open_tiers(records: Iterable[SeasonRecord], plan: Plan) -> int:
    return min(len(plan.tiers), best_tier(records) + 1)


def perks_met(records: Iterable[SeasonRecord]) -> set[str]:
    return {perk for record in records for perk in record.season.met}


def perks_won_with(records: Iterable[SeasonRecord]) -> set[str]:
    return {perk for record in records if record.season.is_won for perk in record.season.perk_ids}
