"""About the app, and the licences that it comes with."""

from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QPlainTextEdit, QSizePolicy, QWidget

from bldr_desktop import APP_TITLE, __version__
from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import plain_label


def licence_files() -> list[Path]:
    return sorted(shipped_path("resources", "licences").glob("*.txt"), key=lambda path: path.name.casefold())


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget, presentation: Presentation) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About {app}").format(app=APP_TITLE))
        logo = Picture(presentation, "scene/logo", 7)
        logo.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.column.addWidget(logo)
        unofficial = self.tr(
            "This is an unofficial adaptation. The makers of the printed games have no part in it, "
            "and its pictures, sounds and words are its own."
        )
        for text, role in (
            (f"{APP_TITLE} {__version__}", "page title"),
            (self.tr("Two building games for the whole family: BLDR and Block Rush."), None),
            (unofficial, None),
            (
                self.tr("It uses Qt {version} under the GNU LGPL, version 3.").format(version=qVersion()),
                "muted",
            ),
        ):
            label = plain_label(text, role, wrap=True)
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            label.setMinimumWidth(26 * self.fontMetrics().height())
            self.column.addWidget(label)
        if licence_files():
            self.add_button(self.tr("Licences")).clicked.connect(self._show_licences)
        self.add_close_button().setFocus()

    def _show_licences(self) -> None:
        LicencesDialog(self).open()


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.add_title(self.tr("Licences"))
        self._files = licence_files()
        self.names = QListWidget()
        self.names.setAccessibleName(self.tr("Licences"))
        self.names.addItems([file.stem for file in self._files])
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.tr("Text of the licence"))
        row = QHBoxLayout()
        row.addWidget(self.names, 1)
        row.addWidget(self.text, 3)
        self.column.addLayout(row)
        self.names.currentRowChanged.connect(self._show)
        self.names.setCurrentRow(0)
        self.add_close_button()
        self.resize_in_lines(58, 36)

    def _show(self, row: int) -> None:
        self.text.setPlainText(self._files[row].read_text(encoding="utf-8-sig", errors="replace"))
