"""A profile's name, picture and colour."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLineEdit, QPushButton, QWidget

from bldr_desktop.career.profiles import Profile, name_key, tidy_name
from bldr_desktop.match.record import LOOKS, MAX_NAME_LENGTH, Player
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.portrait import Portrait, portrait_icon
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import announce, plain_label

_SWATCH = 128


class ProfileDialog(Dialog):
    added = Signal(object)
    """Carries the new `Profile`."""

    def __init__(self, parent: QWidget, services: Services, profile: Profile | None = None) -> None:
        """With no `profile` it makes one."""
        super().__init__(parent)
        self._profiles, self._profile = services.profiles, profile
        presentation, free = services.presentation, self._profiles.roster.free_look()
        shown = profile or Profile("", "", free, free)
        self.add_title(self.tr("Edit player") if profile else self.tr("New player"))
        self._portrait = Portrait(presentation, shown.player, 0, 3.6)
        self.name = QLineEdit(shown.name, maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(self.tr("Name"))
        self.name.setPlaceholderText(shown.name or self._profiles.free_name())
        self.name.selectAll()
        row = QHBoxLayout()
        row.addWidget(self._portrait)
        row.addWidget(self.name, 1)
        self.column.addLayout(row)
        self.pictures = self._add_choices(
            [portrait_icon(Player("", picture=look), presentation) for look in range(LOOKS)],
            [self.tr("Picture {number}").format(number=look + 1) for look in range(LOOKS)],
            shown.picture,
        )
        colours = [_swatch(colour) for colour in presentation.theme.profiles]
        self.colours = self._add_choices(colours, self._colour_names(), shown.colour)
        self.fault = plain_label(role="bad", wrap=True)
        self.column.addWidget(self.fault)
        self.add_button(self.tr("Cancel")).clicked.connect(self.reject)
        self.ok = self.add_button(self.tr("OK"), primary=True)
        self.ok.clicked.connect(self.accept)
        self.name.textChanged.connect(self._check_name)
        self.name.setFocus()

    def accept(self) -> None:
        look = {"picture": self.pictures.checkedId(), "colour": self.colours.checkedId()}
        if self._profile:
            self._profiles.edit(self._profile, name=self._name(), **look)
        else:
            self.added.emit(self._profiles.add(self._name(), **look))
        super().accept()

    def _colour_names(self) -> list[str]:
        """In the order of the theme's."""
        first = [self.tr("Orange"), self.tr("Blue"), self.tr("Green"), self.tr("Purple")]
        return [*first, self.tr("Red"), self.tr("Teal"), self.tr("Pink"), self.tr("Gold")]

    def _add_choices(self, icons: Sequence[QIcon], names: Sequence[str], chosen: int) -> QButtonGroup:
        row, group = QHBoxLayout(), QButtonGroup(self)
        row.setSpacing(GAP // 2)
        self.column.addLayout(row)
        for number, (icon, name) in enumerate(zip(icons, names, strict=True)):
            button = QPushButton(icon, "", autoDefault=False)
            button.setAccessibleName(name)
            button.setCheckable(True)
            button.setIconSize(QSize(2, 2) * self.fontMetrics().height())
            button.setChecked(number == chosen)
            group.addButton(button, number)
            row.addWidget(button)
        group.idToggled.connect(self._show_look)
        return group

    def _name(self) -> str:
        name = tidy_name(self.name.text())
        return name if name_key(name) else self.name.placeholderText()

    def _check_name(self) -> None:
        namesake = self._profiles.roster.named(self._name())
        taken = namesake.name if namesake and namesake != self._profile else ""
        self.fault.setText(taken and self.tr("There is already a player called {name}.").format(name=taken))
        self.ok.setEnabled(not taken)
        announce(self, self.fault.text())

    def _show_look(self) -> None:
        self._portrait.set_player(
            Player("", picture=self.pictures.checkedId(), colour=self.colours.checkedId())
        )


def _swatch(colour: str) -> QIcon:
    pixmap = QPixmap(_SWATCH, _SWATCH)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colour).darker())
        painter.setBrush(QColor(colour))
        painter.drawEllipse(pixmap.rect().center(), _SWATCH // 3, _SWATCH // 3)
    return QIcon(pixmap)
