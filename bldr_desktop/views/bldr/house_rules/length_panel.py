"""Says how long a game runs under the rules being edited, or why it cannot be played."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from bldr_desktop.bots.arena import LAST_ROUND
from bldr_desktop.bots.bldr.game_length import GameLength
from bldr_desktop.model.bldr.house_rules_length import LengthEstimate
from bldr_desktop.rules.bldr.cards import SEAT_COUNTS
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import announce, plain_label

_UNKNOWN = "…"
_NOTICE_MS = 6000


class LengthPanel(QWidget):
    def __init__(self, presentation: Presentation, estimate: LengthEstimate) -> None:
        super().__init__()
        self._estimate = estimate
        self._refusal = self._notice = ""
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self._refresh)
        self.verdict = plain_label(wrap=True)
        self.rounds = {players: plain_label(_UNKNOWN, "heading") for players in SEAT_COUNTS}
        self._spreads = {players: plain_label(role="muted") for players in SEAT_COUNTS}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(Picture(presentation, "scene/foreman", 3.6))
        row.addWidget(self.verdict, 1)
        self._figures = QWidget()
        grid = QGridLayout(self._figures)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for column, players in enumerate(SEAT_COUNTS):
            table = plain_label(self.tr("%n player(s)", "", players), "muted")
            for line, label in enumerate((table, self.rounds[players], self._spreads[players])):
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(label, line, column)
            grid.setColumnStretch(column, 1)
        row.addWidget(self._figures, 2)
        estimate.changed.connect(self._refresh)
        self._refresh()

    def show_refusal(self, reason: str) -> None:
        """In place of the figures, until it is empty again."""
        if reason != self._refusal:
            self._refusal = reason
            self._refresh()

    def show_notice(self, notice: str) -> None:
        """In place of the verdict, for a few seconds."""
        self._notice = notice
        self._notice_timer.start()
        self._refresh()
        announce(self, notice)

    def _refresh(self) -> None:
        lengths = self._estimate.lengths
        endless = any(length.is_endless for length in lengths.values())
        warning = self._refusal or (self._notice if self._notice_timer.isActive() else "")
        if warning:
            text = warning
        elif endless:
            text = self.tr("This game may never end. Try lower prices or more money.")
        elif self._estimate.is_final:
            text = self.tr("This is how long the bots took to win.")
        else:
            text = self.tr("The bots are trying your rules…")
        self.verdict.setText(text)
        self.verdict.setProperty("role", "bad" if warning or endless else None)
        self.verdict.style().polish(self.verdict)
        self._figures.setVisible(not self._refusal)
        for players in SEAT_COUNTS:
            self._show_length(players, lengths.get(players))
        if self._refusal:
            announce(self, text)
        elif self._estimate.is_final:
            figures = (label.accessibleName() for label in self.rounds.values())
            announce(self, " ".join((text, *figures)))

    def _show_length(self, players: int, length: GameLength | None) -> None:
        usual, spread = _UNKNOWN, ""
        if length is not None and length.is_endless:
            usual = self.tr("No winner")
        elif length is not None:
            usual = self.tr("%n round(s)", "", length.usual)
            long = f"{LAST_ROUND}+" if length.long > LAST_ROUND else length.long
            spread = self.tr("mostly {low} to {high}").format(low=length.short, high=long)
        self.rounds[players].setText(usual)
        self.rounds[players].setAccessibleName(f"{self.tr('%n player(s)', '', players)}: {usual}.")
        self._spreads[players].setText(spread)
