"""The library of saved games."""

from collections.abc import Callable
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QPoint, Qt, Signal, Slot
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QMenu, QPushButton, QVBoxLayout, QWidget

from bldr_desktop.model.library import ENTRY_ROLE, LibraryModel, Order, Showing
from bldr_desktop.storage.shelf import Entry, Shelf
from bldr_desktop.views.library.commands import Commands, Outcome
from bldr_desktop.views.library.grid import GameGrid
from bldr_desktop.views.library.nothing_here import NothingHere
from bldr_desktop.views.presentation import Presentation
from bldr_desktop.views.text import announce, plain_label
from bldr_desktop.views.theme import GAP


@frozen
class _Action:
    text: str
    icon: str
    run: Callable[[Entry], object]


class LibraryScreen(QWidget):
    resume_requested = Signal(object)
    """Carries the save's `Path`, as does `replay_requested`."""
    replay_requested = Signal(object)
    new_game_requested = Signal()

    def __init__(self, shelf: Shelf, presentation: Presentation, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._presentation = presentation
        self._undo: Callable[[], None] | None = None
        self._commands = Commands(shelf, self)
        self._actions = self._make_actions()
        self.model = LibraryModel(shelf, self)
        self.search = QLineEdit(placeholderText=self.tr("Search by name or player"), clearButtonEnabled=True)
        self.showing, self.order = QComboBox(), QComboBox()
        self.import_button = QPushButton(self.tr("Import…"))
        self.grid = GameGrid(self.model, presentation)
        self.nothing = NothingHere(presentation)
        self.notice = plain_label(wrap=True)
        self.undo_button = QPushButton(self.tr("Undo"))
        self.buttons = {key: QPushButton(action.text) for key, action in self._actions.items()}
        self._fill_choices()
        self._lay_out()
        self._connect()
        self._draw_icons()
        self._say(Outcome())

    @property
    def selected(self) -> Entry | None:
        entry: Entry | None = self.grid.currentIndex().data(ENTRY_ROLE)
        return entry

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._follow(Outcome())
            self.setFocus()

    def _make_actions(self) -> dict[str, _Action]:
        commands = self._commands
        return {
            "resume": _Action(
                self.tr("Resume"), "play", lambda entry: self.resume_requested.emit(entry.path)
            ),
            "restore": _Action(self.tr("Restore the backup"), "undo", commands.restore_backup),
            "undelete": _Action(self.tr("Put back"), "undo", commands.undelete),
            "replay": _Action(self.tr("Replay"), "eye", lambda entry: self.replay_requested.emit(entry.path)),
            "rename": _Action(self.tr("Rename…"), "pencil", commands.rename),
            "duplicate": _Action(self.tr("Duplicate"), "copy", commands.duplicate),
            "export": _Action(self.tr("Export…"), "export", commands.export),
            "delete": _Action(self.tr("Delete"), "trash", commands.delete),
            "dismiss": _Action(self.tr("Remove from the list"), "close", commands.dismiss),
            "erase": _Action(self.tr("Delete for good…"), "trash", commands.erase),
        }

    def _offered(self) -> tuple[str | None, list[str]]:
        """What can be done with the selected game: the main thing, if any, and the rest."""
        entry = self.selected
        if entry is None:
            return None, []
        if self.model.showing is Showing.DELETED:
            return "undelete", ["erase"]
        if entry.is_damaged:
            return "restore" if entry.heading else None, ["dismiss"]
        if entry.heading is None:
            return None, ["delete"]
        filing = ["rename", "duplicate", "export", "delete"]
        return ("replay", filing) if entry.heading.standing.winners else ("resume", ["replay", *filing])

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
        column = QVBoxLayout(self)
        column.setContentsMargins(2 * GAP, GAP // 2, 2 * GAP, GAP)
        column.addLayout(top)
        column.addWidget(self.grid, 1)
        column.addWidget(self.nothing, 1)
        column.addLayout(notices)
        column.addLayout(bottom)

    def _connect(self) -> None:
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.grid.setFocus)
        self.showing.currentIndexChanged.connect(self._filter)
        self.order.currentIndexChanged.connect(self._sort)
        self.import_button.clicked.connect(self._commands.import_games)
        self.undo_button.clicked.connect(self._take_back)
        self.nothing.button.clicked.connect(self.new_game_requested)
        self.grid.chosen.connect(self._run_main)
        self.grid.selectionModel().currentChanged.connect(self._offer)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._show_menu)
        self._commands.done.connect(self._follow)
        self._presentation.theme_changed.connect(self._draw_icons)
        for key, button in self.buttons.items():
            button.clicked.connect(lambda _=False, key=key: self._run(key))
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        for key, keys in (("rename", "F2"), ("delete", "Del"), ("delete", "Ctrl+Backspace")):
            shortcut = QShortcut(QKeySequence(keys), self.grid, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(lambda key=key: self._run(key))

    def _run(self, key: str | None) -> None:
        main, rest = self._offered()
        if key and key in (main, *rest) and self.selected:
            self._actions[key].run(self.selected)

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

    @Slot()
    def _take_back(self) -> None:
        if self._undo:
            self._undo()
            self.setFocus()

    @Slot(object)
    def _follow(self, outcome: Outcome) -> None:
        row = self.grid.currentIndex().row()
        self.model.reload()
        if outcome.select and self.model.showing is not Showing.DELETED:
            if not self.model.index_of(outcome.select).isValid():
                self.search.clear()
                self.showing.setCurrentIndex(0)
            row = 0
        self._say(outcome)
        self._select(outcome.select, row)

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
        self.setFocusProxy(self.grid if rows else self.search)
        self.grid.setCurrentIndex(
            index if index.isValid() else self.model.index(min(max(otherwise, 0), rows - 1))
        )
        self._offer()

    @Slot()
    def _offer(self) -> None:
        main, rest = self._offered()
        for key, button in self.buttons.items():
            button.setVisible(key == main or key in rest)
            if (role := "primary" if key == main else None) != button.property("role"):
                button.setProperty("role", role)
                button.style().polish(button)
        self._draw_icons()

    @Slot()
    def _draw_icons(self) -> None:
        art, theme = self._presentation.art, self._presentation.theme
        self.import_button.setIcon(art.icon("import", theme.text))
        for key, button in self.buttons.items():
            colour = theme.on_accent if button.property("role") else theme.text
            button.setIcon(art.icon(self._actions[key].icon, colour))

    @Slot(QPoint)
    def _show_menu(self, place: QPoint) -> None:
        main, rest = self._offered()
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for key in filter(None, (main, *rest)):
            menu.addAction(self._actions[key].text).triggered.connect(self.buttons[key].click)
        menu.popup(self.grid.viewport().mapToGlobal(place))
