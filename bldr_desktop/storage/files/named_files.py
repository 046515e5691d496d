"""A folder of things that a player made and named, such as decks, with a file for each."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from attrs import frozen

from bldr_desktop.rules.fields import free_name
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.folders import Folders


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def path(self) -> Path | None: ...

    def kept_as(self, name: str, path: Path | None) -> Self: ...


Item = TypeVar("Item", bound=Named)


class Writer(Protocol):
    """Keeps the writes that the disk refuses, and tries them again."""

    def attempt(self, key: Hashable, write: Callable[[], object]) -> bool: ...

    def waiting(self) -> Iterable[Callable[[], object]]: ...


@frozen
class _Change:
    """What a file is to hold. With no item, the file goes."""

    path: Path
    item: Any
    carry_out: Callable[[], object]

    def __call__(self) -> object:
        return self.carry_out()


class NamedFiles(ABC, Generic[Item]):
    """A file's name is its item's id. It is random, since what a player typed may be no legal file name."""

    FOLDER: ClassVar[str]
    SUFFIX: ClassVar[str] = ".json"

    def __init__(self, folders: Folders, writer: Writer | None = None) -> None:
        """With no `writer`, a write that fails raises `SaveError`."""
        self._writer = writer
        self._folder = folders.data / self.FOLDER
        self._deleted = self._folder / "deleted"

    @abstractmethod
    def read_file(self, path: Path) -> Item:
        """Raises `ValueError` with the cause."""

    @abstractmethod
    def write_file(self, path: Path, item: Item, /) -> None: ...

    def read_foreign_file(self, path: Path) -> Item:
        """A file from outside the folder, which may need more checks."""
        return self.read_file(path)

    def reserved_names(self) -> Iterable[str]:
        return ()

    def read(self) -> tuple[list[Item], dict[Path, ValueError]]:
        """The items by name, and the files that hold none, which are left as they are."""
        items, faults = self._read_folder(self._folder)
        for change in self._writer.waiting() if self._writer else ():
            if isinstance(change, _Change) and change.path.parent == self._folder:
                items = [item for item in items if item.path != change.path]
                items += [change.item] if change.item else []
        return sorted(items, key=lambda item: item.name.casefold()), faults

    def items(self) -> list[Item]:
        return self.read()[0]

    def deleted_items(self) -> list[Item]:
        return self._read_folder(self._deleted)[0]

    def named(self, name: str) -> Item | None:
        return next((item for item in self.items() if item.name.casefold() == name.casefold()), None)

    def free_name(self, wanted: str, own_path: Path | None = None) -> str:
        return self._free_name(wanted, own_path, self.items())

    def add(self, item: Item) -> Item:
        """Always into a new file. A name that is taken gets a number."""
        return self._write(item, None, self.items())

    def change(self, item: Item, edit: Callable[[Item], Item]) -> Item:
        """Edit the item as its file holds it now, so that a stale copy never replaces newer work.

        An item whose file is gone or unreadable is added anew.
        """
        present = self.items()
        kept = next((each for each in present if each.path == item.path), None)
        return self._write(edit(kept or item), kept.path if kept else None, present)

    def replace(self, old: Item, new: Item) -> Item:
        """If the file no longer holds `old`, both are kept."""
        present = self.items()
        return self._write(new, old.path if old in present else None, present)

    def add_file(self, path: Path) -> Item:
        """Importing what is already here adds nothing. A deleted item comes back under its old id."""
        new, present = self.read_foreign_file(path), self.items()
        if same := next((old for old in present if old.kept_as(old.name, None) == new), None):
            return same
        for old in self.deleted_items():
            if old.path and old.kept_as(old.name, None) == new:
                back = disk.move_beside_others(old.path, self._folder / old.path.name)
                return self._write(new, back, present)
        return self._write(new, None, present)

    def delete(self, item: Item) -> None:
        """Its file moves to a subfolder, from which it can be imported again."""
        if item.path:
            self._make(_Change(item.path, None, partial(self._move_to_deleted, item.path)))

    def _move_to_deleted(self, path: Path) -> None:
        if disk.exists(path):
            disk.move_beside_others(path, self._deleted / path.name)

    def _read_folder(self, folder: Path) -> tuple[list[Item], dict[Path, ValueError]]:
        items, faults = [], {}
        for path in sorted(disk.files_in(folder, self.SUFFIX)):
            try:
                item = self.read_file(path)
            except ValueError as error:
                faults[path] = error
            else:
                items.append(item.kept_as(item.name, path))
        return items, faults

    def _free_name(self, wanted: str, own_path: Path | None, present: list[Item]) -> str:
        others = (other.name for other in present if other.path != own_path)
        return free_name(wanted, (*self.reserved_names(), *others))

    def _write(self, item: Item, path: Path | None, present: list[Item]) -> Item:
        """With no `path`, into a new file."""
        path = path or self._folder / f"{os.urandom(6).hex()}{self.SUFFIX}"
        kept = item.kept_as(self._free_name(item.name, path, present), path)
        self._make(_Change(path, kept, partial(self.write_file, path, kept)))
        return kept

    def _make(self, change: _Change) -> None:
        if self._writer:
            self._writer.attempt(change.path, change)
        else:
            change()
