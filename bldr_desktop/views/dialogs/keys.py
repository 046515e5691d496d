"""The list of keys."""

import html
import re
from collections.abc import Iterable, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from bldr_desktop.registry import GAMES
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.game_ui import ui_of

# Japanese and Chinese menus give the letter in brackets after the word.
_MNEMONIC = re.compile(r"\(&\w\)|&|…")


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, game: str, actions: Sequence[QAction]) -> None:
        super().__init__(parent)
        self.add_title(self.tr("Keys"))
        self.tabs = QTabWidget()
        self.column.addWidget(self.tabs)
        for key in GAMES:
            self._add_tab(ui_of(key).title(), ui_of(key).keys())
        self._add_tab(self.tr("Replay"), self._replay_keys())
        self._add_tab(self.tr("Everywhere"), [*self._basic_keys(), *_menu_keys(actions)])
        self.tabs.setCurrentIndex(list(GAMES).index(game))
        self.add_close_button()
        self.resize_in_lines(42, 34)

    def _basic_keys(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Tab, Shift+Tab"), self.tr("Go to the next or the previous control")),
            (self.tr("Space, Enter"), self.tr("Press the button")),
            (self.tr("Esc"), self.tr("Go back")),
        ]

    def _replay_keys(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Left, Right"), self.tr("One move back or on")),
            (self.tr("Page Up, Page Down"), self.tr("A tenth of the game on or back")),
            (self.tr("Home, End", "keys"), self.tr("Go to the start or the end")),
            (self.tr("Space"), self.tr("Play or pause")),
        ]

    def _add_tab(self, title: str, keys: Iterable[tuple[str, str]]) -> None:
        stripe = self.palette().alternateBase().color().name()
        rows = "".join(
            f"<tr {f'bgcolor={stripe}' if number % 2 else ''}>"
            f"<td width=34%><b>{html.escape(key)}</b></td><td>{html.escape(effect)}</td></tr>"
            for number, (key, effect) in enumerate(keys)
        )
        page = QTextBrowser()
        page.setAccessibleName(title)
        page.setHtml(f"<table width=100% cellspacing=0 cellpadding=5>{rows}</table>")
        self.tabs.addTab(page, title)


def _menu_keys(actions: Sequence[QAction]) -> list[tuple[str, str]]:
    return [
        (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), _MNEMONIC.sub("", action.text()))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
