"""A player's headline figures."""

from collections.abc import Sequence
from textwrap import shorten

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.ratings import SETTLING_GAMES, RatingStep
from bldr_desktop.career.statistics import Career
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

    def show_career(self, career: Career, game: str, steps: Sequence[RatingStep]) -> None:
        number, tally, ui = QLocale().toString, career.tally, ui_of(game)
        self.rating.setVisible(bool(steps))
        if steps:
            settled = [round(step.after.value) for step in steps[SETTLING_GAMES:]]
            peak = (
                self.tr("Best: {rating}").format(rating=max(settled))
                if settled
                else self.tr("Still settling")
            )
            self.rating.say(self.tr("Rating"), str(round(steps[-1].after.value)), peak)
        assisted = len(career.assisted)
        note = self.tr("Assisted: {count}").format(count=number(assisted)) if assisted else ""
        self.games.say(self.tr("Games"), number(len(career.games)), note)
        share = percent(tally.wins / tally.games) if tally.games else ""
        self.wins.say(self.tr("Wins"), number(tally.wins), share)
        note = self.tr("Now: {count}").format(count=number(len(career.current_streak)))
        streak = career.longest_streak
        self.streak.say(self.tr("Most wins in a row"), number(len(streak)), note)
        self._show_record(career, game)
        if (best := career.best_feat) and best.feat:
            try:
                self.feat.say(ui.feat_title(), ui.feat_text(best.feat.notation), day(best.result.finished))
            except ValueError:  # the notation comes from a file
                self.feat.say(ui.feat_title(), best.feat.notation, day(best.result.finished))
        else:
            self.feat.say(ui.feat_title())

    def _show_record(self, career: Career, game: str) -> None:
        if ui_of(game).is_played_for_points:
            caption, best = self.tr("Best score"), career.best_score
            figure = QLocale().toString(best.score) if best else ""
        else:
            caption, best = self.tr("Fastest win, in rounds"), career.fastest_win
            figure = QLocale().toString(best.result.standing.round) if best else ""
        self.record.say(caption, figure or _NONE_YET, day(best.result.finished) if best else "")
