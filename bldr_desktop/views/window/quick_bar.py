"""Buttons for the commands that are wanted most, in the spare end of the menu bar."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSizePolicy, QToolBar, QToolButton, QWidget

from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.screen import delete_later
from bldr_desktop.views.widgets.text import tooltip


class QuickBar(QWidget):
    def __init__(self, window: QMainWindow, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._menu_bar = window.menuBar()
        self._shown: list[QAction] | None = None
        self._buttons: list[tuple[QToolButton, str]] = []
        self._strip: QToolBar | None = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 4, 0)
        self._row.setSpacing(2)
        self._row.addStretch()
        if window.menuBar().isNativeMenuBar():
            # The menus are outside the window, as on macOS, so the height that they would take is free.
            self._strip = QToolBar(movable=False)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            self._strip.addWidget(self)
            window.addToolBar(self._strip)
        else:
            self._menu_bar.setCornerWidget(self)
            self._menu_bar.installEventFilter(self)
        presentation.theme_changed.connect(self._tint)

    def set_buttons(self, buttons: Sequence[tuple[QAction, str, str]]) -> None:
        """Each is an action, the name of its icon, and its short label."""
        self._shown = None
        while self._buttons:
            delete_later(self._buttons.pop()[0])
        for action, icon, label in buttons:
            action.setIconText(label)
            action.setIconVisibleInMenu(False)
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(tooltip(f"{label} ({key})"))
            button = QToolButton(self)
            button.setProperty("role", "quick")
            button.setDefaultAction(action)
            button.setIconSize(QSize(1, 1) * self.fontMetrics().height())
            # The table keeps the keyboard, and each button has its own key.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._row.addWidget(button)
            self._buttons.append((button, icon))
        self._tint()

    def show_only(self, actions: Sequence[QAction]) -> None:
        if list(actions) == self._shown:
            return
        self._shown = list(actions)
        self._arrange()
        if self._strip is not None:
            self._strip.setVisible(bool(actions))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _arrange(self) -> None:
        """With large text or a long language the words give way, so that no menu is pushed out."""
        # The menu bar measures its corner only when that appears.
        self.hide()
        for style in (Qt.ToolButtonStyle.ToolButtonTextBesideIcon, Qt.ToolButtonStyle.ToolButtonIconOnly):
            for button, _ in self._buttons:
                button.setVisible(button.defaultAction() in (self._shown or ()))
                button.setToolButtonStyle(style)
            if self._strip is not None or self._menu_bar.sizeHint().width() <= self._menu_bar.width():
                break
        self.show()

    def _tint(self) -> None:
        for button, icon in self._buttons:
            button.defaultAction().setIcon(self._presentation.art.icon(icon, self._presentation.theme.text))
