"""BLDR's table: it joins the parts."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.judgement import Judgement, Tone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.bldr.actions import TableActions
from bldr_desktop.views.bldr.animation.sprites import SpriteLayer
from bldr_desktop.views.bldr.animation.stage import Stage
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.browser import ListBrowser
from bldr_desktop.views.bldr.card_layer import CardLayer
from bldr_desktop.views.bldr.input.card_drag import CardDragHandler
from bldr_desktop.views.bldr.input.hold_release import HoldRelease
from bldr_desktop.views.bldr.input.keyboard import KeyboardHandler
from bldr_desktop.views.bldr.panels.perk_slot import PerkSlot
from bldr_desktop.views.bldr.panels.question_panel import QuestionPanel
from bldr_desktop.views.bldr.table.backdrop import paint_scene
from bldr_desktop.views.bldr.table.card_button import CardButton
from bldr_desktop.views.bldr.table.drop_area import Focusable, TableButton
from bldr_desktop.views.bldr.table.geometry import TableGeometry
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.pull import Pull
from bldr_desktop.views.platform.keys import ENTER, plain_key
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.tab_order import tab_out_of
from bldr_desktop.views.widgets.text import announce


class BldrTable(TableView):
    def __init__(
        self, source: GameSource, presentation: Presentation, assists: bool = True, is_lesson: bool = False
    ) -> None:
        """Without `assists` it makes no move, offer or hint of its own, as a lesson or a puzzle needs."""
        super().__init__()
        self.setAccessibleName(self.tr("BLDR table"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(900, 470)
        self._source, self._presentation = source, presentation
        self._paint = paint = TablePainter(presentation)
        self.model = model = TableModel(source, presentation.preferences, assists, is_lesson, self)
        self._commands = TableActions(model, self)
        self.board = Board(model, paint, self._commands, self)
        self.sprites = SpriteLayer(paint, self)
        self.question = QuestionPanel(model, paint, self)
        self.cards = CardLayer(model, paint, self.board, self.sprites, self)
        self._drag = CardDragHandler(model, paint, self.board, self.cards, self)
        self._keyboard = KeyboardHandler(model, self.board, self.cards, self.question, self._commands)
        self._drag.followed.connect(self._point_the_way)
        self.browser = ListBrowser(model, paint, self)
        HoldRelease(model, self)
        self._backdrop: QPixmap | None = None
        self._has_opened = self._by_keyboard = False
        self.stage = Stage(model, paint, self.board, self.cards, self.sprites, self)

        model.frame_coming.connect(self._expect_frame)
        model.frame_taken.connect(self._follow_frame)
        model.changed.connect(self._refresh)
        model.noticed.connect(self._notify)
        model.said.connect(self._say)
        self.cards.added.connect(self._adopt)
        for pile in self.board.discards.values():
            pile.opened.connect(self.browser.toggle_pile)
        self._commands.log_wanted.connect(self.browser.toggle_log)
        for button in (*self.board.offers, *self.board.home.pay_buttons.values()):
            button.pointed.connect(self.cards.point_at)
        for slot in self.board.perks:
            slot.pointed.connect(self._point_at_perk)
        presentation.theme_changed.connect(self._arrange)
        # Not `event()`: under an override of that, PySide turns an exception in any handler into a crash.
        self.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def cancel_drag(self) -> None:
        self._drag.cancel_drag()
        for pull in self.findChildren(Pull):
            pull.cancel()

    def seat_rect(self, seat: int) -> QRect:
        panel = self.board.panel_of(seat)
        return self.board.on_table(panel, panel.portrait_rect()).toRect()

    def show_expression(self, seat: int, expression: Expression) -> None:
        for panel in self.board.seats:
            panel.expressions[seat] = expression
            panel.refresh()

    def commands(self) -> list[QAction]:
        return self._commands.all

    def showEvent(self, event: QShowEvent) -> None:
        if self._has_opened:
            return
        self._has_opened = True
        self._arrange(with_cards=False)
        self.stage.open()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.cancel_drag()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._has_opened:
            self.cancel_drag()
            self.stage.finish()
            self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.cancel_drag()
        elif event.type() == QEvent.Type.ApplicationFontChange:
            self._arrange()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatio()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            with QPainter(self._backdrop) as painter:
                paint_scene(painter, QRectF(self.rect()), self._paint)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._by_keyboard = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The table itself shows no focus, so there is nothing to repaint."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.model.deselect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._back_out()
        elif self.hasFocus() and self.question.question and event.key() in (*ENTER, Qt.Key.Key_Space):
            self.question.keyPressEvent(event)
        elif self.browser.overlay is not None and plain_key(event) != Qt.Key.Key_L:
            event.ignore()
        elif self.cards.carried or not self._keyboard.press(event):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        focus = QApplication.focusWidget()
        if focus is not None and not (focus.isVisible() and focus.isEnabled()):
            # Qt also asks when the focused button goes away; `_keep_focus` then finds a better place.
            self.setFocus()
        elif self.browser.overlay is not None:
            self.browser.overlay.swap_focus()
        elif not self._keyboard.tab(next, wrap=False):
            # On to whatever shares the window, such as the replay's controls, or else round again.
            return tab_out_of(self, next) or self._keyboard.tab(next)
        return True

    def _back_out(self) -> None:
        if self.browser.overlay is not None:
            self.browser.close()
        elif not self.cards.carried:
            card_handling.back_out(self.model)
        self.cancel_drag()

    def _arrange(self, *_: object, with_cards: bool = True) -> None:
        if not self._has_opened:
            return
        self._paint.fit(TableGeometry.fitting(self.size(), len(self.board.rivals)))
        self._backdrop = None
        self.sprites.setGeometry(self.rect())
        self.board.arrange()
        self._refresh_parts()
        if with_cards:
            self.cards.refresh(at_once=True)
            self._drag.show_targets()
        self.update()

    def _refresh_parts(self) -> None:
        self._commands.refresh()
        self.board.refresh()
        before = self.question.state()
        self.question.refresh()
        if self.question.question is not None and self.question.state() != before:
            self.browser.close()
            # Not on a button: a key still held from the last turn must not show the next hand.
            (self.question if self._by_keyboard else self).setFocus()
            self._say(self.question.accessibleName())
        self.browser.refresh()

    def _refresh(self) -> None:
        if self._has_opened:
            self._refresh_parts()
            self.cards.refresh()
            self._drag.show_targets()
            self._keep_focus()

    def _expect_frame(self, frame: Frame) -> None:
        self._drag.follow_model()
        if self.model.is_decision or not frame.events or not self.model.is_on(Assist.QUICK_BOTS):
            self.board.prompt.clear_notice()

    def _follow_frame(self, frame: Frame) -> None:
        self._drag.follow_model()
        if not frame.events:
            self.cancel_drag()
        if self.model.is_deciding:
            self.board.prompt.clear_answer()
        self._refresh()

    def _point_the_way(self) -> None:
        """A lesson, a hint and a lot of help also draw the drag that they advise."""
        model, line = self.model, None
        is_wanted = model.advice is not None or model.help is Help.LOT
        is_free = is_wanted and not (self.cards.carried or self.browser.overlay) and model.is_deciding
        if (
            is_free
            and not model.question
            and (move := model.guidance.advised_move)
            and (end := self.board.place_of(move))
        ):
            poses = [self.cards.buttons[held].goal for held in self.cards.lit() if held in self.cards.buttons]
            if poses and not model.arrangement.has_laid_out:
                middle = sum(pose.x for pose in poses) / len(poses)
                line = QLineF(QPointF(middle, poses[0].y - poses[0].height / 2), end)
                line.setLength(line.length() - self._paint.px(22))
        self.board.arrow.point(line)

    def _notify(self, judgement: Judgement) -> None:
        self.board.prompt.show_notice(judgement)
        if judgement.tone is Tone.WRONG:
            self._presentation.sounds.play(Sound.REFUSE)
        self._say(str(judgement))

    def _say(self, text: str) -> None:
        announce(self, text)

    def _adopt(self, button: CardButton) -> None:
        button.installEventFilter(self._drag)
        button.clicked.connect(self._toggle_sender)
        button.sent.connect(self._send_sender)

    def _toggle_sender(self) -> None:
        if isinstance(button := self.sender(), CardButton):
            card_handling.toggle(self.model, button.held)

    def _send_sender(self) -> None:
        if isinstance(button := self.sender(), CardButton):
            card_handling.send(self.model, button.held)

    def _point_at_perk(self, slot: PerkSlot | None) -> None:
        """The prompt says what it does, and the cards that it would take light up."""
        self.board.prompt.explain(slot.accessibleDescription() if slot else "")
        taken = slot.cards if slot else ()
        self.cards.point_at(
            tuple(held.card for held in self.model.arrangement.everything if held.card in taken)
        )

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, Focusable | TableButton) and self.isAncestorOf(new):
            self._by_keyboard = True
        if self._has_opened:
            self.board.prompt.explain(
                new.accessibleDescription() if isinstance(new, CardButton | PerkSlot) else ""
            )

    def _keep_focus(self) -> None:
        """When the focused card is played, a keyboard player carries on from the hand."""
        if self._by_keyboard and self.hasFocus():
            self._keyboard.tab(forward=True)
