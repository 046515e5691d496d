"""The choice of a preset or an own set of rules before a game."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bldr_desktop.model.bldr.house_rules_words import editor_title, set_line, set_name
from bldr_desktop.model.bldr.rule_sets import RuleSets
from bldr_desktop.rules.bldr.house_rules import read_house_rules
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.game import Json
from bldr_desktop.views.bldr.house_rules.editor import HouseRulesEditor
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, NameLabel
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import tooltip

_OWN_NAME_LETTERS = 10


class RuleSetChooser(QWidget):
    changed = Signal()

    def __init__(self, remembered: Json, services: Services) -> None:
        """`remembered` holds the options of the last game. They are kept even if no set has them."""
        super().__init__()
        self._services = services
        self._store = RuleSets(services.autosave)
        self._own = self._store.items()
        last = _rule_set_in(remembered, self.tr("As last time"))
        self.current = next(
            (each for each in (*RuleSets.presets, *self._own) if each.options() == last.options()), last
        )
        self._unkept = [last] if self.current is last else []
        self._own += self._unkept
        row = QHBoxLayout()
        row.setSpacing(GAP // 2)
        self.buttons = {}
        for preset in RuleSets.presets:
            button = Button(services.presentation, set_name(preset), partial(self.choose, preset))
            button.setCheckable(True)
            button.setAccessibleDescription(set_line(preset))
            button.setToolTip(tooltip(set_line(preset)))
            self.buttons[preset.id] = button
            row.addWidget(button)
        self.own = QComboBox(placeholderText=self.tr("Your own"), minimumContentsLength=_OWN_NAME_LETTERS)
        self.own.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.own.setAccessibleName(self.own.placeholderText())
        self.own.activated.connect(lambda index: self.choose(self._own[index]))
        self.edit = Button(services.presentation, editor_title(), self._open_editor, "pencil")
        row.addStretch()
        others = QHBoxLayout()
        others.setSpacing(GAP // 2)
        others.addWidget(self.own)
        others.addWidget(self.edit)
        others.addStretch()
        self._line = NameLabel("", "muted", 99)
        self._line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 2)
        column.addLayout(row)
        column.addWidget(self._line)
        column.addLayout(others)
        services.presentation.theme_changed.connect(self._show_current)
        self._show_current()

    def choose(self, rule_set: RuleSet) -> None:
        self.current = rule_set
        self._own = [*self._store.items(), *self._unkept]
        self._show_current()
        self.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        """The editor may have changed or deleted any set meanwhile."""
        kept = (each for each in self._store.items() if each.path == self.current.path)
        self.choose(self.current if self.current.path is None else next(kept, RuleSets.presets[0]))

    def _show_current(self) -> None:
        for preset, button in self.buttons.items():
            button.setChecked(preset == self.current.id)
        self.own.clear()
        self.own.addItems([each.name for each in self._own])
        self.own.setCurrentIndex(self._own.index(self.current) if self.current in self._own else -1)
        self.own.setVisible(bool(self._own))
        theme = self._services.presentation.theme
        chosen = f"QComboBox {{ background: {theme.highlight}; color: {theme.on_highlight}; }}"
        chosen += "QComboBox::down-arrow { image: url(controls:arrow-dark.svg); }"
        self.own.setStyleSheet("" if self.current.id else chosen)
        self._line.setText(set_line(self.current))
        self._line.setToolTip(tooltip(self._line.text()))

    def _open_editor(self) -> None:
        editor = HouseRulesEditor(self._services, self.current)
        editor.saved.connect(self.choose)
        editor.chosen.connect(self.choose)
        editor.chosen.connect(editor.back_requested)
        self._services.navigation.visit(editor)


def _rule_set_in(options: Json, name: str) -> RuleSet:
    """The printed rules if the options are damaged."""
    speed, exact_payment = (options.get(key) is True for key in ("speed", "exact_payment"))
    try:
        rules = read_house_rules(options)
        rules.check_winnable(exact_payment)
    except ValueError:
        return RuleSets.presets[0]
    return RuleSet(name, rules, speed, exact_payment)
