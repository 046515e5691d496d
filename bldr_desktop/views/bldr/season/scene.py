"""One step of a season on the screen: widgets at fixed places in a frame that is scaled to the window."""

from collections.abc import Callable
from enum import Enum
from typing import TypeVar

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QMenu, QWidget

from bldr_desktop.views.bldr.season.canvas import Box, Canvas
from bldr_desktop.views.bldr.table.backdrop import paint_backdrop
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import CONTRAST, Timing
from bldr_desktop.views.widgets.controls import Button

W = TypeVar("W", bound=QWidget)

WIDTH, HEIGHT = 1024, 540
_BUTTON_TEXT = 15
_DEALT_FROM = 46


class Anchor(Enum):
    """Where a widget stays in a window that is taller than the frame, as a share of the spare height."""

    TOP = 0.0
    MIDDLE = 0.5
    BOTTOM = 1.0


class Scene(QWidget):
    spoken = ""
    """What a screen reader says when it appears."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self.presentation = presentation
        self.unit = 1.0
        self._places: dict[QWidget, tuple[Box, Anchor]] = {}
        self._backdrop: QPixmap | None = None
        presentation.theme_changed.connect(self._paint_again)

    def put(self, widget: W, box: Box, anchor: Anchor = Anchor.MIDDLE) -> W:
        """Tab goes through the widgets in the order in which they were first put."""
        if widget.parent() is not self:
            widget.setParent(self)
        self._places[widget] = (box, anchor)
        widget.setGeometry(self.to_pixels(box, anchor))
        return widget

    def draw(
        self, box: Box, paint: Callable[[Canvas], None], spoken: str = "", anchor: Anchor = Anchor.MIDDLE
    ) -> "Drawing":
        return self.put(Drawing(self, paint, spoken), box, anchor)

    def button(
        self, box: Box, text: str, act: Callable[[], object], icon: str | None = None, primary: bool = False
    ) -> Button:
        button = Button(self.presentation, text, act, icon, "primary" if primary else None)
        button.setProperty("snug", True)
        return self.put(button, box)

    def corner_button(self, left: float, name: str, act: Callable[[], object], icon: str) -> Button:
        box = (left, 8, 42, 40)
        button = self.put(self.button(box, "", act), box, Anchor.TOP)
        button.show_only_icon(icon, name)
        return button

    def new_menu(self) -> QMenu:
        """As large as the scene's buttons. It deletes itself when closed."""
        menu, text = QMenu(self), round(_BUTTON_TEXT * self.unit)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(f"QMenu {{ font-size: {text}px; icon-size: {2 * text}px; }}")
        return menu

    def to_pixels(self, box: Box, anchor: Anchor = Anchor.MIDDLE) -> QRect:
        x, y, width, height = (round(length * self.unit) for length in box)
        spare_width, spare_height = self.width() - WIDTH * self.unit, self.height() - HEIGHT * self.unit
        return QRect(x + round(spare_width / 2), y + round(spare_height * anchor.value), width, height)

    def animate(
        self,
        milliseconds: int,
        step: Callable[[float], object],
        curve: QEasingCurve.Type = QEasingCurve.Type.OutCubic,
        delay: int = 0,
    ) -> None:
        """Calls `step` with values from 0 to 1; with reduced motion, with 1 alone."""
        if not (duration := self.presentation.duration(milliseconds + delay)):
            step(1.0)
            return
        easing, start = QEasingCurve(curve), delay / (milliseconds + delay)

        def eased(time: float) -> None:
            step(1.0 if time >= 1 else easing.valueForProgress(max(0.0, (time - start) / (1 - start))))

        step(0.0)
        animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=duration)
        animation.valueChanged.connect(eased)
        animation.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)

    def deal(self, widgets: list[QWidget], turn: int = 0) -> None:
        """They slide up into place together, after those of earlier turns."""

        def slide(share: float) -> None:
            for widget in widgets:
                (x, y, width, height), anchor = self._places[widget]
                widget.setGeometry(self.to_pixels((x, y + _DEALT_FROM * (1 - share), width, height), anchor))

        self.animate(Timing.FLIGHT, slide, QEasingCurve.Type.OutBack, turn * Timing.NUDGE // 2)

    def begin(self) -> None:
        """The player has just come here, so anything may move into place."""

    def cancel_drag(self) -> None:
        """Put back whatever the player is holding."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.unit = min(self.width() / WIDTH, self.height() / HEIGHT)
        for widget, place in self._places.items():
            widget.setGeometry(self.to_pixels(*place))
            if isinstance(widget, Button):
                widget.setStyleSheet(f"font-size: {round(_BUTTON_TEXT * self.unit)}px")
        self._backdrop = None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatio()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(QColor(self.presentation.theme.table))
            with QPainter(self._backdrop) as painter:
                canvas = Canvas(painter, self.unit, self.presentation)
                self._paint_backdrop(canvas, self.width() / self.unit, self.height() / self.unit)
        with QPainter(self) as painter:
            painter.drawPixmap(QPointF(), self._backdrop)

    def _paint_backdrop(self, canvas: Canvas, width: float, height: float) -> None:
        """Across the whole window, whose size is given in units."""
        if canvas.theme is not CONTRAST:
            paint_backdrop(canvas.painter, QRectF(self.rect()), canvas.theme)

    def _paint_again(self) -> None:
        self._backdrop = None
        self.update()


class Drawing(QLabel):
    """Painted by a function. To a screen reader it is a label that says `spoken`."""

    def __init__(self, scene: Scene, paint: Callable[[Canvas], None], spoken: str) -> None:
        super().__init__(scene)
        self._scene, self._paint = scene, paint
        self.setAccessibleName(spoken)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(Canvas(painter, self._scene.unit, self._scene.presentation))
