"""The settings. Each takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSlider, QVBoxLayout, QWidget

from bldr_desktop.model.words.settings import pace_names
from bldr_desktop.registry import GAMES
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.platform import languages
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import choice_box
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self._services = services
        self._preferences = services.presentation.preferences
        self.controls: dict[str, QWidget] = {}
        self.add_title(self.tr("Settings"))
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setHorizontalSpacing(2 * GAP)
        form.setVerticalSpacing(GAP)
        sides = QHBoxLayout()
        sides.setSpacing(3 * GAP)
        sides.addLayout(form)
        self.column.addLayout(sides)
        form.addRow(self.tr("&Language"), self._choice("language", self._language_names()))
        form.addRow(self.tr("&Theme"), self._choice("theme", self._theme_names()))
        form.addRow(self.tr("&Bot pace"), self._choice("bot_pace", pace_names()))
        form.addRow(self.tr("&Animation speed"), self._choice("animation_speed", self._speed_names()))
        form.addRow("", self._switch("reduced_motion", self.tr("&Reduce motion")))
        form.addRow(self.tr("&Volume"), self._volume())
        form.addRow("", self._switch("muted", self.tr("&Mute")))
        form.addRow("", self._switch("rival_reactions", self.tr("Rivals ma&ke remarks")))
        sides.addLayout(self._assists())
        self.add_close_button()
        self._refresh()
        self._preferences.changed.connect(self._refresh)
        services.languages.changed.connect(self._reopen, Qt.ConnectionType.QueuedConnection)

    def _assists(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(GAP)
        for ui in map(ui_of, GAMES):
            if assists := ui.assists():
                column.addWidget(plain_label(ui.title(), "heading"))
            for key, label, default in assists:
                box = self.controls[key] = QCheckBox(label)
                box.setChecked(self._preferences.current.assist(key, default))
                box.toggled.connect(partial(self._set_assist, key))
                column.addWidget(box)
        column.addStretch()
        return column

    def _set_assist(self, key: str, on: bool) -> None:
        self._preferences.change(assists={**self._preferences.current.assists, key: on})

    def _language_names(self) -> dict[str, str]:
        names = {"": self.tr("As the system")}
        for code in languages.available():
            name = languages.own_name(code)
            made_by_model = code in languages.MODEL_TRANSLATED
            names[code] = (
                self.tr("{language} (model-translated)").format(language=name) if made_by_model else name
            )
        return names

    def _theme_names(self) -> dict[str, str]:
        return {
            "system": self.tr("As the system"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "contrast": self.tr("High contrast"),
        }

    def _speed_names(self) -> dict[float, str]:
        names = {
            0.6: self.tr("Slow"),
            1.0: self.tr("Normal"),
            1.6: self.tr("Fast"),
            2.5: self.tr("Very fast"),
        }
        speed = self._preferences.current.animation_speed
        return dict(sorted(({speed: f"×{speed:g}"} | names).items()))

    def _choice(self, setting: str, names: Mapping[Any, str]) -> QComboBox:
        current = getattr(self._preferences.current, setting)
        box = choice_box(names, current, lambda value: self._preferences.change(**{setting: value}))
        self.controls[setting] = box
        return box

    def _switch(self, setting: str, text: str) -> QCheckBox:
        box = self.controls[setting] = QCheckBox(text)
        box.setChecked(getattr(self._preferences.current, setting))
        box.toggled.connect(lambda checked: self._preferences.change(**{setting: checked}))
        return box

    def _volume(self) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setValue(self._preferences.current.volume)
        slider.valueChanged.connect(self._set_volume)
        self.controls["volume"] = slider
        return slider

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self._services.presentation.sounds.play(Sound.COINS)

    def _refresh(self) -> None:
        self.controls["animation_speed"].setEnabled(not self._preferences.current.reduced_motion)
        self.controls["volume"].setEnabled(not self._preferences.current.muted)

    def _reopen(self) -> None:
        """In the new language. The new one opens first, so that the game stays paused."""
        if self.isVisible() and (window := self.parentWidget()) is not None:
            SettingsDialog(window, self._services).open()
            self.accept()
