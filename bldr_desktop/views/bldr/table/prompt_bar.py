"""What to do next, and the buttons of a turn."""

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.moves import End
from bldr_desktop.views.bldr.actions import TableActions
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter
from bldr_desktop.views.style.theme import NOTICE_MS


class PromptBar(DropArea):
    def __init__(
        self, model: TableModel, paint: TablePainter, commands: TableActions, parent: QWidget
    ) -> None:
        super().__init__(model, paint, parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._notice: Judgement | None = None
        self._aside = ""
        self._notice_timer = QTimer(self, singleShot=True, interval=NOTICE_MS)
        self._notice_timer.timeout.connect(self.clear_notice)
        self.draw = TableButton(self, commands.draw.text(), primary=True)
        self.skip = TableButton(self, self.tr("Skip ahead"))
        self.end = TableButton(self, commands.end.text(), primary=True)
        self.hint = TableButton(self)
        self.sort = TableButton(self)
        self._commands = commands
        actions = (commands.draw, commands.skip, commands.end, commands.hint, commands.sort)
        self._actions: dict[QPushButton, QAction] = {}
        self._hint_icon = "hint"
        for button, action in zip(self.buttons, actions, strict=True):
            self._bind(button, action)

    @property
    def buttons(self) -> list[QPushButton]:
        return [self.draw, self.skip, self.end, self.hint, self.sort]

    @property
    def message(self) -> Judgement:
        """What hovering cards would do, or why something was refused, or else the next step."""
        if self.preview is not None and self.preview.judgement.text:
            return self.preview.judgement
        return self._notice or Judgement(Tone.PLAIN, self.model.prompt, self._aside)

    def replace_hint(self, action: QAction, icon: str) -> None:
        """The tutorial needs no hints, and uses the button to leave."""
        self.hint.clicked.disconnect()
        self._hint_icon = icon
        self._bind(self.hint, action)

    def _bind(self, button: QPushButton, action: QAction) -> None:
        self._actions[button] = action
        key = action.shortcut().toString()
        button.setAccessibleName(action.text())
        button.setToolTip(f"{action.text()} ({key})" if key else action.text())
        button.clicked.connect(action.trigger)

    def show_notice(self, notice: Judgement) -> None:
        self._notice = notice
        self._notice_timer.start()
        self.refresh()

    def clear_notice(self) -> None:
        self._notice = None
        self._notice_timer.stop()
        self.refresh()

    def explain(self, aside: str) -> None:
        self._aside = aside
        self.refresh()

    def state(self) -> object:
        return self.message, self.model.source.is_live

    def paint_ring(self, painter: QPainter) -> None:
        """No ring: it describes drops but accepts none."""

    def refresh(self) -> None:
        px, live = self.paint.px, self.model.source.is_live
        for button, action in self._actions.items():
            button.setEnabled(action.isEnabled())
            button.setVisible(
                live and button is not (self.draw if self._commands.skip.isEnabled() else self.skip)
            )
        advice = self.model.advice
        ending_is_next = not any(self.model.laid_out) if advice is None else advice.move == End()
        self.end.set_primary(self.model.may(End()) and ending_is_next)
        top, height, right = px(8), self.height() - 2 * px(8), self.width() - px(8)
        self.paint.place_button(self.end, QRect(right - px(104), top, px(104), height))
        for button in (self.draw, self.skip):
            self.paint.place_button(button, QRect(right - px(222), top, px(112), height))
        self.paint.place_icon_button(self.hint, self._hint_icon, QRect(right - px(266), top, px(38), height))
        self.paint.place_icon_button(self.sort, "sort", QRect(right - px(308), top, px(38), height))
        self.describe(str(self.message))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, message = self.paint, self.paint.px, self.message
        plain, colour = message.tone is Tone.PLAIN, paint.tone_colour(message.tone)
        paint.plate(
            painter, rect, paint.theme.panel, paint.theme.line if plain else colour, 1.5 if plain else 3
        )
        side = rect.height() - px(6)
        if plain:
            paint.art.draw(painter, "scene/foreman", QRectF(px(5), px(3), side, side))
        else:
            paint.tone_icon(painter, QRectF(px(15), px(13), side - px(20), side - px(20)), message.tone)
        area = rect.adjusted(side + px(12), px(3), -px(322 if self.model.source.is_live else 10), -px(3))
        if message.detail:
            upper = QRectF(area.left(), area.top(), area.width(), area.height() * 0.58)
            area.setTop(upper.bottom() - px(3))
            paint.text(painter, upper, message.text, colour, 1.1, True, LEFT)
            paint.text(
                painter, area, message.detail, paint.theme.muted if plain else colour, 0.95, align=LEFT
            )
        else:
            paint.text(painter, area, message.text, colour, 1.15, True, LEFT)
