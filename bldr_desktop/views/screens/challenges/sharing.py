"""Copying a result with its code, and entering a friend's."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from bldr_desktop.career import share_code
from bldr_desktop.career.daily import DailyDeal
from bldr_desktop.career.share_code import CodeError, DamagedCodeError, NoCodeError, OtherVersionError
from bldr_desktop.model.career.challenge_start import shared_match
from bldr_desktop.model.career.season_orders import order_in
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip


def share_note() -> str:
    return QCoreApplication.translate(
        "ShareButton", "Copies the result, with a code from which a friend gets the same game."
    )


class ShareButton(Button):
    def __init__(self, presentation: Presentation, line: Callable[[], str]) -> None:
        super().__init__(presentation, QCoreApplication.translate("ShareButton", "Share"), self._copy, "copy")
        self._line = line
        note = share_note()
        self.setToolTip(tooltip(note))
        self.setAccessibleDescription(note)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._line())
        self.setText(self.tr("Copied"))
        announce(self, self.text())


class CodeDialog(Dialog):
    day_chosen = Signal(object)
    """A `DailyDeal`. Any other game it begins by itself."""

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self._services = services
        self.add_title(self.tr("Enter a code"))
        hint = plain_label(self.tr("Paste a friend’s code, or their whole message."), wrap=True)
        self.field = QLineEdit(maxLength=share_code.MAX_LENGTH + 1)
        self.field.setAccessibleName(hint.text())
        self.field.setMinimumWidth(26 * self.fontMetrics().height())
        self.fault = plain_label(role="bad", wrap=True)
        self.field.textChanged.connect(self.fault.clear)
        for part in (hint, self.field, self.fault):
            self.column.addWidget(part)
        self.add_button(self.tr("Cancel")).clicked.connect(self.reject)
        self.add_button(self.tr("Play"), primary=True).clicked.connect(self._play)
        self.field.setFocus()

    def _play(self) -> None:
        services = self._services
        try:
            if order := order_in(self.field.text()):
                self.accept()
                services.navigation.season(order)
                return
            shared = share_code.read_code(self.field.text())
            if isinstance(shared, DailyDeal):
                self.accept()
                self.day_chosen.emit(shared)
                return
            match = shared_match(shared, services.profiles.record())
        except CodeError as error:
            self.fault.setText(self._fault_text(error))
            announce(self, self.fault.text())
            return
        self.accept()
        services.navigation.begin(match)

    def _fault_text(self, error: CodeError) -> str:
        if isinstance(error, NoCodeError):
            return self.tr("There is no code in this text.")
        if isinstance(error, DamagedCodeError):
            return self.tr("The code is mistyped or cut short.")
        if isinstance(error, OtherVersionError):
            return self.tr("The code is from a version with other cards or prices.")
        return self.tr("This code cannot be played: {cause}").format(cause=error)
