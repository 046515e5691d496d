"""A number of the rules, pictured as cards, between a minus and a plus."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSpinBox, QVBoxLayout, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import LIGHT
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.number_field import NumberField
from bldr_desktop.views.widgets.text import tooltip

_FAN_DEGREES = 5.5
_FAINT = 0.25


class CardHeap(QWidget):
    """So many copies of one card, in a stack or a fan. None leaves a faint outline."""

    clicked = Signal()

    def __init__(self, presentation: Presentation, picture: str, most: int, fanned: bool = False) -> None:
        super().__init__()
        self._presentation = presentation
        self._picture = picture
        self._most = most
        self._fanned = fanned
        self._count = 1
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_count(self, count: int) -> None:
        self._count = min(count, self._most)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(2, 3) * self.fontMetrics().height()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if self._fanned:
                self._paint_fan(painter)
            else:
                self._paint_stack(painter)

    def _card(self, width: float, height: float) -> QRectF:
        """As large as fits, standing on the origin."""
        shape = self._presentation.art.renderer(self._picture).viewBoxF().size()
        size = shape.scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        return QRectF(-(size.width() // 2), -size.height(), size.width(), size.height())

    def _paint_stack(self, painter: QPainter) -> None:
        step = max(2, self.height() // 44)
        card = self._card(self.width() - 4, self.height() - 2 - step * (self._most - 1))
        painter.translate(self.width() // 2, self.height() - 1)
        if not self._count:
            painter.setPen(QPen(QColor(self._presentation.theme.muted), 2, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), card.width() / 12, card.width() / 12)
            painter.setOpacity(_FAINT)
        for level in range(max(self._count, 1)):
            self._presentation.art.draw(painter, self._picture, card.translated(0, -level * step))

    def _paint_fan(self, painter: QPainter) -> None:
        card = self._card(self.width() * 0.38, self.height() * 0.75)
        wrist = card.height() * 0.3
        degrees = _FAN_DEGREES * max(1, 9 / self._most)
        painter.translate(self.width() / 2, (self.height() + card.height()) / 2 + wrist)
        painter.rotate(-degrees * (self._count - 1) / 2)
        for _ in range(self._count):
            self._presentation.art.draw(painter, self._picture, card.translated(0, -wrist))
            painter.rotate(degrees)


class PricedCard(CardHeap):
    """One building card, with the number as its price."""

    def __init__(self, presentation: Presentation, picture: str) -> None:
        super().__init__(presentation, picture, 1)
        self._price = 0

    def set_count(self, count: int) -> None:
        self._price = count
        self.update()

    def _paint_stack(self, painter: QPainter) -> None:
        super()._paint_stack(painter)
        card, font = self._card(self.width() - 4, self.height() - 2), self.font()
        font.setPixelSize(max(1, round(card.height() * 0.16)))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(LIGHT.text))  # the card is yellow in every theme
        painter.drawText(
            card.adjusted(0, card.height() * 0.74, 0, 0), Qt.AlignmentFlag.AlignCenter, f"${self._price}"
        )


class CardCounter(QWidget):
    """Tab stops only on the number, which takes the arrow keys and typing. A click on the cards adds one."""

    def __init__(
        self,
        presentation: Presentation,
        heap: CardHeap,
        name: str,
        allowed: range,
        printed: int,
        changed: Callable[[], object],
        step: int = 1,
    ) -> None:
        super().__init__()
        self._presentation = presentation
        self._heap = heap
        self._printed = printed
        self.number = NumberField(name, allowed)
        self.number.setSingleStep(step)
        self.number.setValue(printed)
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        as_printed = self.tr("Printed game: {number}").format(number=printed)
        self.number.setAccessibleDescription(as_printed)
        self.setToolTip(tooltip(f"{name}\n{as_printed}"))
        self.fewer = self._step_button("−", self.number.stepDown, self.tr("Less: {name}").format(name=name))
        self.more = self._step_button("+", self.number.stepUp, self.tr("More: {name}").format(name=name))
        row = QHBoxLayout()
        row.setSpacing(1)
        row.addStretch()
        for widget in (self.fewer, self.number, self.more):
            row.addWidget(widget)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(heap, 1)
        column.addLayout(row)
        heap.clicked.connect(self.more.click)
        self.number.valueChanged.connect(self._show_value)
        self.number.valueChanged.connect(lambda: changed())
        presentation.theme_changed.connect(self._show_value)
        self._show_value()
        self._fit_to_text()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_to_text()
        super().changeEvent(event)

    def _step_button(self, sign: str, step: Callable[[], None], name: str) -> Button:
        def press() -> None:
            step()
            self.number.lineEdit().deselect()

        button = Button(self._presentation, sign, press)
        button.setProperty("snug", True)
        button.setAccessibleName(name)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAutoRepeat(True)
        return button

    def _fit_to_text(self) -> None:
        metrics = self.fontMetrics()
        side = round(metrics.height() * 1.5)
        self.fewer.setFixedSize(side, side)
        self.more.setFixedSize(side, side)
        self.number.setFixedSize(metrics.horizontalAdvance(f"{self.number.maximum():02}") * 5 // 4 + 10, side)

    def _show_value(self) -> None:
        """A number that differs from the printed game's is marked."""
        value, theme = self.number.value(), self._presentation.theme
        self._heap.set_count(value)
        self.fewer.setEnabled(value > self.number.minimum())
        self.more.setEnabled(value < self.number.maximum())
        ground, ink = (theme.field, theme.text) if value == self._printed else (theme.accent, theme.on_accent)
        self.number.setStyleSheet(
            f"QSpinBox {{ background: {ground}; color: {ink}; font-weight: 700; padding: 0;"
            f" border: 2px solid {theme.line}; border-radius: 7px; }}"
            f" QSpinBox:focus {{ border: 3px solid {theme.focus}; }}"
        )
