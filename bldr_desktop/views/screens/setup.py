"""Who plays the next game, and by which options."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.bots import LEVELS
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import MAX_NAME_LENGTH
from bldr_desktop.model.play.lineup import Lineup, SeatChoice
from bldr_desktop.model.play.seating import default_name, new_seed
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.game import Json
from bldr_desktop.views.game_ui import OptionsForm, ui_of
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, Picture, choice_box, divider
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce, plain_label


class SetupScreen(Page):
    ready = Signal(object)
    """Carries the new `Match`."""

    fills_window = False

    def __init__(self, game: str, services: Services, options: Json | None = None) -> None:
        """`options` are laid over those of the last game."""
        super().__init__(presentation := services.presentation)
        self._services = services
        self.game_key = self._game = game
        self._counts = rules_of(game).seat_counts
        self._lineup = Lineup.recall(presentation.preferences.current.last_setups.get(game, {}), self._counts)
        self._lineup.options = self._lineup.options | (options or {})
        self._form: OptionsForm | None = None

    def caption(self) -> str:
        return self.tr("New {game} game").format(game=ui_of(self._game).title())

    def _build_body(self) -> QWidget:
        options = self._lineup.options if self._form is None else self._form.options()
        form = self._form = ui_of(self._game).options_form(options, self._services)
        body = QWidget()
        self._add_count_buttons(body)
        column = QVBoxLayout(body)
        column.setContentsMargins(0, GAP // 2, 0, 0)
        column.setSpacing(GAP)
        grid = QGridLayout()
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(GAP // 2)
        grid.setColumnStretch(1, 1)
        column.addLayout(grid)
        self.rows = []
        for seat, choice in enumerate(self._lineup.seats):
            row = SeatRow(seat, choice, form.seat_widget(seat), grid, self.presentation)
            row.changed.connect(self._refresh)
            row.taken.connect(self._take_seat)
            self.rows.append(row)
        column.addWidget(divider())
        column.addWidget(form)
        self._fault = plain_label(role="bad", wrap=True)
        self.start = Button(self.presentation, self.tr("Start the game"), self._start, "play", "primary")
        foot = QHBoxLayout()
        column.addLayout(foot)
        foot.addWidget(self._fault, 1)
        foot.addWidget(self.start)
        for row in self.rows:
            row.name.returnPressed.connect(self.start.click)
        set_first_focus(body, self.start)
        self._refresh()
        return body

    def _add_count_buttons(self, owner: QObject) -> None:
        row, group = QHBoxLayout(), QButtonGroup(owner)
        self._count_buttons = group
        row.setSpacing(GAP // 2)
        self._header.addSpacing(2 * GAP)
        self._header.addLayout(row)
        row.addWidget(plain_label(self.tr("Players"), "heading"))
        for count in self._counts:
            button = Button(self.presentation, str(count), partial(self._set_count, count))
            button.setAccessibleName(self.tr("%n player(s)", "", count))
            button.setCheckable(True)
            button.setChecked(count == self._lineup.count)
            group.addButton(button, count)
            row.addWidget(button)

    def _take_seat(self) -> None:
        self._count_buttons.button(self._lineup.count + 1).click()
        self.rows[self._lineup.count - 1].kind.setFocus()

    def _set_count(self, count: int) -> None:
        self._lineup.count = count
        self._refresh()

    def _refresh(self) -> None:
        assert self._form is not None
        for seat, row in enumerate(self.rows):
            row.refresh(in_use=seat < self._lineup.count)
        self._form.set_players(self._lineup.players())
        shared = self._lineup.shared_name()
        fault = self.tr("Two players are called {name}. Change one of the names.").format(name=shared)
        self._fault.setText(fault if shared else "")
        self.start.setEnabled(shared is None)
        announce(self, self._fault.text())

    def _start(self) -> None:
        assert self._form is not None
        lineup, preferences = self._lineup, self.presentation.preferences
        lineup.options = self._form.options()
        match = Match.new(self._game, lineup.players(), lineup.options, new_seed())
        setups = {**preferences.current.last_setups, self._game: lineup.to_json()}
        preferences.change(last_game=self._game, last_setups=setups)
        self.ready.emit(match)


class SeatRow(QObject):
    """A seat's face, name, player and options, in one row of the grid."""

    changed = Signal()
    taken = Signal()

    def __init__(
        self,
        seat: int,
        choice: SeatChoice,
        options: QWidget,
        grid: QGridLayout,
        presentation: Presentation,
    ) -> None:
        super().__init__(grid)
        self._seat = seat
        self._choice, self._remembered = choice, evolve(choice)
        self._face = Picture(presentation, avatar(choice.player(seat), seat), 2.4)
        self.name = QLineEdit(choice.name, maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(self.tr("Name of player {number}").format(number=seat + 1))
        self.name.textEdited.connect(self._rename)
        kinds = {None: self.tr("Person")} | {level: bot_level(level) for level in LEVELS}
        self.kind: QComboBox = choice_box(kinds, choice.level, self._set_level)
        self.kind.setAccessibleName(self.tr("Who plays seat {number}").format(number=seat + 1))
        self._cells = [self._face, self.name, self.kind, options]
        self.vacancy = Button(presentation, self.tr("Add a player"), self.taken.emit, "plus", "vacant")
        grid.addWidget(self.vacancy, seat, 0, 1, len(self._cells))
        for column, cell in enumerate(self._cells):
            grid.addWidget(cell, seat, column)
        # The board keeps its size, so that the buttons stay under the pointer.
        for widget in (*self._cells, self.vacancy):
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            widget.setSizePolicy(policy)

    def refresh(self, in_use: bool) -> None:
        self._face.set_name(avatar(self._choice.player(self._seat), self._seat))
        self.name.setPlaceholderText(default_name(self._seat, self._choice.level))
        for cell in self._cells:
            cell.setVisible(in_use)
        self.vacancy.setVisible(not in_use)

    def _rename(self, name: str) -> None:
        self._choice.rename(name)
        self.changed.emit()

    def _set_level(self, level: str | None) -> None:
        self._choice.hand_to(level, self._remembered)
        self.name.setText(self._choice.name)
        self.changed.emit()
