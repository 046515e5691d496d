"""What the library can do to a saved game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.deleting import Cost
from bldr_desktop.model.files import SaveEntry, SaveError
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.words.games import game_title
from bldr_desktop.views.dialogs import save_files as dialogs
from bldr_desktop.views.dialogs.messages import ask


@frozen
class Outcome:
    notice: str = ""
    select: Path | None = None
    undo: Callable[[], None] | None = None
    is_from_elsewhere: bool = False
    """The selected game is the only one just imported, so the player is asked whether it is theirs."""


class LibraryActions(QObject):
    done = Signal(object)
    """Carries an `Outcome`. The saves may have changed, even if the command failed."""

    def __init__(self, autosave: Autosave, screen: QWidget) -> None:
        super().__init__(screen)
        self._autosave = autosave
        self._store = autosave.store
        self._screen = screen

    def rename(self, entry: SaveEntry) -> None:
        old = self._title(entry)
        if (title := dialogs.ask_title(self._screen, old)) not in (None, old):
            with self._trying(self.tr("The game cannot be renamed.")):
                self.done.emit(Outcome(select=self._store.rename(self._up_to_date(entry), title or "")))

    def duplicate(self, entry: SaveEntry) -> None:
        with self._trying(self.tr("The game cannot be duplicated.")):
            path = self._store.duplicate(
                self._up_to_date(entry), self.tr("{title} (copy)").format(title=self._title(entry))
            )
            if entry.header and entry.header.standing.is_over:
                self.done.emit(Outcome(self.tr("Duplicated. The statistics count the game once."), path))
            else:
                self.done.emit(Outcome(self.tr("Duplicated. The copy counts as an assisted game."), path))

    def export(self, entry: SaveEntry) -> None:
        if entry.header and (target := dialogs.ask_where_to_save(self._screen, entry.header.record)):
            with self._trying(self.tr("The game cannot be exported.")):
                if (unsaved := self._autosave.unsaved_at(entry.path)) is not None:
                    self._autosave.save_elsewhere(unsaved, target)
                else:
                    self._store.export(entry.path, target)
                self.done.emit(Outcome(self.tr("Exported to {path}").format(path=target), entry.path))

    def import_games(self) -> None:
        added = 0
        sources = dialogs.ask_what_to_import(self._screen)
        for source in sources:
            with self._trying(self.tr("“{file}” cannot be imported.").format(file=source.name)):
                path, is_new = self._store.import_save(source)
                added += is_new
                known = self.tr("That game is already here.")
                notice = self.tr("Imported %n game(s).", "", added) if added else known
                self.done.emit(Outcome(notice, path, is_from_elsewhere=is_new and len(sources) == 1))

    def delete(self, entry: SaveEntry) -> None:
        with self._trying(self.tr("The game cannot be deleted.")):
            path = self._up_to_date(entry)
            if (cost := self._store.trash.cost(path)) and not self._accepts(cost, self._title(entry)):
                return
            trashed = SaveEntry(self._store.trash.put(path), entry.header)
            notice = self.tr("“{title}” is now among the deleted games.").format(title=self._title(entry))
            self.done.emit(Outcome(notice, undo=lambda: self.undelete(trashed)))

    def undelete(self, entry: SaveEntry) -> None:
        with self._trying(self.tr("The game cannot be put back.")):
            path = self._store.trash.put_back(entry.path)
            self.done.emit(Outcome(self.tr("“{title}” is back.").format(title=self._title(entry)), path))

    def erase(self, entry: SaveEntry) -> None:
        question = self.tr("Delete “{title}” for good? This cannot be undone.").format(
            title=self._title(entry)
        )
        if ask(self._screen, [question], [self.tr("Delete for good")]) == 0:
            with self._trying(self.tr("The game cannot be deleted.")):
                self._store.trash.erase(entry.path)
                self.done.emit(Outcome())

    def restore_backup(self, entry: SaveEntry) -> None:
        with self._trying(self.tr("The backup cannot be restored.")):
            path = self._store.restore_backup(entry.path)
            self.done.emit(Outcome(self.tr("The backup is restored."), path))

    def dismiss(self, entry: SaveEntry) -> None:
        with self._trying(self.tr("The file cannot be moved.")):
            path = self._store.damaged.dismiss(entry.path)
            self.done.emit(Outcome(self.tr("The damaged file is kept here: {path}").format(path=path)))

    def _accepts(self, cost: Cost, title: str) -> bool:
        warning = {
            Cost.LOSS: self.tr("“{title}” is a rated game. If you delete it, it counts as lost."),
            Cost.DAILY_TRY: self.tr(
                "“{title}” is your first try at that deal, and no other try counts. "
                "If you delete it, the day is missing from your streak."
            ),
            Cost.CONTRACT: self.tr("“{title}” is a season’s game. If you delete it, it costs a hard hat."),
        }[cost]
        way_back = self.tr("To undo that, put it back from the deleted games.")
        return ask(self._screen, [warning.format(title=title), way_back], [self.tr("Delete")]) == 0

    def _up_to_date(self, entry: SaveEntry) -> Path:
        """A save that lacks its game's latest moves is refused, for the reason that they are missing."""
        if self._autosave.unsaved_at(entry.path) is not None and self._autosave.fault:
            raise self._autosave.fault
        return entry.path

    @staticmethod
    def _title(entry: SaveEntry) -> str:
        return game_title(entry.header.record) if entry.header else entry.path.name

    @contextmanager
    def _trying(self, failure: str) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            dialogs.explain(self._screen, failure, error)
            self.done.emit(Outcome())
