"""The one place where storage, models and views are wired together, in the order that start-up needs."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import (
    QLocale,
    QMessageLogContext,
    QObject,
    QSize,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from bldr_desktop import APP_TITLE, __version__
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.match.match import Match
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.seating import seated
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.saves.save_file import read_save
from bldr_desktop.views.platform.crash import CrashHook
from bldr_desktop.views.platform.languages import Languages
from bldr_desktop.views.platform.stop_signals import StopSignals
from bldr_desktop.views.platform.typeface import use_typeface
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.window.garbage_collection import GuiThreadCollector
from bldr_desktop.views.window.main_window import MainWindow
from bldr_desktop.views.window.menus import Menus
from bldr_desktop.views.window.navigator import Navigator

if TYPE_CHECKING:
    from bldr_desktop.career.challenge import Challenge
    from bldr_desktop.career.daily import DailyDeal

APP_ID = "bldr-desktop"
_ICON_SIZES = (32, 128)


class NewTable(NamedTuple):
    game: str
    levels: tuple[str | None, ...]
    """Each seat's bot, or `None` for a person."""
    seed: int
    options: Json
    open_hands: bool = False


class App(QObject):
    """Everything that one window needs. It shows no screen until the navigator is told which."""

    closing = Signal()

    def __init__(self, folders: Folders, runner: BotRunner | None = None) -> None:
        super().__init__()
        use_typeface()
        self.folders = folders
        autosave = Autosave(folders, self)
        database = autosave.store.database
        preferences = Preferences(folders.settings_file, autosave.retries, self)
        bests = Bests(database)
        languages, presentation = Languages(preferences, self), Presentation(preferences, bests, self)
        if database.is_blank and not folders.are_empty:
            self._import_old_home(database)
        self.services = Services(
            languages=languages,
            presentation=presentation,
            runner=runner or BotRunner(parent=self),
            autosave=autosave,
            profiles=Profiles(autosave, preferences, bests, self),
        )
        autosave.store.index.catch_up()
        self.window = MainWindow(self.services)
        self.navigator = self.services.navigation = Navigator(self.window, self.services)
        self.menus = Menus(self.window, self.navigator, self.services)
        self.crash_hook = CrashHook(folders.logs, self.services.autosave, self.window)
        self.services.languages.changed.connect(self._retranslate, Qt.ConnectionType.QueuedConnection)

    def deal(self, table: "NewTable | SeasonOrder | Challenge | DailyDeal") -> None:
        if isinstance(table, SeasonOrder):
            self.navigator.season(table)
            return
        if isinstance(table, NewTable):
            players = seated(table.levels, self.services.profiles.player)
            match = Match.new(table.game, players, table.options, table.seed)
            self.navigator.begin(match.amended(open_hands=table.open_hands))
            return
        from bldr_desktop.views.screens.challenges.launch import open_onto

        open_onto(self.services, table)

    def mute_until_first_paint(self) -> None:
        """The first sound loads the sound library, on a thread that would take time from the first paint."""
        presentation = self.services.presentation
        settings = presentation.preferences.current
        presentation.sounds.set_volume(settings.volume, muted=True)
        self.window.once_painted(lambda: presentation.sounds.set_volume(settings.volume, settings.muted))

    def close(self) -> None:
        """Save, and stop every process and thread. It asks nothing."""
        self.closing.emit()
        self.window.shut()
        self.services.autosave.close()
        with suppress(SaveError):
            self.services.autosave.store.database.back_up()
        self.services.runner.close()
        self.services.presentation.sounds.close()
        self.services.languages.close()

    def finish_startup(self) -> None:
        """What can wait until the first screen is painted."""
        from bldr_desktop.views.platform.instance_server import InstanceServer

        self.services.autosave.store.database.create()
        server = InstanceServer(self.folders.data, self)
        server.save_received.connect(self.window.offer_file)
        server.listen()
        self.closing.connect(server.close)
        self.window.activated.connect(server.listen)
        if sys.platform == "darwin" and getattr(sys, "frozen", False):
            return  # the bundle has a sharper icon for the Dock
        icon, art = QIcon(), self.services.presentation.art
        for size in _ICON_SIZES:
            icon.addPixmap(art.pixmap("icon", QSize(size, size), 1))
        QApplication.setWindowIcon(icon)

    def _import_old_home(self, database: Database) -> None:
        from bldr_desktop.storage.old_homes import import_old_home
        from bldr_desktop.views.dialogs.progress import blocking_progress

        with blocking_progress(None, self.tr("Bringing your games over to this version…")) as progress:
            import_old_home(database, progress)

    def _retranslate(self) -> None:
        self.window.setLocale(QLocale())  # a widget keeps the locale that it was made under
        self.window.rebuild()
        self.menus.rebuild()


def run(
    complain: Callable[[str], None],
    save: Path | None = None,
    table: "NewTable | SeasonOrder | Challenge | DailyDeal | None" = None,
) -> int:
    """Open the window on a save, a new table or the start screen, and return when it has closed."""
    application = start_qt(complain)
    folders = Folders.default()
    if save is not None:
        from bldr_desktop.views.platform.instance_server import send_to_running_instance

        _refuse_bad_save(save, folders)
        if send_to_running_instance(folders.data, save):
            return 0
    app = App(folders)
    with app.crash_hook, StopSignals():
        try:
            app.mute_until_first_paint()
            if table is not None:
                app.deal(table)
            else:
                app.navigator.home()
            GuiThreadCollector(app.window)
            for task in (app.crash_hook.log_native_crashes, app.finish_startup):
                app.window.once_painted(task)
            if sys.platform == "darwin":
                app.window.receive_file_events()
            app.window.show()
            if save is not None:
                app.window.offer_file(save)
            return application.exec()
        finally:
            app.close()


def start_qt(complain: Callable[[str], None]) -> QApplication:
    """Qt aborts if it cannot reach a display, so its message is caught and made into one line."""
    messages: list[str] = []

    def catch(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            complain(f"cannot open a window: {messages[0].strip()}")
            os._exit(1)

    QApplication.setApplicationName(APP_ID)
    QApplication.setApplicationDisplayName(APP_TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName(APP_ID)
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        earlier = qInstallMessageHandler(catch)
        application = QApplication([APP_ID, "-style", "fusion"])
        qInstallMessageHandler(earlier)
    # macOS would have Tab stop only at text fields and lists.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application


def _refuse_bad_save(save: Path, folders: Folders) -> None:
    """A terminal gets the fault as an error. After a double click only the window can tell of it."""
    unseen = QApplication.platformName() in ("offscreen", "minimal")
    may_have_backup = save.parent in (folders.saves, folders.damaged)
    if (unseen or sys.stderr.isatty()) and not may_have_backup:
        try:
            read_save(save)
        except SaveError as error:
            raise ValueError(f"{save}: {error}") from error
