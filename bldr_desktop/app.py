"""The one place where storage, models and views are wired together, in the order that start-up needs."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import chdir, closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QLocale,
    QMessageLogContext,
    QObject,
    QSize,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from bldr_desktop import APP_TITLE, __version__
from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.daily import DailyDeal
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.match.match import Match
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.seating import NewTable
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.database import Database
from bldr_desktop.storage.saves.save_file import read_save
from bldr_desktop.views.dialogs.progress import blocking_progress, postponed_by_work
from bldr_desktop.views.platform.crash import CrashHook
from bldr_desktop.views.platform.languages import Languages
from bldr_desktop.views.platform.stop_signals import StopSignals
from bldr_desktop.views.platform.typeface import use_typeface
from bldr_desktop.views.platform.window_lock import WindowLock
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.window.garbage_collection import GuiThreadCollector
from bldr_desktop.views.window.main_window import MainWindow
from bldr_desktop.views.window.menus import Menus
from bldr_desktop.views.window.navigator import Navigator

APP_ID = "bldr-desktop"
_ICON_SIZES = (32, 128)

Opening = Path | NewTable | SeasonOrder | Challenge | DailyDeal | None
"""What the command line asks to see: a save, a new game, or nothing in particular."""


class App(QObject):
    """Everything that one window needs. It shows no screen until the navigator is told which."""

    launched = Signal(object, object)
    """Another launch has handed over its working folder and its arguments."""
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
        self.window.activated.connect(self.services.profiles.reload)
        database.on_recovery = lambda: QTimer.singleShot(0, self, self._report_damage)
        self.services.languages.changed.connect(self._retranslate, Qt.ConnectionType.QueuedConnection)

    def deal(self, table: NewTable | SeasonOrder | Challenge | DailyDeal) -> None:
        if isinstance(table, SeasonOrder):
            self.navigator.season(table)
            return
        if isinstance(table, NewTable):
            players = self.services.profiles.seated(table.levels)
            match = Match.new(table.game, players, table.options, table.seed)
            self.navigator.begin(match.amended(open_hands=table.open_hands))
            return
        from bldr_desktop.views.screens.challenges.launch import open_onto

        open_onto(self.services, table)

    def come_forward(self, opening: Opening) -> None:
        """For a second launch. A new game waits for the event loop, so that dialogs have closed first."""
        if postponed_by_work(partial(self.come_forward, opening)):
            return
        if isinstance(opening, Path):
            self.window.offer_file(opening)
            return
        self.window.come_forward()
        if opening is not None:
            self.window.dismiss_dialogs()
            QTimer.singleShot(0, self, partial(self.deal, opening))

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
        from bldr_desktop.views.platform.instance_server import InstanceServer  # loads QtNetwork

        self.services.autosave.store.database.create()
        server = InstanceServer(self.folders.data, self)
        server.launched.connect(self.launched)
        server.listen()
        self.closing.connect(server.close)
        self._report_damage()
        if sys.platform == "darwin" and getattr(sys, "frozen", False):
            return  # the bundle has a sharper icon for the Dock
        icon, art = QIcon(), self.services.presentation.art
        for size in _ICON_SIZES:
            icon.addPixmap(art.pixmap("icon", QSize(size, size), 1))
        QApplication.setWindowIcon(icon)

    def _import_old_home(self, database: Database) -> None:
        from bldr_desktop.storage.old_homes import import_old_home

        with blocking_progress(None, self.tr("Bringing your games over to this version…")) as progress:
            import_old_home(database, progress)

    def _report_damage(self) -> None:
        store, record = self.services.autosave.store, None
        with suppress(SaveError):
            if record := store.database.backups.take_damaged():
                store.index.catch_up()
                self.services.profiles.reload()
        if record or self.services.presentation.preferences.damage:
            from bldr_desktop.views.dialogs import backups

            backups.tell_of_damaged_settings(self.window, self.services)
            if record:
                backups.tell_of_recovery(self.window, self.services, record)

    def _retranslate(self) -> None:
        self.window.setLocale(QLocale())  # a widget keeps the locale that it was made under
        self.window.rebuild()
        self.menus.rebuild()


def run(
    complain: Callable[[str], None],
    opening: Opening,
    arguments: Sequence[str],
    read_arguments: Callable[[list[str]], Opening],
) -> int:
    """Open the window and return when it has closed; or hand the arguments to the one that is open."""
    application = start_qt(complain)
    folders = Folders.default()
    if isinstance(opening, Path):
        _refuse_bad_save(opening, folders)
    with closing(WindowLock(folders.data)) as lock:
        if not lock.take():
            from bldr_desktop.views.platform.instance_server import hand_over

            if hand_over(folders.data, lock, arguments):
                return 0
        app = App(folders)
        app.launched.connect(partial(_follow_launch, app, read_arguments))
        with app.crash_hook, StopSignals(), closing(app):
            _show(app, opening)
            return application.exec()


def _show(app: App, opening: Opening) -> None:
    app.mute_until_first_paint()
    if opening is None or isinstance(opening, Path):
        app.navigator.home()
    else:
        app.deal(opening)
    GuiThreadCollector(app.window)
    for task in (app.crash_hook.log_native_crashes, app.finish_startup):
        app.window.once_painted(task)
    if sys.platform == "darwin":
        app.window.receive_file_events()
    app.window.show()
    if isinstance(opening, Path):
        app.window.offer_file(opening)


def _follow_launch(
    app: App, read: Callable[[list[str]], Opening], folder: Path, arguments: list[str]
) -> None:
    opening = None
    # The other launch has checked its arguments, so they fail here only if a file has just gone.
    with suppress(ValueError, OSError), chdir(folder):
        opening = read(arguments)
    app.come_forward(opening)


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
