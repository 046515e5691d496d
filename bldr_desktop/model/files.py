"""What a view needs to name a file or to tell of its fault. Reading and changing the home is for models."""

from bldr_desktop.storage.files.disk import free_name, write_whole
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.files.log_file import LogFile
from bldr_desktop.storage.saves.save_file import SUFFIX as SAVE_SUFFIX

__all__ = ["SAVE_SUFFIX", "Fault", "Folders", "LogFile", "SaveError", "free_name", "write_whole"]
