"""The decisions that cost a seat most, each with the better move beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.bots.bldr.report import Report, Slip
from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr.coach_words import hint_text
from bldr_desktop.model.bldr.words import move_text
from bldr_desktop.model.words.formats import percent, single_line
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip

_CARDS_PICTURED = 6


class SlipList(QWidget):
    moment_chosen = Signal(int)
    seat_changed = Signal()

    def __init__(self, report: Report, players: Sequence[Player], presentation: Presentation) -> None:
        super().__init__()
        self._report, self._presentation = report, presentation
        self._names = [single_line(player.name) for player in players]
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
        self._heading.setText(self.tr("Tips for {name}").format(name=self._names[seat]))
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 2)
        self.cards = [
            SlipCard(slip, self._names, self._presentation) for slip in self._report.seats[seat].slips
        ]
        for card in self.cards:
            card.watch.clicked.connect(self._watch)
            column.addWidget(card)
        if not self.cards:
            self._praise(column)
        column.addStretch()
        self._scroll.setWidget(page)
        page.setAutoFillBackground(False)
        announce(self, self._heading.text())
        self.seat_changed.emit()

    def _watch(self) -> None:
        chosen = next(card for card in self.cards if card.watch is self.sender())
        self.moment_chosen.emit(chosen.slip.moves_played)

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


class SlipCard(QFrame):
    """A click anywhere on it does what its button does."""

    def __init__(self, slip: Slip, names: Sequence[str], presentation: Presentation) -> None:
        super().__init__()
        self.slip = slip
        self.setProperty("role", "panel")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        when = self.tr("Round {number}").format(number=slip.turns_played // len(names) + 1)
        cost = self.tr("Cost {share} of the chance to win").format(share=percent(slip.cost))
        played = self.tr("Played: {move}").format(move=move_text(slip.played, names))
        better = self.tr("Better: {advice}").format(advice=hint_text(slip.better, names))
        self.watch = QPushButton(self.tr("Watch"))
        self.watch.setAccessibleDescription("\n".join((when, cost, played, better)))

        title = QVBoxLayout()
        title.setSpacing(0)
        title.addWidget(plain_label(when, "heading"))
        title.addWidget(plain_label(cost, "bad", wrap=True))
        top = QHBoxLayout()
        top.addLayout(title, 1)
        top.addWidget(self.watch, alignment=Qt.AlignmentFlag.AlignTop)
        advice = QHBoxLayout()
        advice.setSpacing(2)
        advice.addLayout(_sentences(played, better), 1)
        pictured = slip.better.cards[:_CARDS_PICTURED]
        height = 3.4 if len(pictured) <= _CARDS_PICTURED // 2 else 2.4
        for card in pictured:
            advice.addWidget(Picture(presentation, f"cards/{card}", height))
        column = QVBoxLayout(self)
        column.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2 + 2)
        column.setSpacing(2)
        column.addLayout(top)
        column.addLayout(advice)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.watch.click()


def _sentences(played: str, better: str) -> QLayout:
    column = QVBoxLayout()
    column.setContentsMargins(0, 0, GAP // 2, 0)
    for label in (plain_label(played, "muted", wrap=True), plain_label(better, "good", wrap=True)):
        label.setMinimumWidth(1)  # a long name must not widen the list
        column.addWidget(label)
    return column
