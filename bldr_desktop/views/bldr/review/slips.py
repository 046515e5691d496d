"""A seat's best decision, and those that cost it most."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.bots.bldr.report import Report, Slip
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.words.games import seat_names
from bldr_desktop.views.bldr.review.decision_cards import HighlightCard, SlipCard
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip


class SlipList(QWidget):
    moment_chosen = Signal(int)
    retry_chosen = Signal(object)
    """Carries the `Slip` to begin with."""
    seat_changed = Signal()

    def __init__(self, report: Report, match: Match, presentation: Presentation) -> None:
        super().__init__()
        self._report, self._presentation = report, presentation
        self._names, self._own_seat = seat_names(match), match.lone_human
        players = match.record.players
        self._secret = {
            slip
            for seat, player in zip(report.seats, players, strict=True)
            if not player.bot
            for slip in seat.slips
        }
        """A person may want to find the better move, so it is not shown until asked for."""
        self._heading = plain_label(role="heading", wrap=True)
        self._heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        top = QHBoxLayout()
        top.addWidget(self._heading, 1)
        self.seat_buttons = QButtonGroup(self)
        for seat, player in enumerate(players):
            button = self._seat_button(player, seat)
            self.seat_buttons.addButton(button, seat)
            top.addWidget(button)
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        # A long list scrolls by itself, and must not make the page scroll.
        self._scroll.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.viewport().setAutoFillBackground(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self._scroll, 1)

        self.seat_buttons.idToggled.connect(self._show_seat)
        first = min(
            range(len(players)), key=lambda at: (players[at].bot is not None, not report.seats[at].slips)
        )
        self.seat_buttons.button(first).setChecked(True)

    @property
    def seat(self) -> int:
        return self.seat_buttons.checkedId()

    def reveal(self, slip: Slip) -> None:
        self._secret.discard(slip)
        for card in self.cards:
            if card.slip == slip:
                card.reveal()

    def _seat_button(self, player: Player, seat: int) -> QToolButton:
        button, size = QToolButton(), QSize(3, 3) * self.fontMetrics().height() / 2
        button.setCheckable(True)
        button.setIcon(QIcon(self._presentation.art.pixmap(avatar(player, seat), size, 3)))
        button.setIconSize(size)
        button.setToolTip(tooltip(self._names[seat]))
        button.setAccessibleName(self._names[seat])
        return button

    def _show_seat(self, seat: int, chosen: bool) -> None:
        if not chosen:
            return
        theirs = self.tr("Tips for {name}").format(name=self._names[seat])
        self._heading.setText(self.tr("Tips for you") if seat == self._own_seat else theirs)
        page, found = QWidget(), self._report.seats[seat]
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 2)
        if found.best is not None:
            highlight = HighlightCard(found.best, self._names, self._presentation)
            highlight.chosen.connect(self.moment_chosen)
            column.addWidget(highlight)
        self.cards = [SlipCard(slip, self._names, self._presentation) for slip in found.slips]
        for card in self.cards:
            card.chosen.connect(self.moment_chosen)
            card.retry_chosen.connect(self.retry_chosen)
            card.answer_wanted.connect(self.reveal)
            if card.slip not in self._secret:
                card.reveal()
            column.addWidget(card)
        if not self.cards:
            self._praise(column)
        column.addStretch()
        self._scroll.setWidget(page)
        page.setAutoFillBackground(False)
        announce(self, self._heading.text())
        self.seat_changed.emit()

    def _praise(self, column: QVBoxLayout) -> None:
        words = plain_label(
            self.tr("Well played! The coach found no move that cost much."), "good", wrap=True
        )
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        column.addWidget(
            Picture(self._presentation, "scene/foreman", 8), alignment=Qt.AlignmentFlag.AlignHCenter
        )
        column.addWidget(words)
