"""A player's headline figures."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from textwrap import shorten

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.challenge import DAILY, JOB, PUZZLE, SEASON
from bldr_desktop.career.ratings import SETTLING_GAMES
from bldr_desktop.career.statistics import Best, Career
from bldr_desktop.model.words.formats import day, percent
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.text import plain_label, tooltip

_NONE_YET = "–"
_LONGEST_FIGURE = 48


class Tile(QFrame):
    def __init__(self, role: str = "title") -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.caption = plain_label(role="muted", wrap=True)
        self.figure = plain_label(role=role, wrap=True)
        self.note = plain_label(role="muted", wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(GAP + 2, GAP - 2, GAP, GAP - 2)
        column.setSpacing(0)
        column.addWidget(self.caption)
        column.addWidget(self.figure, 1)
        column.addWidget(self.note)

    def say(self, caption: str, figure: str = _NONE_YET, note: str = "") -> None:
        self.caption.setText(caption)
        self.figure.setText(shorten(figure, _LONGEST_FIGURE, placeholder="…"))
        self.setToolTip(tooltip(figure) if self.figure.text() != figure else "")
        self.note.setText(note)
        self.setAccessibleName(caption)
        self.setAccessibleDescription(f"{figure}, {note}")


class Tiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.games, self.wins, self.streak, self.record = Tile(), Tile(), Tile(), Tile()
        self.rating, self.feat = Tile(), Tile("heading")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        for tile, share in (
            (self.rating, 4),
            (self.games, 4),
            (self.wins, 4),
            (self.streak, 5),
            (self.record, 5),
            (self.feat, 7),
        ):
            row.addWidget(tile, share)

    def show_career(
        self, career: Career, game: str, ratings: Sequence[float], finished: Mapping[str, int]
    ) -> None:
        number, tally, ui = QLocale().toString, career.tally, ui_of(game)
        self.rating.setVisible(bool(ratings))
        if ratings:
            settled = ratings[SETTLING_GAMES + 1 :]
            peak = (
                self.tr("Best: {rating}").format(rating=round(max(settled)))
                if settled
                else self.tr("Still settling")
            )
            self.rating.say(self.tr("Rating"), str(round(ratings[-1])), peak)
        note = self.tr("Assisted: {count}").format(count=number(career.assisted)) if career.assisted else ""
        self.games.say(self.tr("Games"), number(sum(finished.values())), note)
        share = self.tr("{share} of {games}") if tally.games else ""
        share = share.format(share=percent(tally.wins / max(tally.games, 1)), games=number(tally.games))
        self.wins.say(self.tr("Wins"), number(tally.wins), share)
        note = self.tr("Now: {count}").format(count=number(career.streak))
        self.streak.say(self.tr("Most wins in a row"), number(career.longest_streak), note)
        self._show_record(career, game)
        if best := career.best_feat:
            try:
                self.feat.say(ui.feat_title(), ui.feat_text(best.notation), _day(best))
            except ValueError:  # the notation comes from a file
                self.feat.say(ui.feat_title(), best.notation, _day(best))
        else:
            self.feat.say(ui.feat_title())

    def kinds_text(self, finished: Mapping[str, int]) -> str:
        """What the number of games is made of; empty if all were ordinary games."""
        names = {
            "": self.tr("Matches"),
            JOB: self.tr("Jobs"),
            DAILY: self.tr("Daily deals"),
            PUZZLE: self.tr("Puzzles"),
            SEASON: self.tr("Season contracts"),
        }
        counts = {name: finished.get(kind, 0) for kind, name in names.items()}
        counts[self.tr("Other challenges")] = sum(finished.values()) - sum(counts.values())
        line = self.tr("{kind}: {count}")
        parts = [line.format(kind=name, count=QLocale().toString(n)) for name, n in counts.items() if n]
        return "  ·  ".join(parts) if finished.keys() - {""} else ""

    def _show_record(self, career: Career, game: str) -> None:
        if ui_of(game).is_played_for_points:
            caption, best = self.tr("Best score"), career.best_score
            figure = QLocale().toString(best.value) if best else ""
        else:
            caption, best = self.tr("Fastest win, in rounds"), career.fastest_win
            figure = QLocale().toString(best.value) if best else ""
        self.record.say(caption, figure or _NONE_YET, _day(best) if best else "")


def _day(best: Best) -> str:
    return day(datetime.fromtimestamp(best.time, UTC))
