"""The library of saved games."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, Signal, Slot
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QMenu, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.model.files import SaveEntry
from bldr_desktop.model.library.save_list import ENTRY_ROLE, LibraryModel, Order, Showing
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.views.screens.library.actions import LibraryActions, Outcome
from bldr_desktop.views.screens.library.grid import GameGrid
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.empty_state import EmptyState
from bldr_desktop.views.widgets.tab_order import first_focus, set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label


class LibraryScreen(QWidget):
    resume_requested = Signal(object)
    """Carries the save's `Path`, as does `replay_requested`."""
    replay_requested = Signal(object)
    new_game_requested = Signal()
    claim_requested = Signal(object)
    """Carries the `Record` of a game in which all people are guests."""

    def __init__(self, autosave: Autosave, presentation: Presentation, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._presentation = presentation
        self._undo: Callable[[], None] | None = None
        self._commands = LibraryActions(autosave, self)
        self.model = LibraryModel(autosave.store, self)
        self.search = QLineEdit(placeholderText=self.tr("Search by name or player"), clearButtonEnabled=True)
        self.showing, self.order = QComboBox(), QComboBox()
        self.import_button = Button(presentation, self.tr("Import…"), self._commands.import_games, "import")
        self.grid = GameGrid(self.model, presentation)
        self.nothing = EmptyState(presentation, self.new_game_requested.emit)
        self.notice = plain_label(wrap=True)
        self.undo_button = Button(presentation, self.tr("Undo"), self._take_back, "undo")
        self.buttons = self._make_buttons()
        self._fill_choices()
        self._lay_out()
        self._connect()
        self._say(Outcome())
        set_first_focus(self, self.grid)

    @property
    def selected(self) -> SaveEntry | None:
        entry: SaveEntry | None = self.grid.currentIndex().data(ENTRY_ROLE)
        return entry

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.model.reload(from_folder=True)
            self._say(Outcome())
            self._select(None, self.grid.currentIndex().row())
            first_focus(self).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer()

    def show_claimed(self) -> None:
        self._say(Outcome(self.tr("The game now counts for you.")))
        self._offer()

    def _make_buttons(self) -> dict[str, Button]:
        def button(
            text: str, icon: str, act: Callable[[SaveEntry], object], role: str | None = None
        ) -> Button:
            return Button(self._presentation, text, lambda: self.selected and act(self.selected), icon, role)

        commands = self._commands
        return {
            "resume": button(self.tr("Resume"), "play", self._resume, "primary"),
            "replay": button(self.tr("Replay"), "eye", self._replay, "primary"),
            "restore": button(self.tr("Restore the backup"), "undo", commands.restore_backup, "primary"),
            "undelete": button(self.tr("Put back"), "undo", commands.undelete, "primary"),
            "look_back": button(self.tr("Replay"), "eye", self._replay),
            "result": button(self.tr("Result"), "flag", self._resume),
            "claim": button(self.tr("This is me…"), "check", self._claim),
            "rename": button(self.tr("Rename…"), "pencil", commands.rename),
            "duplicate": button(self.tr("Duplicate"), "copy", commands.duplicate),
            "export": button(self.tr("Export…"), "export", commands.export),
            "delete": button(self.tr("Delete"), "trash", commands.delete),
            "dismiss": button(self.tr("Remove from the list"), "close", commands.dismiss),
            "erase": button(self.tr("Delete for good…"), "trash", commands.erase),
        }

    def _resume(self, entry: SaveEntry) -> None:
        self.resume_requested.emit(entry.path)

    def _claim(self, entry: SaveEntry) -> None:
        if entry.header:
            self.claim_requested.emit(entry.header.record)

    def _replay(self, entry: SaveEntry) -> None:
        self.replay_requested.emit(entry.path)

    def _offered(self) -> tuple[str | None, list[str]]:
        """What can be done with the selected game: the main thing, if any, and the rest."""
        entry = self.selected
        if entry is None:
            return None, []
        if self.model.showing is Showing.DELETED:
            return "undelete", ["erase"]
        if entry.is_damaged:
            return "restore" if entry.header else None, ["dismiss"]
        if entry.header is None:
            return None, ["delete"]
        filing = ["claim"] * self.model.has_only_guests(entry) + ["rename", "duplicate", "export", "delete"]
        if entry.header.standing.is_over:
            return "replay", ["result", *filing]
        return "resume", ["look_back", *filing]

    def _fill_choices(self) -> None:
        self.search.setAccessibleName(self.search.placeholderText())
        self.showing.setAccessibleName(self.tr("Show"))
        self.showing.addItem(self.tr("All games"), Showing.ALL)
        self.showing.addItem(self.tr("In progress"), Showing.IN_PROGRESS)
        self.showing.addItem(self.tr("Finished"), Showing.FINISHED)
        self.showing.addItem(self.tr("Deleted games"), Showing.DELETED)
        self.order.setAccessibleName(self.tr("Order"))
        self.order.addItem(self.tr("Latest first"), Order.LATEST)
        self.order.addItem(self.tr("Oldest first"), Order.OLDEST)
        self.order.addItem(self.tr("By name"), Order.NAME)
        self.order.addItem(self.tr("By game"), Order.GAME)
        self.order.addItem(self.tr("Furthest first"), Order.PROGRESS)

    def _lay_out(self) -> None:
        top, notices, bottom = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.search, 1)
        for widget in (self.showing, self.order, self.import_button):
            top.addWidget(widget)
        notices.addWidget(self.notice, 1)
        notices.addWidget(self.undo_button)
        for key, button in self.buttons.items():
            if key == "rename":
                bottom.addStretch()
            bottom.addWidget(button)
        # The row must not widen the page, or it would never be found too wide.
        self._button_row = QWidget()
        self._button_row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._button_row.setLayout(bottom)
        bottom.setContentsMargins(0, 0, 0, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.grid, 1)
        column.addWidget(self.nothing, 1)
        column.addLayout(notices)
        column.addWidget(self._button_row)

    def _connect(self) -> None:
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.grid.setFocus)
        self.showing.currentIndexChanged.connect(self._filter)
        self.order.currentIndexChanged.connect(self._sort)
        self.grid.chosen.connect(self._run_main)
        self.grid.selectionModel().currentChanged.connect(self._offer)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._show_menu)
        self._commands.done.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        for key, keys in (("rename", "F2"), ("delete", "Del"), ("delete", "Ctrl+Backspace")):
            shortcut = QShortcut(QKeySequence(keys), self.grid, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(lambda key=key: self._run(key))

    def _run(self, key: str | None) -> None:
        if key and not self.buttons[key].isHidden():
            self.buttons[key].click()

    @Slot()
    def _run_main(self) -> None:
        self._run(self._offered()[0])

    @Slot()
    def _search(self) -> None:
        self.model.search(self.search.text())
        self._select(None)

    @Slot()
    def _filter(self) -> None:
        self.model.show_only(self.showing.currentData())
        self._say(Outcome())
        self._select(None)

    @Slot()
    def _sort(self) -> None:
        self.model.order_by(self.order.currentData())
        self._select(None)

    def _take_back(self) -> None:
        if self._undo:
            self._undo()
            first_focus(self).setFocus()

    @Slot(object)
    def _follow(self, outcome: Outcome) -> None:
        row = self.grid.currentIndex().row()
        self.model.reload()
        if outcome.select and self.model.showing is not Showing.DELETED:
            self.model.fetch_up_to(outcome.select)
            if not self.model.index_of(outcome.select).isValid():
                self.search.clear()
                self.showing.setCurrentIndex(0)
            row = 0
        self._say(outcome)
        self._select(outcome.select, row)
        if outcome.is_from_elsewhere and self.selected and self.selected.path == outcome.select:
            self._claim(self.selected)

    def _say(self, outcome: Outcome) -> None:
        self._undo = outcome.undo
        self.notice.setText(outcome.notice)
        self.notice.setVisible(bool(outcome.notice))
        self.undo_button.setVisible(outcome.undo is not None)
        announce(self, outcome.notice)

    def _select(self, path: Path | None, otherwise: int = 0) -> None:
        rows, index = self.model.rowCount(), self.model.index_of(path)
        self.grid.setVisible(rows > 0)
        self.nothing.setVisible(rows == 0)
        if self.model.is_empty and self.model.showing is not Showing.DELETED:
            self.nothing.say(
                self.tr("No saved games yet"),
                self.tr("Every game is saved here as you play."),
                offer_new_game=True,
            )
        elif self.model.is_empty:
            self.nothing.say(self.tr("No deleted games"), self.tr("A game that you delete waits here."))
        else:
            self.nothing.say(self.tr("No game matches"), self.tr("Try another search, or show all games."))
        set_first_focus(self, self.grid if rows else self.search)
        self.grid.setCurrentIndex(
            index if index.isValid() else self.model.index(min(max(otherwise, 0), rows - 1))
        )
        self._offer()

    @Slot()
    def _offer(self) -> None:
        main, rest = self._offered()
        for key, button in self.buttons.items():
            button.setVisible(key == main or key in rest)
            button.show_words(True)
        # With large text or a long language, words give way to icons, from the last button on.
        for key in reversed(rest):
            if self._button_row.sizeHint().width() > self.width():
                self.buttons[key].show_words(False)

    @Slot(QPoint)
    def _show_menu(self, place: QPoint) -> None:
        main, rest = self._offered()
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for key in filter(None, (main, *rest)):
            menu.addAction(self.buttons[key].accessibleName()).triggered.connect(self.buttons[key].click)
        menu.popup(self.grid.viewport().mapToGlobal(place))
