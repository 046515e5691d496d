"""What to do next, and the buttons of a turn."""

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.drops import Drop
from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.moves import Buy, End
from bldr_desktop.views.bldr.actions import TableActions
from bldr_desktop.views.bldr.table.buttons import GlassButton
from bldr_desktop.views.bldr.table.drop_area import DropArea, TableButton
from bldr_desktop.views.bldr.table.painter import LEFT, TablePainter
from bldr_desktop.views.style.theme import NOTICE_MS


class PromptBar(DropArea):
    shows_marks = True

    def __init__(
        self, model: TableModel, paint: TablePainter, commands: TableActions, parent: QWidget
    ) -> None:
        super().__init__(model, paint, parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._commands = commands
        self._notice: Judgement | None = None
        self._advice = model.advice
        self._aside = ""
        self._next_step = Judgement(Tone.PLAIN, "")
        self._buttons_width = 0
        self._notice_timer = QTimer(self, singleShot=True, interval=NOTICE_MS)
        self._notice_timer.timeout.connect(self.clear_notice)
        self._actions: dict[TableButton, QAction] = {}
        self.accept = self._button(commands.accept, primary=True)
        self.draw = self._button(commands.draw, primary=True)
        self.hold = self._button(commands.hold)
        self.hold.is_shy = True  # it takes the place of Skip ahead, which may be about to be clicked
        self.skip = self._button(commands.skip)
        self.skip.setText(self.tr("Skip ahead"))
        self.stop = GlassButton(paint, self, self.tr("Stop holding"))
        self.stop.clicked.connect(model.stop_holding)
        self.end = self._button(commands.end, primary=True)
        self.hint = self._icon_button(commands.hint, "hint")
        self.tracker = self._icon_button(commands.tracker, "tracker")
        self.tracker.setCheckable(True)
        self.sort = self._icon_button(commands.sort, "sort")
        self.log = self._icon_button(commands.log, "log")
        self._icons = [self.hint, self.tracker, self.sort, self.log]

    @property
    def buttons(self) -> list[QPushButton]:
        return [self.accept, self.draw, self.hold, self.skip, self.stop, self.end, *self._icons]

    @property
    def message(self) -> Judgement:
        """What hovering cards would do, or why something was refused, or else the next step."""
        model, notice = self.model, self._notice
        if self.preview is not None and self.preview.judgement.text:
            return self.preview.judgement
        if notice is None:
            return self._next_step
        if model.advice is not None and model.advice.text not in notice.text:
            return Judgement(notice.tone, notice.text, model.advice.text)
        return notice

    def replace_hint(self, action: QAction, icon: str) -> None:
        """The tutorial needs no hints, and uses the button to leave."""
        self.hint.clicked.disconnect()
        self.hint.picture = icon
        self._bind(self.hint, action)

    def show_notice(self, notice: Judgement) -> None:
        self._notice = notice
        self._notice_timer.start()
        self.refresh()

    def clear_notice(self) -> None:
        self._notice = None
        self._notice_timer.stop()
        self.refresh()

    def clear_answer(self) -> None:
        """Drop the answer to an earlier click, such as "Wait for your turn". A warning stays."""
        if self._notice is not None and self._notice.tone is not Tone.WARNING:
            self.clear_notice()

    def explain(self, aside: str) -> None:
        self._aside = aside
        self.refresh()

    def choose(self) -> None:
        self.model.said.emit(str(self.message))
        self.clear_notice()

    def state(self) -> object:
        return self.message, self._buttons_width

    def mark(self, invites: bool, preview: Drop | None) -> None:
        if preview != self.preview:
            super().mark(invites, preview)
            self.describe(str(self.message))

    def paint_ring(self, painter: QPainter) -> None:
        """No ring: it describes drops but accepts none."""

    def refresh(self) -> None:
        model, px = self.model, self.paint.px
        if model.advice is not self._advice:
            self._advice, self._notice = model.advice, self._notice if model.advice is None else None
        self._next_step = Judgement(
            Tone.PLAIN, model.guidance.prompt, model.guidance.prompt_detail or self._aside
        )
        for button, action in self._actions.items():
            button.setEnabled(action.isEnabled())
        for button in (self.accept, self.draw):
            self._label(button)
            button.setText(self._actions[button].text())
        self.tracker.setChecked(self._commands.tracker.isChecked())
        # A turn that passes by itself would make the button blink.
        self.end.setEnabled(model.may_play)
        can_buy = any(isinstance(move, Buy) for move in model.view.legal_moves)
        is_idle = not any(model.guidance.laid_out) and not can_buy
        advised = model.guidance.advised_move
        ending_is_next = is_idle if model.advice is None and advised is None else advised == End()
        self.end.set_primary(model.may(End()) and ending_is_next and not self.accept.isEnabled())
        has_hint = model.assists or self._actions[self.hint] is not self._commands.hint
        left_out = {self.hint: not has_hint, self.tracker: not model.offers_tracker}
        icons = [icon for icon in self._icons if not left_out.get(icon)]
        shown = [self.end, self._second_button(), *icons] if model.source.is_live else [self.log]
        left = self.width() - px(1)
        for button in shown:
            width = px(28 if button in icons else 92 if button is self.end else 84)
            height = px(28 if isinstance(button, GlassButton) else 34)
            left -= width + px(3)
            self.paint.place_button(button, QRect(left, (self.height() - height) // 2, width, height))
        for each in self.buttons:
            each.setVisible(each in shown)
        self._buttons_width = self.width() - left
        self.describe(str(self.message))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, message = self.paint, self.paint.px, self.message
        theme, plain, colour = paint.on_glass, message.tone is Tone.PLAIN, paint.tone_colour(message.tone)
        paint.glass(painter, rect, None if plain else colour, 2)
        side = rect.height() - px(6)
        if plain:
            paint.art.draw(painter, "scene/foreman", QRectF(px(4), px(3), side, side))
        else:
            paint.tone_icon(painter, QRectF(px(12), px(11), side - px(16), side - px(16)), message.tone)
        area = rect.adjusted(side + px(9), px(3), -self._buttons_width - px(5), -px(2))
        if message.detail:
            share = max(0.4, min(0.62, len(message.text) / len(str(message))))
            upper = QRectF(area.left(), area.top(), area.width(), area.height() * share)
            area.setTop(upper.bottom() - px(2))
            paint.text(painter, upper, message.text, colour, 1, True, LEFT)
            paint.text(painter, area, message.detail, theme.muted if plain else colour, 0.95, align=LEFT)
        else:
            paint.text(painter, area, message.text, colour, 1.1, True, LEFT)

    def _second_button(self) -> TableButton:
        """The one beside End turn."""
        if self.model.autopilot.is_holding:
            return self.stop
        usable = (each for each in (self.accept, self.draw, self.skip) if each.isEnabled())
        idle = self.skip if self.model.is_on(Assist.AUTO_DRAW) else self.draw
        return next(usable, self.hold if self.model.is_on(Assist.HOLD) else idle)

    def _button(self, action: QAction, primary: bool = False) -> TableButton:
        button = (
            TableButton(self, action.text(), True)
            if primary
            else GlassButton(self.paint, self, action.text())
        )
        self._bind(button, action)
        return button

    def _icon_button(self, action: QAction, picture: str) -> GlassButton:
        button = GlassButton(self.paint, self, picture=picture)
        self._bind(button, action)
        return button

    def _bind(self, button: TableButton, action: QAction) -> None:
        self._actions[button] = action
        self._label(button)
        button.clicked.connect(action.trigger)

    def _label(self, button: TableButton) -> None:
        action = self._actions[button]
        key = action.shortcut().toString()
        button.setAccessibleName(action.text())
        button.setToolTip(f"{action.toolTip()} ({key})" if key else action.toolTip())
