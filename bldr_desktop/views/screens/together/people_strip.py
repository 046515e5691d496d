"""Everyone who has a profile, side by side, to be ticked if they are here."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.career.profiles import Profile
from bldr_desktop.match.record import Help
from bldr_desktop.views.screens.setup.help_button import HelpButton
from bldr_desktop.views.screens.together.tiles import PlayerTile
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.screen import Services, delete_later


class PersonColumn(QWidget):
    def __init__(
        self, services: Services, toggle: Callable[[], None], choose_help: Callable[[Help], None]
    ) -> None:
        super().__init__()
        self.tile = PlayerTile(services.presentation, toggle)
        self.tile.setCheckable(True)
        self.help = HelpButton(services.presentation, choose_help)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 3)
        column.addWidget(self.tile)
        column.addWidget(self.help)
        column.addStretch()


class PeopleStrip(QScrollArea):
    """It is as wide as its people, and scrolls sideways when they do not fit."""

    toggled = Signal(object)
    """Carries the `Profile`."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.columns: dict[str, PersonColumn] = {}
        self._content = QWidget()
        self._row = QHBoxLayout(self._content)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(GAP // 2)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.setWidgetResizable(True)
        self.setWidget(self._content)
        self.viewport().setAutoFillBackground(False)
        self._content.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._content.sizeHint().height() + self.horizontalScrollBar().sizeHint().height())

    def show_people(self, here: Container[str], game: str) -> None:
        people = {profile.id: profile for profile in self._services.profiles.named_people()}
        for gone in self.columns.keys() - people.keys():
            delete_later(self.columns.pop(gone))
        for key, profile in people.items():
            if key not in self.columns:
                column = PersonColumn(
                    self._services, partial(self._toggle, key), partial(self._set_help, key)
                )
                self.columns[key] = column
                self._row.addWidget(column)
                column.show()
            self.columns[key].tile.show_players(profile.player)
            self.columns[key].tile.setChecked(key in here)
            self.columns[key].help.show_help(profile.player, game)
        self.setVisible(bool(people))
        self.updateGeometry()

    def _profile(self, key: str) -> Profile:
        return next(profile for profile in self._services.profiles.roster.profiles if profile.id == key)

    def _toggle(self, key: str) -> None:
        self.toggled.emit(self._profile(key))

    def _set_help(self, key: str, level: Help) -> None:
        self._services.profiles.set_help(self._profile(key), level)
