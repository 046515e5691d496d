"""The menu bar, and the buttons at its end for those who play by mouse or touch."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from bldr_desktop import APP_TITLE
from bldr_desktop.model.words.games import game_name
from bldr_desktop.model.words.settings import pace_names
from bldr_desktop.registry import GAMES
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.window.main_window import MainWindow
from bldr_desktop.views.window.navigator import Navigator
from bldr_desktop.views.window.quick_bar import QuickBar

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Menus(QObject):
    def __init__(self, window: MainWindow, navigator: Navigator, services: Services) -> None:
        super().__init__(window)
        self._window = window
        self._navigator = navigator
        self._services = services
        self._preferences = services.presentation.preferences
        self._menus: list[QMenu] = []
        self._commands: list[QAction] = []
        self.actions: dict[str, QAction] = {}
        self.quick_bar = QuickBar(window, services.presentation)
        self.rebuild()
        window.screen_changed.connect(self._refresh)
        self._preferences.changed.connect(self._refresh)

    def rebuild(self) -> None:
        self._window.menuBar().clear()
        while self._menus:
            self._menus.pop().deleteLater()
        self._commands = []
        self._build_game_menu(self._menu(self.tr("&Game")))
        self._move_menu = self._menu(self.tr("&Move"))
        self._build_move_menu(self._move_menu)
        self._build_options_menu(self._menu(self.tr("&Options")))
        self._build_help_menu(self._menu(self.tr("&Help")))
        labels = {
            "undo": ("undo", self.tr("Undo")),
            "redo": ("redo", self.tr("Redo")),
            "rules": ("book", self.tr("Rules")),
            "home": ("home", self.tr("Home")),
        }
        self.quick_bar.set_buttons([(self.actions[name], *label) for name, label in labels.items()])
        self._refresh()

    def _build_game_menu(self, menu: QMenu) -> None:
        go = self._navigator
        for key in GAMES:
            text = self.tr("New {game} game…").format(game=game_name(key))
            self._add(menu, f"new {key}", text, partial(go.new_game, key))
        self._add(menu, "together", self.tr("&Play together…"), go.play_together)
        menu.addSeparator()
        self._add(menu, "library", self.tr("Saved &games"), go.library, "Ctrl+L")
        self._add(menu, "open", self.tr("&Open a saved game file…"), go.choose_save, _Key.Open)
        self._add(menu, "statistics", self.tr("S&tatistics"), go.statistics)
        self._extras = menu.addMenu(self.tr("&Make your own"))
        self._extras.aboutToShow.connect(self._list_extra_screens)
        self._add(menu, "back up", self.tr("&Back up…"), partial(self._use_backup, restores=False))
        self._add(
            menu, "restore", self.tr("Restore from a b&ackup…"), partial(self._use_backup, restores=True)
        )
        menu.addSeparator()
        self._add(menu, "seats", self.tr("&Seats…"), go.seats)
        self._add(menu, "replay", self.tr("&Replay so far"), go.replay_so_far, "Ctrl+R")
        self._add(menu, "resign", self.tr("R&esign…"), self._resign)
        menu.addSeparator()
        self._add(menu, "home", self.tr("&Home"), go.home, "Ctrl+Shift+H")
        self._add(
            menu, "quit", self.tr("&Quit"), self._window.close, _Key.Quit, "Ctrl+Q", role=_Role.QuitRole
        )

    def _use_backup(self, restores: bool) -> None:
        from bldr_desktop.views.dialogs import backups

        if not restores:
            backups.back_up(self._window, self._services)
        elif source := backups.ask_what_to_restore(self._window):
            self._navigator.home()  # The backup may hold more moves of the game that is in play.
            if len(self._window.screens) == 1:
                backups.restore(self._window, self._services, source)

    def _build_move_menu(self, menu: QMenu) -> None:
        self._add(menu, "undo", self.tr("&Undo"), self._undo, _Key.Undo)
        self._add(menu, "redo", self.tr("&Redo"), self._redo, _Key.Redo, "Ctrl+Shift+Z")
        menu.addSeparator()

    def _build_options_menu(self, menu: QMenu) -> None:
        paces = menu.addMenu(self.tr("&Bot pace"))
        group = QActionGroup(paces)
        for pace, name in pace_names().items():
            action = self._add(paces, f"pace {pace}", name, partial(self._preferences.change, bot_pace=pace))
            action.setCheckable(True)
            group.addAction(action)
        # On macOS the system minimises with Command-M.
        mute_key = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"
        self._add(menu, "mute", self.tr("&Mute"), self._toggle_mute, mute_key).setCheckable(True)
        full = self.tr("&Full screen")
        self._add(menu, "full screen", full, self._toggle_full_screen, _Key.FullScreen, "F11").setCheckable(
            True
        )
        menu.addSeparator()
        settings, role = self._navigator.settings, _Role.PreferencesRole
        self._add(menu, "settings", self.tr("&Settings…"), settings, "Ctrl+,", role=role)

    def _build_help_menu(self, menu: QMenu) -> None:
        go = self._navigator
        # Not the standard help key: on macOS that is Command-?, which opens the system's Help menu.
        self._add(menu, "rules", self.tr("&Rules"), go.rules, "F1")
        self._add(menu, "keys", self.tr("&Keys"), self._show_keys, "Ctrl+K", "Ctrl+/")
        for key in GAMES:
            text = self.tr("{game} tutorial").format(game=game_name(key))
            self._add(menu, f"tutorial {key}", text, partial(go.tutorial, key))
        menu.addSeparator()
        self._add(
            menu, "about", self.tr("&About {app}").format(app=APP_TITLE), go.about, role=_Role.AboutRole
        )

    def _menu(self, title: str) -> QMenu:
        menu = self._window.menuBar().addMenu(title)
        menu.aboutToShow.connect(self._cancel_drag)
        self._menus.append(menu)
        return menu

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[], object],
        *keys: QKeySequence.StandardKey | str,
        role: QAction.MenuRole = _Role.NoRole,
    ) -> QAction:
        action = self.actions[name] = menu.addAction(text)
        # Without a role macOS would guess one from the words, and in any language.
        action.setMenuRole(role)
        action.setShortcuts(_sequences(keys))
        action.setAutoRepeat(name in ("undo", "redo"))
        action.triggered.connect(lambda: act())
        return action

    def _refresh(self) -> None:
        top, screen, settings = self._window.top, self._navigator.game_screen, self._preferences.current
        session = screen.session if screen else None
        actions = self.actions
        actions["undo"].setEnabled(session is not None and session.can_undo)
        actions["redo"].setEnabled(session is not None and session.can_redo)
        actions["replay"].setEnabled(session is not None and bool(session.match.moves))
        actions["seats"].setEnabled(session is not None and any(p.bot is None for p in session.players))
        actions["resign"].setEnabled(session is not None and session.resigning_seat is not None)
        actions["mute"].setChecked(settings.muted)
        actions["full screen"].setChecked(self._window.isFullScreen())
        actions[f"pace {settings.bot_pace}"].setChecked(True)
        for key in GAMES:
            actions[f"new {key}"].setShortcuts(_sequences([_Key.New] * (key == self._navigator.game_key)))
        at_table = top is not None and top.shows_table
        shown = ["undo", "redo"] * (session is not None) + ["rules", "home"] * at_table
        self.quick_bar.show_only([actions[name] for name in shown])
        self._show_commands(top.commands() if top else [])

    def _show_commands(self, commands: list[QAction]) -> None:
        if commands != self._commands:
            for action in self._move_menu.actions():
                if action in self._commands:
                    self._move_menu.removeAction(action)
            self._commands = list(commands)
            self._move_menu.addActions(commands)

    def _list_extra_screens(self) -> None:
        """Only when asked for, since it loads every game's interface."""
        self._extras.clear()
        for title, make in (extra for key in GAMES for extra in ui_of(key).extra_screens()):
            action = self._extras.addAction(title)
            action.triggered.connect(lambda _=False, make=make: self._navigator.visit(make(self._services)))

    def _resign(self) -> None:
        if (screen := self._navigator.game_screen) is not None:
            screen.resign()

    def _cancel_drag(self) -> None:
        if self._window.top is not None:
            self._window.top.cancel_drag()

    def _undo(self) -> None:
        if (screen := self._navigator.game_screen) is not None:
            screen.undo()

    def _redo(self) -> None:
        if (screen := self._navigator.game_screen) is not None:
            screen.redo()

    def _toggle_mute(self) -> None:
        self._preferences.change(muted=not self._preferences.current.muted)

    def _toggle_full_screen(self) -> None:
        self._window.set_full_screen(not self._window.isFullScreen())

    def _show_keys(self) -> None:
        from bldr_desktop.views.dialogs.keys import KeysDialog

        KeysDialog(self._window, self._navigator.game_key, list(self.actions.values())).open()


def _sequences(keys: Sequence[QKeySequence.StandardKey | str]) -> list[QKeySequence]:
    """The system's own keys first. A key listed twice would be ambiguous, and do nothing."""
    found: dict[str, QKeySequence] = {}
    for key in keys:
        for sequence in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
            found.setdefault(sequence.toString(), sequence)
    return list(found.values())
