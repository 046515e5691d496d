"""A scene's painted buttons, and the card that explains the one under the pointer or in focus."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from bldr_desktop.career.season.plan import Plan
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.model.bldr.season.words import perk_kind
from bldr_desktop.rules.bldr.perks import Perk
from bldr_desktop.views.bldr.season.canvas import LEFT, TOP_LEFT, Canvas, inset, sized_font, wrapped_size
from bldr_desktop.views.bldr.season.scene import Scene
from bldr_desktop.views.platform.keys import ENTER

_CARD_WIDTH = 280
_TEXT_SIZE = 14
_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Info(NamedTuple):
    title: str
    kind: str
    text: str


def perk_info(perk: Perk, plan: Plan, *more: str) -> Info:
    return Info(perk_name(perk), perk_kind(perk, plan), "\n\n".join(filter(None, (perk_text(perk), *more))))


class InfoCard(QWidget):
    """Unlike a tooltip it comes at once, and for the keyboard too."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scene, self.info = scene, Info("", "", "")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def explain(self, info: Info, token: QWidget) -> None:
        """Above the token, or below it where there is no room."""
        self.info, unit, beside = info, self._scene.unit, token.geometry()
        font = sized_font(self.font().family(), _TEXT_SIZE * unit)
        text_height = wrapped_size(font, info.text, round((_CARD_WIDTH - 28) * unit)).height()
        self.resize(round(_CARD_WIDTH * unit), text_height + round(72 * unit))
        left = max(0, min(beside.center().x() - self.width() // 2, self._scene.width() - self.width()))
        above = beside.top() - self.height()
        self.move(QPoint(left, above if above >= 0 else beside.bottom()))
        self.raise_()
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter, self._scene.unit, self._scene.presentation)
            height, width, theme = self.height() / canvas.unit, _CARD_WIDTH - 28, canvas.theme
            canvas.card((0, 0, _CARD_WIDTH, height), theme.highlight, 48)
            canvas.text(self.info.title, (14, 5, width, 24), 17, theme.on_highlight, True, LEFT)
            canvas.text(self.info.kind, (14, 27, width, 18), 12, theme.on_highlight, align=LEFT)
            canvas.text(self.info.text, (14, 55, width, height - 66), _TEXT_SIZE, align=TOP_LEFT)


class PaintedButton(QAbstractButton):
    """Painted by a function, which is given the button too. Enter presses it, unless it is checked."""

    def __init__(self, scene: Scene, paint: Callable[[Canvas, "PaintedButton"], None]) -> None:
        super().__init__(scene)
        self._scene, self._paint = scene, paint
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not self.isChecked():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter, self._scene.unit, self._scene.presentation)
            self._paint(canvas, self)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                canvas.focus_ring((0, 0, self.width() / canvas.unit, self.height() / canvas.unit))


class Token(PaintedButton):
    """A small picture that explains itself."""

    def __init__(self, scene: Scene, paint: Callable[[Canvas, PaintedButton], None], info: Info) -> None:
        super().__init__(scene, paint)
        self._card = scene.findChild(InfoCard) or InfoCard(scene)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.set_info(info)

    def set_info(self, info: Info) -> None:
        self.info = info
        self.setAccessibleName(info.title)
        self.setAccessibleDescription(f"{info.kind}. {info.text}")
        self.update()

    def hide_info(self) -> None:
        if self._card.info is self.info:
            self._card.hide()

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.isEnabled():
            self._card.explain(self.info, self)

    def leaveEvent(self, event: QEvent) -> None:
        self.hide_info()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _BY_KEY:
            self._card.explain(self.info, self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.hide_info()


def perk_token(scene: Scene, perk: Perk, plan: Plan) -> Token:
    def paint(canvas: Canvas, token: PaintedButton) -> None:
        side = token.width() / canvas.unit
        canvas.perk(perk.id, inset((0, 0, side, side), 0 if token.underMouse() else 2))

    return Token(scene, paint, perk_info(perk, plan))
