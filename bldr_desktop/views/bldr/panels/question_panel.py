"""A question asked on the table itself: the hand-over, an attack, a swap or a confirmation."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QElapsedTimer, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.prompts import CardChoice, TableQuestion
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.views.bldr.panels.offered_card import GAIN_HEIGHT, OfferedCard
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, centred, columns
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter

_MOST_CHOICES = 3
_SHORT_TEXT = 60
SECOND_STROKE_MS = 600


class QuestionPanel(DropArea):
    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.question: TableQuestion | None = None
        self.buttons: list[TableButton] = [
            TableButton(self, primary=not index) for index in range(_MOST_CHOICES)
        ]
        for button in self.buttons:
            button.clicked.connect(self._answer)
        self.cards: list[OfferedCard] = []
        self._since_asked = QElapsedTimer()
        self.hide()

    @property
    def _is_long(self) -> bool:
        return (
            self.question is not None
            and not self.question.cards
            and (len(self.question.text) > _SHORT_TEXT or "\n" in self.question.text)
        )

    def choose(self) -> None:
        self.model.explain(self.tr("Choose with a button."))

    def state(self) -> object:
        return self.question and (self.question.picture, self.question.title, self.question.text)

    def refresh(self) -> None:
        before = self.state()
        self.question = question = self.model.question
        if self.state() != before:
            self._since_asked.start()
        self.setVisible(question is not None)
        self._offer_cards(question.cards if question else ())
        if question is None:
            return
        geometry = self.paint.geometry
        room = geometry.stage.adjusted(0, 0, -geometry.note.width() - geometry.gap if question.news else 0, 0)
        self.setGeometry(
            room.united(geometry.hands.adjusted(0, 0, 0, -geometry.gap)) if question.hides_table else room
        )
        self.describe(" ".join([question.title, question.text, *(line.text for line in question.news)]))
        words, px = self._words_rect(), self.paint.px
        row = QRectF(
            words.left(), words.bottom() + px(6), min(words.width(), px(200) * len(question.choices)), px(38)
        )
        if question.cards:
            row = QRectF(self.width() - px(130), px(14), px(116), px(32))
            self._place_cards(len(question.cards))
        self.buttons[0].set_primary(not question.cards)
        for button in self.buttons:
            is_used = self.buttons.index(button) < len(question.choices)
            button.setVisible(is_used)
            button.setEnabled(is_used)
        for button, choice, rect in zip(
            self.buttons, question.choices, columns(row, len(question.choices), px(10)), strict=False
        ):
            button.setText(choice.label)
            self.paint.place_button(button, QRect(rect.toRect()))
        super().refresh()

    def enter(self) -> None:
        """Takes the first choice, but not at once: a key struck twice must not show the next hand."""
        if self.question is not None and self.question.cards:
            self.cards[0].setFocus(Qt.FocusReason.TabFocusReason)
        elif self.question is not None and self._since_asked.elapsed() >= SECOND_STROKE_MS:
            self.question.choices[0].choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.enter()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.question is None:
            return
        paint, words = self.paint, self._words_rect()
        paint.plate(painter, rect, paint.on_glass.table_edge, paint.theme.accent, 3)
        paint.art.draw(painter, self.question.picture, QRectF(self._picture_rect().toRect()))
        title = QRectF(
            words.left(), words.top(), words.width(), paint.px(28) if self._is_long else words.height() * 0.6
        )
        words.setTop(title.bottom())
        paint.text(
            painter,
            title,
            self.question.title,
            paint.on_glass.text,
            2 if self.question.hides_table else 1.45,
            True,
            LEFT,
        )
        paint.text(
            painter,
            words,
            self.question.text,
            paint.on_glass.text if self._is_long else paint.on_glass.muted,
            1.1,
            align=LEFT,
        )

    def _offer_cards(self, choices: Sequence[CardChoice]) -> None:
        self.cards += [OfferedCard(self.model, self.paint, self) for _ in choices[len(self.cards) :]]
        for card, choice in zip_longest(self.cards, choices):
            card.offer(choice)

    def _place_cards(self, count: int) -> None:
        px = self.paint.px
        area = QRectF(self.rect()).adjusted(px(12), px(60), -px(12), -px(8))
        widest = (area.height() - px(GAIN_HEIGHT)) / CARD_SHAPE
        for card, place in zip(self.cards, columns(area, count, px(6), widest), strict=False):
            place.setHeight(place.width() * CARD_SHAPE + px(GAIN_HEIGHT))
            card.setGeometry(place.toRect())
            card.refresh()

    def _picture_rect(self) -> QRectF:
        assert self.question is not None
        px = self.paint.px
        if self.question.cards:
            return QRectF(px(12), px(8), px(46), px(46))
        room = QRectF(self.rect()).adjusted(px(20), px(18), -self.width() * 0.52, -px(18))
        if self._is_long:
            room.setWidth(px(84))
        picture = centred(room.center(), self.paint.fitted(self.question.picture, room.size()))
        picture.moveLeft(room.left())
        return picture

    def _words_rect(self) -> QRectF:
        px = self.paint.px
        if self.question is not None and self.question.cards:
            return QRectF(px(68), px(7), self.width() - px(204), px(48))
        left = self._picture_rect().right() + px(24)
        height = min(px(150), self.height() - px(62)) if self._is_long else px(94)
        return QRectF(left, (self.height() - height - px(46)) / 2, self.width() - left - px(20), height)

    def _answer(self) -> None:
        if self.question is not None and isinstance(button := self.sender(), TableButton):
            self.question.choices[self.buttons.index(button)].choose()
