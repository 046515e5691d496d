"""Tells the player when saving fails, and offers another place for the game."""

from PySide6.QtCore import QCoreApplication, Slot
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from bldr_desktop.model.files import SaveError
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.views.dialogs import save_files as dialogs
from bldr_desktop.views.dialogs.messages import ask
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.text import announce, plain_label


class SaveBanner(QFrame):
    """Hidden for as long as saving works."""

    def __init__(self, autosave: Autosave, presentation: Presentation, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._autosave = autosave
        self._presentation = presentation
        self.message = plain_label(wrap=True)
        self.button = Button(presentation, self.tr("Save elsewhere…"), self._save_elsewhere, "export")
        row = QHBoxLayout(self)
        row.setContentsMargins(GAP, 2, GAP, 2)
        row.addWidget(self.message, 1)
        row.addWidget(self.button)
        autosave.failing.connect(self._warn)
        autosave.idle.connect(self._reword)
        autosave.recovered.connect(self.hide)
        presentation.theme_changed.connect(self._apply_theme)
        self.hide()
        if autosave.fault:
            self._warn()

    @Slot()
    def _warn(self) -> None:
        self._reword()
        self._apply_theme()
        self.show()
        announce(self, self.message.text())

    @Slot()
    def _reword(self) -> None:
        """Only a game can be saved elsewhere."""
        if (error := self._autosave.fault) is None:
            return
        if has_games := bool(self._autosave.unsaved):
            warning = self.tr("Your game is not being saved. {reason} You can play on; the app keeps trying.")
        else:
            warning = self.tr("Your latest changes are not saved. {reason} The app keeps trying.")
        self.message.setText(warning.format(reason=fault_text(error)))
        self.button.setVisible(has_games)

    @Slot()
    def _apply_theme(self) -> None:
        theme = self._presentation.theme
        self.setStyleSheet(
            f"SaveBanner {{ background: {theme.highlight}; }}"
            f"SaveBanner > QLabel {{ color: {theme.on_highlight}; font-weight: 700; }}"
        )

    def _save_elsewhere(self) -> None:
        save_elsewhere(self, self._autosave, again=True)


def save_elsewhere(parent: QWidget, autosave: Autosave, *, again: bool = False) -> None:
    """Ask for a place for each game at risk; with `again`, also for those already saved elsewhere."""
    for match in autosave.unsaved if again else autosave.at_risk:
        if (path := dialogs.ask_where_to_save(parent, match.record)) is None:
            return
        try:
            autosave.save_elsewhere(match, path)
        except SaveError as error:
            headline = QCoreApplication.translate("Library", "The game cannot be saved there either.")
            dialogs.explain(parent, headline, error)
            return


def may_quit(parent: QWidget, autosave: Autosave) -> bool:
    """True once everything is safe, or the player has chosen to lose what is not."""
    while not autosave.flush() and (autosave.at_risk or autosave.retries.fault):
        if autosave.at_risk:
            news = QCoreApplication.translate("Library", "Your latest moves are not saved.")
            remedy = QCoreApplication.translate("Library", "Save elsewhere…")
        else:
            news = QCoreApplication.translate("Library", "Your latest results and changes are not saved.")
            remedy = QCoreApplication.translate("Library", "Try again")
        choices = [remedy, QCoreApplication.translate("Library", "Quit without saving")]
        choice = ask(parent, [news, fault_text(autosave.fault) if autosave.fault else ""], choices)
        if choice != 0:
            return choice == 1
        save_elsewhere(parent, autosave)
    return True
