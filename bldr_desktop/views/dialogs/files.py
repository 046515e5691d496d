"""Asks which files to read, and where to write one."""

import re
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from bldr_desktop.model.files import free_name


def ask_files_to_read(parent: QWidget, kind: str, *suffixes: str) -> list[Path]:
    """`kind` is what such files are called, such as "Saved games"."""
    everything = QCoreApplication.translate("Library", "All files")
    kinds = f"{kind} ({' '.join(f'*{suffix}' for suffix in suffixes)});;{everything} (*)"
    chosen, _ = QFileDialog.getOpenFileNames(parent, kind, str(_documents()), kinds)
    return [Path(name) for name in chosen]


def ask_file_to_read(parent: QWidget, kind: str, suffix: str) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, kind, str(_documents()), f"{kind} (*{suffix})")
    return Path(chosen) if chosen else None


def ask_file_to_write(parent: QWidget, kind: str, name: str, suffix: str) -> Path | None:
    """`name` may be anything that a player typed. The suggestion keeps what is legal in a file name."""
    stem = " ".join(re.findall(r"[\w-]+", name)) or kind
    suggestion = free_name(_documents() / f"{stem}{suffix}")
    chosen, _ = QFileDialog.getSaveFileName(parent, kind, str(suggestion), f"{kind} (*{suffix})")
    if not chosen:
        return None
    # The dialog asked before overwriting the name as typed, but not the name with its ending.
    return Path(chosen) if chosen.lower().endswith(suffix) else free_name(Path(chosen + suffix))


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
