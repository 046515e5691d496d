"""Reads what the record says of one person. No question here replays their history."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from bldr_desktop.career.challenge import DAILY, JOB, PUZZLE, Challenge
from bldr_desktop.career.daily_calendar import DailyCalendar
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.progress import JobProgress, Tries, city_progress
from bldr_desktop.career.puzzle_record import PuzzleRecord, puzzle_record
from bldr_desktop.career.ratings import Rating
from bldr_desktop.career.result import Result
from bldr_desktop.career.statistics import Career, PlayerResult
from bldr_desktop.storage.challenges import daily_deal, shipped_challenges
from bldr_desktop.storage.players import people, results
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.saves.index import SaveIndex, challenge_key, deal_key

_PLAYED = "FROM played WHERE profile = ? AND game = ?"


class PlayerRecord:
    def __init__(self, database: Database, profile: Profile) -> None:
        self.database, self.profile = database, profile

    def rows(self, sql: str, *values: object) -> list[Any]:
        """The query's first parameter is the profile's id."""
        return self.database.read(lambda tables: tables.rows(sql, self.profile.id, *values))

    def rating(self, game: str) -> Rating | None:
        return self.database.read(partial(results.read_rating, game=game, profile_id=self.profile.id))

    def rated_games(self, game: str) -> int:
        return int(self.rows(f"SELECT count(*) {_PLAYED} AND rating IS NOT NULL", game)[0][0])

    def rating_curve(self, game: str) -> list[tuple[float, float]]:
        """The time and the rating before the first rated game, and after each."""
        rated = f"{_PLAYED} AND rating IS NOT NULL ORDER BY number"
        start = self.rows(f"SELECT finished, rating_before {rated} LIMIT 1", game)
        return start + self.rows(f"SELECT finished, rating {rated}", game)

    def career(self, game: str, rules: str = "") -> Career:
        return self.database.read(lambda tables: results.read_career(tables, self.profile.id, game, rules))

    def rules_played(self, game: str) -> list[str]:
        return sorted(
            row[0] for row in self.rows("SELECT rules FROM careers WHERE profile = ? AND game = ?", game)
        )

    def history(self, game: str, rules: str) -> list[tuple[float, int | None, int]]:
        """The time, the win (`None` when alone) and the score of each game of a career."""
        sql = f"SELECT finished, won, score {_PLAYED} AND rules = ? AND NOT assisted ORDER BY number"
        return self.rows(sql, game, rules)

    def assisted_games(self, game: str, rules: str, most: int) -> list[PlayerResult]:
        """The latest first."""
        sql = f"SELECT number, seat {_PLAYED} AND rules = ? AND assisted ORDER BY number DESC LIMIT ?"
        return [PlayerResult(self.result(number), seat) for number, seat in self.rows(sql, game, rules, most)]

    def result(self, number: int) -> Result:
        return self.database.read(lambda tables: results.find_results(tables, "number = ?", number))[0]

    def finished(self, game: str | None = None) -> dict[str, int]:
        """How many games of each kind of challenge. Ordinary games are under ""."""
        sql = "SELECT game, kind, count(*) FROM played WHERE profile = ? GROUP BY game, kind"
        counts: dict[str, int] = {}
        for played, kind, count in self.rows(sql):
            if game in (None, played):
                counts[kind] = counts.get(kind, 0) + count
        return counts

    def last_result(self, game: str) -> int:
        """Its number, or 0."""
        return int(self.rows(f"SELECT max(number) {_PLAYED}", game)[0][0] or 0)

    def tries(self, kind: str) -> dict[str, Tries]:
        rows = self.rows(f"SELECT challenge, {results.TRIES} FROM tries WHERE profile = ? AND kind = ?", kind)
        return {row[0]: Tries(*row[1:]) for row in rows}

    def city(self) -> list[JobProgress]:
        return city_progress(shipped_challenges(JOB), self.tries(JOB))

    def stars(self) -> int:
        return sum(len(each.earned) for each in self.city())

    def puzzles(self) -> PuzzleRecord:
        return puzzle_record(self.tries(PUZZLE), shipped_challenges(PUZZLE))

    def calendar(self, game: str) -> DailyCalendar:
        sql = "SELECT substr(challenge, -10), first FROM tries WHERE profile = ? AND kind = ? AND game = ?"
        rows = self.rows(sql, DAILY, game)
        return DailyCalendar(self, game, {date.fromisoformat(day): first for day, first in rows})

    def documents(self, kind: str) -> dict[str, Any]:
        return self.database.read(lambda tables: people.read_documents(tables, self.profile.ids, kind))

    def first_games(self, game: str, seed_or_day: int | date) -> list[str | None]:
        """The fingerprint of the game in which they first saw a deal. Merged profiles may have one each."""
        sql = "SELECT fingerprint FROM deals WHERE profile = ? AND deal = ?"
        keys = [(own, deal_key(game, seed_or_day)) for own in self.profile.ids]
        return self.database.read(
            lambda tables: [first for key in keys for first in tables.column(sql, *key)]
        )

    def unfinished_save(self, kind: str, challenge_id: str) -> Path | None:
        index, key = SaveIndex(self.database), challenge_key(kind, challenge_id)
        saves = (index.unfinished("challenge = ? AND profile = ?", key, own) for own in self.profile.ids)
        return next((path for found in saves for path in found if path.exists()), None)

    def daily_deal(self, game: str, day: date) -> Challenge:
        return daily_deal(game, day)

    def first_try_save(self, game: str, day: date) -> Path | None:
        index = SaveIndex(self.database)
        saves = (index.unfinished("fingerprint = ?", first) for first in self.first_games(game, day))
        return next((path for found in saves for path in found if path.exists()), None)
