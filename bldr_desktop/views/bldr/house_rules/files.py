"""Asks which rules file to read or write, and says what went wrong with one."""

import re
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from bldr_desktop.model.bldr.house_rules_words import editor_title, problem_text
from bldr_desktop.storage.bldr.house_rules import SUFFIX
from bldr_desktop.storage.files.disk import free_name
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.views.dialogs.save_files import ask

translate = QCoreApplication.translate


def ask_what_to_import(parent: QWidget) -> list[Path]:
    kinds = f"{editor_title()} (*{SUFFIX});;{translate('Library', 'All files')} (*)"
    chosen, _ = QFileDialog.getOpenFileNames(parent, editor_title(), str(_documents()), kinds)
    return [Path(name) for name in chosen]


def ask_where_to_export(parent: QWidget, name: str) -> Path | None:
    legal = " ".join(re.findall(r"\w+", name))
    suggestion = free_name(_documents() / f"BLDR {legal}{SUFFIX}")
    chosen, _ = QFileDialog.getSaveFileName(
        parent, editor_title(), str(suggestion), f"{editor_title()} (*{SUFFIX})"
    )
    if not chosen:
        return None
    return Path(chosen) if chosen.lower().endswith(SUFFIX) else free_name(Path(chosen + SUFFIX))


def explain(parent: QWidget, headline: str, error: ValueError) -> None:
    detail = error.detail if isinstance(error, SaveError) else ""
    details = translate("Library", "Details: {detail}").format(detail=detail) if detail else ""
    ask(parent, [headline, problem_text(error), details])


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
