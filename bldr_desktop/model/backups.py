"""Backs the running app's home up, and restores a backup into it."""

from pathlib import Path

from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.storage.backups import SUFFIX, Added, restore_backup, write_backup
from bldr_desktop.storage.progress import Progress

__all__ = ["SUFFIX", "back_up", "restore"]


def back_up(autosave: Autosave, target: Path, progress: Progress) -> int:
    """Returns how many games the backup holds. Raises `SaveError`."""
    autosave.flush()
    return write_backup(autosave.store, target, progress)


def restore(autosave: Autosave, profiles: Profiles, source: Path, progress: Progress) -> Added:
    """Raises `SaveError`."""
    autosave.flush()
    try:
        return restore_backup(autosave.store, source, progress)
    finally:
        profiles.reload()  # A restore that the disk cut off has added its players already.
