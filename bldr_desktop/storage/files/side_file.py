"""Reads a small file that the app can do without, such as the settings."""

from collections.abc import Callable
from pathlib import Path

from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming


def read_or_set_aside(path: Path, check: Callable[[Json], object] = lambda document: None) -> Json:
    """Empty if the file is missing, or damaged and now set aside. Any other `SaveError` is raised."""
    try:
        document = json_text.read(path)
        with blaming():
            check(document)
    except SaveError as error:
        if error.reason.is_damage:
            disk.set_aside(path)
        elif error.reason is not Fault.MISSING:
            raise
        return {}
    return document
