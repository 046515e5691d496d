"""What is kept of a finished game. All that the app says of a player is worked out from these."""

from datetime import datetime
from hashlib import blake2b
from typing import Self

from attrs import field, frozen

from bldr_desktop.career.challenge import OTHER, label
from bldr_desktop.career.goals import result_challenge
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record, Standing
from bldr_desktop.rules.game import Feat, Json


@frozen
class Result:
    game: str
    fingerprint: str
    """The same for every copy of one game, whatever its id or ending."""
    finished: datetime
    assisted: bool
    players: tuple[Player, ...]
    standing: Standing
    feats: tuple[Feat | None, ...]
    rules: str = ""
    """`Game.rules_key`: empty for the printed rules."""
    challenge: Json | None = field(default=None, hash=False)
    """The record's, and under `met` whether each goal was."""
    family: bool = False
    unrated: bool = False
    """The way that the table was set allows no rating."""
    best_key: str = ""
    """If the first seat's score may be a personal best, the key that it is kept under."""
    earlier_ratings: dict[str, int] = field(factory=dict, hash=False)
    """Those of the rivals that were refitted after it was played, so that a refit changes nobody's past."""

    @property
    def kind(self) -> str:
        """The kind of its challenge; empty for an ordinary game."""
        return "" if self.challenge is None else label(self.challenge, "kind") or OTHER

    @classmethod
    def of(cls, match: Match) -> Self:
        record = match.record
        feats = match.game.feats(match.states, match.moves)
        return cls(
            record.game,
            fingerprint(record),
            record.played,
            record.assisted,
            record.players,
            match.standing,
            feats,
            match.game.rules_key(record.setup),
            result_challenge(match),
            record.family,
            not record.is_rated,
            _best_key(match),
        )


def _best_key(match: Match) -> str:
    """A challenge is a known deal or a head start, so its score is no best."""
    record = match.record
    is_fair = not (
        record.is_assisted_for(0) or record.players[0].played_by or record.challenge or record.start
    )
    return (match.game.best_key(record.setup) or "") if is_fair and not record.stopped else ""


def fingerprint(record: Record) -> str:
    return blake2b(
        f"{record.game} {record.seed} {record.created.timestamp()}".encode(), digest_size=16
    ).hexdigest()
