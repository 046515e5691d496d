"""The screen on which sets of house rules are made, kept and passed on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.model.bldr.house_rules_length import LengthEstimate
from bldr_desktop.model.bldr.house_rules_words import (
    editor_title,
    problem_text,
    refusal_text,
    set_line,
    set_name,
)
from bldr_desktop.model.bldr.rule_sets import RuleSets
from bldr_desktop.model.files import SaveError
from bldr_desktop.model.words.faults import details_text
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH, clean_name
from bldr_desktop.views.bldr.house_rules.length_panel import LengthPanel
from bldr_desktop.views.bldr.house_rules.rules_board import RulesBoard
from bldr_desktop.views.dialogs.files import ask_file_to_write, ask_files_to_read
from bldr_desktop.views.dialogs.messages import ask
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.dialogs.unsaved_work import may_leave
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip


class HouseRulesEditor(Page):
    """`_opened` is a set as it is kept, and `_draft` is what has been made of it. Presets never change."""

    saved = Signal(object)
    chosen = Signal(object)
    """The player wants to play. Both carry the `RuleSet`."""

    def __init__(self, services: Services, opened: RuleSet | None = None) -> None:
        super().__init__(services.presentation)
        self._store = RuleSets(services.autosave)
        self._estimate = LengthEstimate(services.runner, self)
        self._opened = self._draft = opened or RuleSets.presets[0]

    def caption(self) -> str:
        return editor_title()

    def unsaved_work(self) -> str:
        return "" if self._draft == self._opened else self.tr("These rules are not saved yet.")

    def can_save_work(self) -> bool:
        return self.save.isEnabled()

    def leave(self) -> None:
        self._estimate.measure(None)

    def import_files(self, paths: list[Path]) -> None:
        for path in paths:
            try:
                self._open(self._store.add_file(path))
            except ValueError as error:
                self._explain(self.tr("{file} was not imported.").format(file=path.name), error)

    def _build_body(self) -> QWidget:
        look = self.presentation
        self.export = Button(look, self.tr("Export"), self._export, "export")
        self.delete = Button(look, self.tr("Delete"), self._ask_to_delete, "trash")
        self._header.addWidget(
            Button(look, self.tr("Import"), partial(self._once_saved, self._import), "import")
        )
        self._header.addWidget(self.export)
        self._header.addWidget(self.delete)
        self.board = RulesBoard(look)
        self.board.changed.connect(self._edit)
        self.length = LengthPanel(look, self._estimate)
        self.board.corrected.connect(self.length.show_notice)
        self.save = Button(look, self.tr("Save"), self.save_work, "check")
        self.play = Button(look, self.tr("Play"), self._play, "play", "primary")
        foot = QHBoxLayout()
        foot.setSpacing(GAP)
        foot.addWidget(self.length, 1)
        foot.addWidget(self.save)
        foot.addWidget(self.play)
        middle = QHBoxLayout()
        middle.setSpacing(GAP)
        middle.addLayout(self._build_side(), 1)
        middle.addWidget(self.board, 5)
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(middle, 1)
        column.addLayout(foot)
        set_first_focus(body, self.list)
        self._show_draft()
        return body

    def _build_side(self) -> QVBoxLayout:
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Sets of rules"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.list.itemSelectionChanged.connect(self._turn_to_selected, Qt.ConnectionType.QueuedConnection)
        self._unreadable = plain_label(role="bad", wrap=True)
        self.name = QLineEdit(maxLength=MAX_TITLE_LENGTH, placeholderText=self.tr("Name your rules"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.name.textEdited.connect(self._edit)
        self.name.returnPressed.connect(self.save.click)
        self.speed = QCheckBox(self.tr("Speed play"))
        self.exact = QCheckBox(self.tr("Exact payment"))
        self.speed.clicked.connect(self._edit)
        self.exact.clicked.connect(self._edit)
        side = QVBoxLayout()
        side.setSpacing(GAP // 2)
        for widget in (self.list, self._unreadable, self.name):
            side.addWidget(widget)
        notes = {
            self.speed: self.tr("Fewer robbers and wrecking balls. For three or four players."),
            self.exact: self.tr("Money must add up to the very price of a piece."),
        }
        for box, note in notes.items():
            box.setAccessibleDescription(note)
            side.addWidget(box)
            side.addWidget(plain_label(note, "muted", wrap=True))
        return side

    def _open(self, rule_set: RuleSet) -> None:
        self._opened = self._draft = rule_set
        self._show_draft()

    def _show_draft(self) -> None:
        own, faults = self._store.read()
        self._sets = [*RuleSets.presets, *own]
        self.list.blockSignals(True)
        self.list.clear()
        for row, each in enumerate(self._sets):
            self.list.addItem(set_name(each))
            self.list.item(row).setToolTip(tooltip(f"{set_name(each)}\n{set_line(each)}"))
        self.list.setCurrentRow(self._sets.index(self._opened) if self._opened in self._sets else -1)
        self.list.blockSignals(False)
        self._unreadable.setText(self.tr("%n file(s) could not be read.", "", len(faults)))
        self._unreadable.setToolTip(
            tooltip("\n".join(f"{path}: {problem_text(e)}" for path, e in faults.items()))
        )
        self._unreadable.setVisible(bool(faults))
        self.name.setText("" if self._draft.id else self._draft.name)
        self.name.setCursorPosition(0)
        self.speed.setChecked(self._draft.speed)
        self.exact.setChecked(self._draft.exact_payment)
        self.board.show_rules(self._draft.rules)
        self._judge()

    def _edit(self) -> None:
        name = clean_name(self.name.text())
        self._draft = evolve(
            self._opened,
            rules=self.board.rules(),
            speed=self.speed.isChecked(),
            exact_payment=self.exact.isChecked(),
        )
        if self._opened.id and (name or self._draft != self._opened):
            self._draft = evolve(self._draft, id="", line="", name=name)
        elif name:
            self._draft = evolve(self._draft, name=name)
        self._judge()

    def _judge(self) -> None:
        refusal = refusal_text(self._draft.rules, self._draft.exact_payment)
        if self._opened.id and not self._draft.id:
            self.list.clearSelection()  # so that a click on the preset brings it back
        self.length.show_refusal(refusal)
        self._estimate.measure(None if refusal else self._draft.options())
        self.save.setEnabled(not refusal and self._draft != self._opened)
        self.play.setEnabled(not refusal)
        self.export.setEnabled(not refusal)
        self.delete.setEnabled(self._opened.path is not None)

    def _named_draft(self) -> RuleSet:
        return evolve(self._draft, name=set_name(self._draft) or self.tr("Our rules"))

    def save_work(self) -> bool:
        self.board.finish_typing()
        if self._draft != self._opened:
            try:
                self._open(self._store.replace(self._opened, self._named_draft()))
            except ValueError as error:
                self._explain(self.tr("The rules were not saved."), error)
                return False
            self.saved.emit(self._opened)
            announce(self, self.tr("Saved as {name}.").format(name=self._opened.name))
        return True

    def _play(self) -> None:
        if self.save_work():
            self.chosen.emit(self._opened)

    def _turn_to_selected(self) -> None:
        for index in self.list.selectedIndexes():
            if (wanted := self._sets[index.row()]) != self._draft:
                self._once_saved(partial(self._open, wanted))

    def _go_back(self) -> None:
        self._once_saved(self.back_requested.emit)

    def _once_saved(self, act: Callable[[], None]) -> None:
        """Changes are never dropped without asking."""
        if may_leave(self):
            self._open(self._opened)
            act()
        else:
            self._show_draft()

    def _ask_to_delete(self) -> None:
        title = self.tr("Delete {name}?").format(name=self._opened.name)
        question = QuestionDialog(self, self.presentation, title, self.tr("Saved games keep their rules."))
        question.add_answer(self.tr("Cancel"), primary=True)
        question.add_answer(self.tr("Delete"), self._delete)
        question.open()

    def _delete(self) -> None:
        try:
            self._store.delete(self._opened)
        except ValueError as error:
            self._explain(self.tr("The rules were not deleted."), error)
        else:
            self._open(RuleSets.presets[0])

    def _import(self) -> None:
        self.import_files(ask_files_to_read(self, editor_title(), self._store.SUFFIX))

    def _export(self) -> None:
        rule_set = self._named_draft()
        if (path := ask_file_to_write(self, editor_title(), rule_set.name, self._store.SUFFIX)) is not None:
            try:
                self._store.write_file(path, rule_set)
            except ValueError as error:
                self._explain(self.tr("The rules were not saved."), error)

    def _explain(self, headline: str, error: ValueError) -> None:
        detail = error.detail if isinstance(error, SaveError) else ""
        ask(self, [headline, problem_text(error), details_text(detail)])


def editor_before_a_game(services: Services) -> HouseRulesEditor:
    """Opened from a menu, its Play button leads on to the New game screen."""

    def set_up(chosen: RuleSet) -> None:
        flags = {"speed": chosen.speed, "exact_payment": chosen.exact_payment}
        services.navigation.set_up(BLDR.key, {**chosen.rules.all_options(), **flags})

    editor = HouseRulesEditor(services)
    editor.chosen.connect(set_up)
    return editor
