"""One seat: who sits there, its score in tokens, and what it is building or owes."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush import words
from bldr_desktop.rules.block_rush import View
from bldr_desktop.rules.block_rush.setup import Variant
from bldr_desktop.views.block_rush.art.drawing import letter, painting, pen, plate, square
from bldr_desktop.views.block_rush.art.tokens import paint_tokens
from bldr_desktop.views.block_rush.table.tween import Tween
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing
from bldr_desktop.views.widgets.portrait import paint_portrait
from bldr_desktop.views.widgets.text import tooltip

_LEFT = Qt.AlignmentFlag.AlignLeft


class SeatPlaque(QWidget):
    def __init__(self, seat: int, presentation: Presentation) -> None:
        super().__init__()
        self._seat, self._presentation = seat, presentation
        self._player = Player("")
        self._on_turn = False
        self._note = ""
        self.score: int | None = None
        self._counted_from = 0
        self._counting = Tween(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(54)

    def sizeHint(self) -> QSize:
        return QSize(170, max(round(self.width() * 0.4), self.fontMetrics().height() * 5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def show_seat(self, player: Player, view: View, finished_points: int) -> None:
        """`finished_points` are those that this turn's builder has earned and not yet been paid."""
        score = view.scores[self._seat]
        if score != self.score:
            self._counted_from = score if self.score is None else self.score
            self._counting.play(0 if self.score is None else self._presentation.duration(Timing.SHOW))
        self._player, self.score = player, score
        self._on_turn = self._seat in view.winners if view.winners else view.to_move == self._seat
        notes = self._notes(view, finished_points)
        self._note = notes[0] if notes else ""
        summary = self.tr("{name}: {points}").format(name=player.name, points=words.points_text(score))
        self.setAccessibleName(summary)
        self.setAccessibleDescription("\n".join(notes))
        self.setToolTip(tooltip("\n".join((summary, *notes))))
        self.update()

    def _notes(self, view: View, finished_points: int) -> list[str]:
        """The most pressing first."""
        seat, setup = self._seat, view.setup
        notes = []
        if seat in view.winners and setup.players > 1:
            notes.append(self.tr("Winner!"))
        if view.to_move == seat and finished_points:
            notes.append(self.tr("+{points} this turn").format(points=finished_points))
        if view.owed[seat]:
            notes.append(self.tr("%n passed card(s)", "", len(view.owed[seat])))
        if view.to_move == seat and not view.winners:
            notes.append(self.tr("Building now"))
        if setup.variant is Variant.NOVICE and setup.beginners[seat]:
            notes.append(self.tr("Beginner"))
        if stretch := words.stretch_text(setup, seat):
            notes.append(stretch)
        return notes

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = self._presentation.theme, QRectF(self.rect()).adjusted(2, 2, -2, -2)
        score = int(self._counted_from + ((self.score or 0) - self._counted_from) * self._counting.progress)
        # Where height is short, the tokens give way so that the text is no smaller than the system's.
        for_text = min(self.fontInfo().pixelSize() / 2.1, rect.height() / 6.6)
        with_tokens = rect.height() / 10 >= for_text
        step = min(rect.height() / (10 if with_tokens else 6.6), rect.width() / 22)
        ink = theme.on_highlight if self._on_turn else theme.text
        with painting(self) as painter:
            edge = pen(theme.outline, 3) if self._on_turn else pen(theme.line, 2)
            plate(painter, rect, theme.highlight if self._on_turn else theme.panel, step * 1.7, edge)
            rect.adjust(step * 0.8, step * 0.6, -step, -step * 0.6)
            face = square(rect.left() + step * 2.7, rect.top() + step * 2.7, round(step * 5.4))
            paint_portrait(painter, face, self._player, self._seat, self._presentation)
            name = QRectF(face.right() + step * 0.6, rect.top(), rect.width() - step * 10.4, step * 3.2)
            letter(painter, name, self._player.name, ink, step * 2.1, _LEFT)
            total = QRectF(rect.right() - step * 4.4, rect.top(), step * 4.4, step * 3.4)
            letter(painter, total, str(score), ink, step * 3.1, Qt.AlignmentFlag.AlignRight)
            note = QRectF(name.left(), name.bottom(), rect.right() - name.left(), step * 2.2)
            letter(painter, note, self._note, ink if self._on_turn else theme.muted, step * 1.6, _LEFT)
            if with_tokens:
                row = QRectF(rect.left(), rect.bottom() - step * 3, rect.width(), step * 3)
                paint_tokens(painter, row, score)
