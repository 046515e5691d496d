"""What every screen needs to show itself: theme, art, sound and the player's settings."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.views.platform.sounds import Sounds
from bldr_desktop.views.style.art import Art
from bldr_desktop.views.style.style_sheet import apply_theme
from bldr_desktop.views.style.theme import CONTRAST, DARK, LIGHT, THEMES, Theme


class Presentation(QObject):
    theme_changed = Signal()
    """Qt's widgets follow by themselves; what paints or tints on its own listens here."""

    def __init__(self, preferences: Preferences, bests: Bests, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.bests = bests
        self.art = Art()
        self.sounds = Sounds()
        self.theme = self._wanted_theme()
        self._apply_theme()
        self._follow_settings()
        preferences.changed.connect(self._follow_settings)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow_settings)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow_settings)

    def duration(self, milliseconds: int) -> int:
        """How long a motion takes with the player's settings; 0 with reduced motion."""
        settings = self.preferences.current
        return 0 if settings.reduced_motion else round(milliseconds / settings.animation_speed)

    def _wanted_theme(self) -> Theme:
        if chosen := THEMES.get(self.preferences.current.theme):
            return chosen
        hints = QGuiApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return CONTRAST
        return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT

    def _follow_settings(self) -> None:
        settings = self.preferences.current
        self.sounds.set_volume(settings.volume, settings.muted)
        if (wanted := self._wanted_theme()) != self.theme:
            self.theme = wanted
            self._apply_theme()
            self.theme_changed.emit()

    def _apply_theme(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        apply_theme(application, self.theme)
