"""Shows who is playing, and changes it."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QMenu

from bldr_desktop.model.play.seating import default_name
from bldr_desktop.views.screens.profiles.dialog import ProfileDialog
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.portrait import portrait_icon
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import tooltip, without_shortcut

_NAME_LINES = 8


class ProfileButton(Button):
    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation, "", self._open_menu)
        self._services = services
        self.choices = QMenu(self)
        services.profiles.changed.connect(self._show_profile)
        services.presentation.theme_changed.connect(self._show_profile)
        self._show_profile()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._show_profile()

    def _show_profile(self) -> None:
        player, metrics = self._services.profiles.player, self.fontMetrics()
        profiles = self._services.profiles
        is_unnamed = profiles.current.is_placeholder or player.name == default_name(0, None)
        shown = self.tr("You") if is_unnamed and len(profiles.roster.profiles) == 1 else player.name
        name = metrics.elidedText(shown, Qt.TextElideMode.ElideRight, _NAME_LINES * metrics.height())
        self.setText(" " + without_shortcut(name))
        self.setIcon(portrait_icon(player, self._presentation))
        self.setIconSize(QSize(1, 1) * round(1.5 * metrics.height()))
        self.setAccessibleName(self.tr("Who is playing: {name}").format(name=player.name))
        self.setToolTip(tooltip(self.accessibleName()))

    def _open_menu(self) -> None:
        profiles, menu = self._services.profiles, self.choices
        menu.clear()
        for profile in profiles.roster.profiles:
            icon = portrait_icon(profile.player, self._presentation)
            action = menu.addAction(icon, without_shortcut(profile.name), partial(profiles.switch, profile))
            action.setIconVisibleInMenu(True)
            if profile == profiles.current:
                menu.setDefaultAction(action)
        menu.addSeparator()
        menu.addAction(self.tr("New player…"), self._add)
        menu.addAction(self.tr("Edit players…"), self._edit)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _add(self) -> None:
        dialog = ProfileDialog(self, self._services)
        dialog.added.connect(self._services.profiles.switch)
        dialog.open()

    def _edit(self) -> None:
        from bldr_desktop.views.screens.profiles.screen import ProfilesScreen

        self._services.navigation.visit(ProfilesScreen(self._services))
