"""The layout that the game and practice share: the card on the left, the blocks, and a column of buttons."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.model.block_rush import words
from bldr_desktop.views.block_rush.art.backdrop import paint_backdrop
from bldr_desktop.views.block_rush.art.drawing import painting
from bldr_desktop.views.block_rush.art.view_transform import ViewTransform
from bldr_desktop.views.block_rush.table.build_area import BuildArea
from bldr_desktop.views.block_rush.table.card_stand import CardStand
from bldr_desktop.views.block_rush.table.signboard import Signboard
from bldr_desktop.views.block_rush.table.timer_dial import TimerDial
from bldr_desktop.views.platform.keys import plain_key
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP, NOTICE_MS
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip

_CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class TableLayout(QWidget):
    attention_lost = Signal()
    """The window lost the focus, or the table went out of sight."""

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        """Fills `parent`."""
        super().__init__()
        self._presentation = presentation
        self._backdrop: tuple[object, QPixmap] | None = None
        self._text_size = 0
        self.prompt_lines = 2
        self._said = ""
        self._objection = QTimer(self, singleShot=True, interval=NOTICE_MS)
        self._objection.timeout.connect(self._restore_prompt)
        self._icons: dict[QPushButton, str] = {}
        self.buttons: dict[QAction, QPushButton] = {}
        self.stand, self.dial, self.area = CardStand(presentation), TimerDial(), BuildArea(presentation)
        self.sign = Signboard()
        self.sign.setParent(self.area)
        self.prompt = plain_label(role="heading", wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.gauges, self.prompt_row = QHBoxLayout(), QHBoxLayout()
        self.side, self.tools = QVBoxLayout(), QVBoxLayout()
        self._lay_out()
        QVBoxLayout(parent).addWidget(self)
        if around := parent.layout():
            around.setContentsMargins(0, 0, 0, 0)
        parent.setFocusProxy(self.area)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.area.installEventFilter(self)
        presentation.theme_changed.connect(self._follow_theme)
        self.turn = self.command(self.tr("Turn block"), "R", self._turn, "rotate")
        self.clear = self.command(self.tr("Clear table"), "C", self._clear, "trash")
        self.describe = self.command(self.tr("Describe the card"), "D", self._describe)

    def _lay_out(self) -> None:
        self.gauges.addWidget(self.dial, 3)
        left = QVBoxLayout()
        left.addWidget(self.stand, 5)
        left.addLayout(self.gauges, 2)
        right = QVBoxLayout()
        right.addLayout(self.side)
        right.addStretch()
        right.addLayout(self.tools)
        self.side.setSpacing(GAP // 2)
        self.tools.setSpacing(GAP // 2)
        top = QHBoxLayout()
        top.setSpacing(GAP // 2)
        top.addLayout(left, 24)
        top.addWidget(self.area, 56)
        top.addLayout(right, 20)
        for column in (left, right):
            column.setContentsMargins(0, GAP, 0, GAP + 2)
        self.prompt_bar = QFrame()
        self.prompt_bar.setProperty("role", "panel")
        self.prompt_bar.setLayout(self.prompt_row)
        self.prompt_row.setContentsMargins(GAP, 0, GAP, 0)
        self.prompt_row.setSpacing(2 * GAP)
        self.prompt_row.addWidget(self.prompt, 1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(GAP, 0, GAP, GAP - 2)
        whole.setSpacing(GAP // 2)
        whole.addLayout(top, 1)
        whole.addWidget(self.prompt_bar)

    def command(self, text: str, key: str, slot: Callable[[], None], icon: str | None = None) -> QAction:
        """An action with its key and, if it has an icon, a button in the right column."""
        action = QAction(text, self, shortcut=QKeySequence(key), autoRepeat=False)
        action.triggered.connect(slot)
        self.addAction(action)
        if icon:
            button = self.buttons[action] = QPushButton()
            # A click must leave the keys with the build area.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(action.trigger)
            self.tools.addWidget(button)
            self._label(button, text, key, icon)
        return action

    def rename(self, action: QAction, text: str, icon: str) -> None:
        if text != action.text():
            action.setText(text)
            self._label(self.buttons[action], text, action.shortcut().toString(), icon)

    def _label(self, button: QPushButton, text: str, key: str, icon: str) -> None:
        button.setText(text)
        button.setToolTip(tooltip(f"{text} ({key})"))
        self._icons[button] = icon
        self._follow_theme()

    def set_available(self, action: QAction, enabled: bool, visible: bool = True) -> None:
        action.setEnabled(enabled and visible)
        if button := self.buttons.get(action):
            if button.hasFocus() and not action.isEnabled():
                self.area.setFocus()
            button.setEnabled(enabled)
            button.setVisible(visible)

    def say(self, text: str) -> None:
        if text != self._said:
            self._said = text
            self._restore_prompt()
            announce(self.prompt, text)

    def object_to(self, reason: str) -> None:
        """Say for a moment why a command did nothing."""
        self.prompt.setText(reason)
        announce(self.prompt, reason)
        self._objection.start()

    def _restore_prompt(self) -> None:
        self._objection.stop()
        self.prompt.setText(self._said)

    def show_sign(self, heading: str, detail: str = "", button: str = "", die: bool = False) -> None:
        had_button = self.sign.button.isVisibleTo(self)
        if not button:
            self._give_keys_to_area()
        self.sign.show_text(heading, detail, button, die)
        self._place_sign()
        if button and not had_button:
            self.area.setFocusProxy(self.sign.button)
            self.sign.button.setFocus()

    def hide_sign(self) -> None:
        self._give_keys_to_area()
        self.sign.hide()

    def _give_keys_to_area(self) -> None:
        if self.sign.button.isVisibleTo(self):
            self.area.setFocusProxy(None)  # type: ignore[arg-type]
            self.area.setFocus()

    def _turn(self) -> None:
        if not self.area.turn_block():
            self.object_to(self.tr("Pick up a block first, then turn it."))

    def _clear(self) -> None:
        if self.area.controls and self.area.controls.build.scene().places:
            self.area.controls.build.clear()
        else:
            self.object_to(self.tr("The table is already clear."))

    def _describe(self) -> None:
        if self.stand.card:
            announce(self.stand, words.card_plan(self.stand.card))

    def _follow_theme(self) -> None:
        for button, icon in self._icons.items():
            theme = self._presentation.theme
            ink = theme.on_accent if button.property("role") == "primary" else theme.text
            button.setIcon(self._presentation.art.icon(icon, ink))
        self.update()

    def _place_sign(self) -> None:
        transform = self.area.transform
        width = min(self.area.width(), max(round(transform.unit * 11.5), self.fontMetrics().height() * 22))
        self.sign.scale_to(transform.unit)
        height = max(self.sign.heightForWidth(width), self.sign.minimumSizeHint().height())
        middle = transform.point(0, 5.4).toPoint()
        self.sign.setGeometry(middle.x() - width // 2, max(0, middle.y() - height // 2), width, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt matches a shortcut by its letter, which a layout such as Russian never types."""
        pressed = QKeySequence(plain_key(event))
        action = next((action for action in self.actions() if action.shortcut() == pressed), None)
        if action and action.isEnabled() and not event.modifiers() & _CHORD and not event.isAutoRepeat():
            action.trigger()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Text grows with a large window, and is never smaller than the system's."""
        size = max(self.fontInfo().pixelSize(), round(min(self.width() / 100, self.height() / 54)))
        if size == self._text_size:
            return
        self._text_size = size
        self.prompt_bar.setStyleSheet(
            f'QLabel {{ font-size: {size}px }} QLabel[role="heading"] {{ font-size: {round(size * 1.2)}px }}'
        )
        self.prompt_bar.setFixedHeight(round(size * (1.5 * self.prompt_lines + 0.4)))
        for button in self.buttons.values():
            button.setStyleSheet(f"font-size: {size}px; padding: {size // 3}px")
            button.setIconSize(QSize(size, size) * 1.3)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.LayoutRequest):
            self._place_sign()
            self.update()
        elif event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.attention_lost.emit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        transform, ratio = ViewTransform.fitting(QRectF(self.area.geometry())), self.devicePixelRatio()
        theme = self._presentation.theme
        key = (self.size(), transform, ratio, theme)
        if self._backdrop is None or self._backdrop[0] != key:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            with painting(picture) as painter:
                paint_backdrop(painter, QRectF(self.rect()), transform, theme, self._presentation.art)
            self._backdrop = (key, picture)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])
