"""One of the near seat's cards."""

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.model.bldr.groups import Growth
from bldr_desktop.views.bldr.table.drop_area import Focusable, picture_of
from bldr_desktop.views.bldr.table.geometry import INDEX_SHARE, card_size
from bldr_desktop.views.bldr.table.painter import TablePainter, faint
from bldr_desktop.views.bldr.table.placement import Placement

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
_MARGIN = 6
"""Room round the card for its shadow and rings."""


class CardButton(Focusable):
    sent = Signal()

    def __init__(self, held: HandCard, pose: Placement, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(parent)
        self.held = held
        self.goal = self.pose = self._start = pose
        self.lit = self.is_new = self.is_carried = False
        self.growth = Growth.NONE
        """What the latest draws did for its group."""
        self._paint = paint
        self._still: tuple[object, QPixmap] | None = None
        self._delay_share = 0.0
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.valueChanged.connect(self._advance)
        self.setCheckable(True)
        self.setMouseTracking(True)
        self._take(pose)

    @property
    def is_moving(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def enter(self) -> None:
        self.sent.emit()

    def nextCheckState(self) -> None:
        """The selection is the model's to change."""

    def glide(self, goal: Placement, milliseconds: int, delay: int = 0) -> None:
        if goal == self.goal and (milliseconds or not self.is_moving):
            return
        self._glide.stop()
        self._start, self.goal = self.pose, goal
        if not milliseconds:
            self._take(goal)
            return
        self._delay_share = delay / (delay + milliseconds)
        self._glide.setDuration(delay + milliseconds)
        self._glide.start()

    def follow(self, goal: Placement) -> None:
        """Keep up with a goal that moves. A glide that is under way bends towards it."""
        self.goal = goal
        if self.is_moving:
            self._advance(self._glide.currentValue())
        else:
            self._take(goal)

    def mark(self, lit: bool, is_new: bool, growth: Growth) -> None:
        if (lit, is_new, growth) != (self.lit, self.is_new, self.growth):
            self.lit, self.is_new, self.growth = lit, is_new, growth
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pose, theme = self.pose, self._paint.theme
        with QPainter(self) as painter:
            if (pose.size, pose.angle, pose.face) == (self.goal.size, self.goal.angle, 1):
                painter.drawPixmap(0, 0, self._still_picture())
                self._turn(painter)
            else:
                self._turn(painter)
                self._paint_shadow(painter)
                self._paint_bitmap(painter)
            if self.is_new and pose.face > 0 and not self.is_carried:
                self._paint_new_mark(painter)
            grown = self._paint.px(3)
            outline = pose.own_rect.adjusted(-grown, -grown, grown, grown)
            if self.isChecked() or self.lit:
                self._paint.ring(painter, outline, theme.on_table if self.isChecked() else theme.highlight)
            if self.hasFocus():
                self._paint.ring(painter, outline, theme.focus_on_table, dashed=True)

    def _paint_new_mark(self, painter: QPainter) -> None:
        """Upright under the index, where the next card of the fan does not cover it."""
        card, theme = self.pose.own_rect, self._paint.on_glass
        length, width = (
            card.height() * (0.4 if self.growth is Growth.NONE else 0.56),
            card.width() * INDEX_SHARE * 0.8,
        )
        painter.save()
        painter.translate(card.left() + width * 0.4, length / 2 - card.height() * 0.16)
        painter.rotate(-90)
        tab = QRectF(-length / 2, -width / 2, length, width)
        text = {
            Growth.NONE: self.tr("New", "a card"),
            Growth.COMPLETED: self.tr("Match!", "a card that completes a set or a run"),
            Growth.IMPROVED: self.tr("Better!", "a card that lengthens a set or a run"),
        }[self.growth]
        fill = theme.text if self.growth is Growth.NONE else theme.highlight
        self._paint.badge(painter, tab, text, fill, theme.on_highlight, 0.85)
        painter.restore()

    def _turn(self, painter: QPainter) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(QPointF(self.width() / 2, self.height() / 2) - self.pose.centre)
        painter.setTransform(self.pose.transform, combine=True)

    def _paint_shadow(self, painter: QPainter) -> None:
        px, radius = self._paint.px, self.pose.width * 0.08
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faint(self._paint.theme.shadow, 0.25))
        drop = QPointF(-px(3), px(5)) if self.is_carried else QPointF(-px(1.5), px(2))
        painter.drawRoundedRect(self.pose.own_rect.translated(drop), radius, radius)

    def _paint_bitmap(self, painter: QPainter) -> None:
        name = self.held.card if self.pose.face > 0 else f"back-{self.held.card.deck}"
        picture = self._paint.art.pixmap(
            f"cards/{name}", card_size(self._paint.px(80)), self.devicePixelRatio()
        )
        painter.drawPixmap(self.pose.own_rect, picture, QRectF(picture.rect()))

    def _still_picture(self) -> QPixmap:
        key = (self.pose.width, self.pose.height, self.pose.angle, self.devicePixelRatio(), self.is_carried)
        if self._still is None or self._still[0] != key:
            self._still = (key, picture_of(self, self._paint_still))
        return self._still[1]

    def _paint_still(self, painter: QPainter, rect: QRectF) -> None:
        """At rest it is drawn from the SVG at its very angle, since a turned bitmap blurs a little."""
        self._turn(painter)
        self._paint_shadow(painter)
        if self.is_carried:
            self._paint_bitmap(painter)
        else:
            self._paint.art.renderer(f"cards/{self.held.card}").render(painter, self.pose.own_rect)

    def _advance(self, share: float) -> None:
        moving = max(0.0, (share - self._delay_share) / (1 - self._delay_share))
        self._take(
            self.goal if share >= 1 else self._start.towards(self.goal, _EASE.valueForProgress(moving))
        )

    def _take(self, pose: Placement) -> None:
        self.pose = pose
        size = pose.bounds.size()
        half_width, half_height = (
            round(side / 2) + self._paint.px(_MARGIN) for side in (size.width(), size.height())
        )
        self.setGeometry(
            QRect(round(pose.x) - half_width, round(pose.y) - half_height, 2 * half_width, 2 * half_height)
        )
        self.update()
