import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from bldr_desktop.model.play.autosave import Autosave
from tests.storage.fixtures import drive, store

__all__ = ["drive", "store"]


@pytest.fixture
def autosave(qapp, store):
    autosave = Autosave(store.folders)
    yield autosave
    autosave.close()


class Person:
    """Answers each message box with the next of `answers`, or with Esc, and each file dialog with `files`."""

    def __init__(self):
        self.answers, self.files, self.read, self.suggested = [], [], [], []

    def answer(self, box):
        assert box.textFormat() == Qt.TextFormat.PlainText
        self.read.append(box.text())
        wanted = self.answers.pop(0) if self.answers else box.escapeButton().text()
        next(button for button in box.buttons() if button.text() == wanted).click()

    def name_a_file(self, _parent, _caption, suggestion, _filter):
        self.suggested.append(suggestion)
        return str(self.files.pop(0)) if self.files else "", ""


@pytest.fixture
def person(monkeypatch):
    person = Person()
    monkeypatch.setattr(QMessageBox, "exec", lambda box: person.answer(box))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", person.name_a_file)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", person.name_a_file)
    monkeypatch.setattr(
        QFileDialog, "getOpenFileNames", lambda *_: ([str(file) for file in person.files], "")
    )
    return person
