"""What a view needs to name a file, to list a save or to tell of its fault."""

from bldr_desktop.storage.files.disk import free_name, write_whole
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.files.log_file import LogFile
from bldr_desktop.storage.saves.damaged import DamagedSaveError
from bldr_desktop.storage.saves.entry import SaveEntry
from bldr_desktop.storage.saves.header import SaveHeader
from bldr_desktop.storage.saves.save_file import SUFFIX as SAVE_SUFFIX

__all__ = [
    "SAVE_SUFFIX",
    "DamagedSaveError",
    "Fault",
    "Folders",
    "LogFile",
    "SaveEntry",
    "SaveError",
    "SaveHeader",
    "free_name",
    "write_whole",
]
