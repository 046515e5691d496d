"""The personal bests of whoever is playing, such as the fastest build of each practice card."""

import math

from bldr_desktop.storage.players.database import Database


class Bests:
    def __init__(self, database: Database | None = None) -> None:
        """With no database, they last only as long as this object."""
        self._database = database
        self._owners: tuple[str, ...] = ()
        self._known: dict[str, float] | None = None

    def follow(self, owners: tuple[str, ...]) -> None:
        self._owners, self._known = owners, None

    def get(self, key: str) -> float | None:
        return self._bests().get(key)

    def offer(self, key: str, value: float, *, lower_is_better: bool) -> bool:
        """Keep the value if it beats the best so far, and say whether it did."""
        if not (0 <= value < math.inf and _beats(value, self.get(key), lower_is_better)):
            return False
        self._bests()[key] = value
        if self._database:
            row = (self._owners[0], key, value, lower_is_better)
            self._database.change(lambda tables: tables.put("bests", *row))
        return True

    def _bests(self) -> dict[str, float]:
        """The record keeps every best that was ever set, so that merging and restoring only add rows."""
        if self._known is None:
            self._known = {}
            sql = f"SELECT * FROM bests WHERE profile IN ({', '.join('?' * len(self._owners))})"
            rows = (
                self._database.read(lambda tables: tables.rows(sql, *self._owners)) if self._database else []
            )
            for _, key, value, lower_is_better in rows:
                if _beats(value, self._known.get(key), lower_is_better):
                    self._known[key] = value
        return self._known


def _beats(value: float, best: float | None, lower_is_better: bool) -> bool:
    return best is None or (value < best if lower_is_better else value > best)
