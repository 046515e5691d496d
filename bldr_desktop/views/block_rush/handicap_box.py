"""Offers the handicap on the New game form."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from bldr_desktop.career.block_rush.handicap import handicaps, tempo_of
from bldr_desktop.career.statistics import games_of
from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush import words
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.setup import NO_HANDICAP, PACE_PERCENT, Pace
from bldr_desktop.rules.game import Json
from bldr_desktop.views.widgets.text import plain_label


class HandicapBox(QWidget):
    """Shown when two or more people play. Rivals keep their own time."""

    def __init__(self, wanted: bool, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._results = cache(profiles.results)  # read once, and only if two people sit down
        self._shares: tuple[int, ...] = ()
        self.check = QCheckBox(self.tr("Handicap: give everyone an even chance"))
        self.check.setChecked(wanted)
        self.detail = plain_label(role="muted", wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.check)
        column.addWidget(self.detail)

    def set_seats(self, players: Sequence[Player], paces: Sequence[Pace]) -> None:
        shared = sum(player.bot is None for player in players) > 1
        tempos = [self._tempo(player) if shared and player.bot is None else None for player in players]
        self._shares = handicaps(tempos, paces)
        times = [
            self.tr("{name}: {time}").format(
                name=player.name, time=words.time_factor(PACE_PERCENT[pace] * share / 100)
            )
            for player, tempo, pace, share in zip(players, tempos, paces, self._shares, strict=True)
            if tempo
        ]
        text = " · ".join(times) if len(times) > 1 else self.tr("Offered once two of you have played a game.")
        self.detail.setText(text)
        self.check.setAccessibleDescription(text)
        self.check.setEnabled(len(times) > 1)
        self.setVisible(shared)

    def _tempo(self, person: Player) -> float | None:
        results = [result for result in self._results() if result.game == BLOCK_RUSH.key]
        roster = self._profiles.roster  # only now, as reading the results may add profiles
        return tempo_of(games_of(results, roster, owner)) if (owner := roster.owner(person)) else None

    def options(self) -> Json:
        uneven = any(share != NO_HANDICAP for share in self._shares)
        return {"handicaps": list(self._shares)} if uneven and self.check.isChecked() else {}
