"""The town, with a button on each lot, and the brief of the lot that was picked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bldr_desktop.career.progress import JobProgress
from bldr_desktop.model.career.city import CityPlan
from bldr_desktop.model.words.games import game_name
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.screens.challenges.job_brief import JobBrief
from bldr_desktop.views.screens.challenges.lot_button import FOOT, LotButton
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import RADIUS
from bldr_desktop.views.style.zoom import zoom_for, zoom_gaps
from bldr_desktop.views.widgets.screen import delete_later
from bldr_desktop.views.widgets.text import plain_label

_MAP_ART = {"light": "city/map", "dark": "city/map-night", "contrast": "city/map-contrast"}
_WAYS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class CityMap(QWidget):
    """Tab stops at the open jobs, and the arrow keys reach every lot."""

    job_chosen = Signal(object)

    def __init__(self, plan: CityPlan, city: Sequence[JobProgress], presentation: Presentation) -> None:
        super().__init__()
        self.brief: JobBrief | None = None
        self._size = QSize(*plan.size)
        self._presentation = presentation
        self.setAccessibleName(self.tr("Map of the city"))
        self.setAccessibleDescription(self.tr("The arrow keys go from lot to lot."))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.buttons = {
            each.job.id: LotButton(each, plan.lots[each.job.id], presentation, self) for each in city
        }
        for button in self.buttons.values():
            button.clicked.connect(partial(self._open_brief, button))
            button.installEventFilter(self)
        self._signs: dict[str, tuple[QLabel, LotButton]] = {}
        for button in self.buttons.values():
            if (game := button.progress.job.game) not in self._signs:
                self._signs[game] = plain_label(f"  {game_name(game)}  ", "badge"), button
                self._signs[game][0].setParent(self)
        self._set_tab_stops(next(iter(self.buttons.values())))
        presentation.theme_changed.connect(self.update)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, LotButton):
            self._set_tab_stops(watched)
            self._drop_brief()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way, here = _WAYS.get(event.key()), self.focusWidget()
        if way is None or not isinstance(here, LotButton):
            super().keyPressEvent(event)
            return
        costs = {}
        for button in self.buttons.values():
            step = button.geometry().center() - here.geometry().center()
            ahead, aside = QPoint.dotProduct(step, way), abs(QPoint.dotProduct(step, way.transposed()))
            if ahead > here.width() / 2:
                costs[button] = ahead + 3 * aside
        if costs:
            min(costs, key=costs.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        picture = self._picture()
        scale = picture.width() / self._size.width()
        for button in self.buttons.values():
            left, top, width, height = (units * scale for units in button.lot.rect)
            place = QRect(round(left), round(top), round(width), round(height * (1 + FOOT)))
            button.setGeometry(place.translated(picture.topLeft()))
        for sign, first_lot in self._signs.values():
            sign.adjustSize()
            sign.move(first_lot.x(), (picture.top() + first_lot.y() - sign.height()) // 2)
        if self.brief is not None:
            self.brief.place()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._close_brief()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, picture, ratio = self._presentation.theme, self._picture(), self.devicePixelRatio()
        # As a brush, since a clip would leave the round corners jagged.
        town = QBrush(self._presentation.art.pixmap(_MAP_ART[theme.name], picture.size(), ratio))
        town.setTransform(QTransform.fromTranslate(picture.left(), picture.top()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.outline), 2))
            painter.setBrush(town)
            painter.drawRoundedRect(QRectF(picture).adjusted(1, 1, -1, -1), RADIUS, RADIUS)

    def _picture(self) -> QRect:
        size = self._size.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return QRect(QPoint((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size)

    def _open_brief(self, button: LotButton) -> None:
        self._presentation.sounds.play(Sound.CLICK)
        self._drop_brief()
        brief = self.brief = JobBrief(self, button, self._presentation)
        brief.play_chosen.connect(partial(self.job_chosen.emit, button.progress.job))
        brief.closed.connect(self._close_brief)
        zoom_gaps(brief, zoom_for(self.window().size()))
        brief.show()
        brief.place()
        brief.first.setFocus()
        button.set_picked(True)

    def _close_brief(self) -> None:
        if self.brief is not None:
            self.brief.lot.setFocus()
            self._drop_brief()

    def _drop_brief(self) -> None:
        brief, self.brief = self.brief, None
        if brief is not None:
            brief.lot.set_picked(False)
            delete_later(brief)

    def _set_tab_stops(self, current: LotButton) -> None:
        for button in self.buttons.values():
            stops = button is current or (button.progress.is_open and not button.progress.is_built)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stops else Qt.FocusPolicy.ClickFocus)
