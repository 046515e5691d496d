"""Who plays the next game, and by which options."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from bldr_desktop.career.profiles import Profile
from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.play.lineup import Lineup
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.game import Json
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.screens.profiles.dialog import ProfileDialog
from bldr_desktop.views.screens.setup.help_button import HelpButton
from bldr_desktop.views.screens.setup.introductions import Introductions
from bldr_desktop.views.screens.setup.picker import SeatPicker
from bldr_desktop.views.screens.setup.player_card import Introduction, PlayerCard
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, divider
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.player_row import keep_room_when_hidden
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import plain_label


class SetupScreen(Page):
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
        self._about = Introductions(game, services.profiles, self)
        self._players: tuple[Player, ...] = ()

    def caption(self) -> str:
        return self.tr("New {game} game").format(game=ui_of(self._game).title())

    def _build_body(self) -> QWidget:
        options = self._lineup.options if self._form is None else self._form.choices()
        form = self._form = ui_of(self._game).options_form(options, self._services, False)
        body = QWidget()
        self._add_count_buttons(body)
        column = QVBoxLayout(body)
        column.setContentsMargins(0, GAP // 2, 0, 0)
        column.setSpacing(GAP)
        row = QHBoxLayout()
        row.setSpacing(GAP // 2)
        column.addLayout(row)
        self.seats = []
        for seat in range(len(self._lineup.seats)):
            place = SeatColumn(seat, self._game, form.seat_widget(seat), self.presentation)
            place.card_pressed.connect(partial(self._pick, seat))
            place.vacancy_pressed.connect(self._take_seat)
            place.help_chosen.connect(partial(self._set_help, seat))
            self.seats.append(place)
            row.addWidget(place, 1)
        column.addWidget(divider())
        self.start = Button(self.presentation, self.tr("Start the game"), self._start, "play", "primary")
        corner = QVBoxLayout()
        corner.addStretch()
        corner.addWidget(self.start)
        foot = QHBoxLayout()
        foot.setSpacing(2 * GAP)
        column.addLayout(foot)
        foot.addWidget(form, 1)
        foot.addLayout(corner)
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
        self.seats[self._lineup.count - 1].card.setFocus()

    def _set_count(self, count: int) -> None:
        self._lineup.count = count
        self._refresh()

    def _pick(self, seat: int) -> None:
        picker = SeatPicker(self, seat, self._players, self._about, self._services)
        picker.chosen.connect(partial(self._seat, seat))
        picker.new_person_requested.connect(partial(self._seat_new_person, seat))
        picker.open()

    def _seat_new_person(self, seat: int) -> None:
        dialog = ProfileDialog(self, self._services)
        dialog.added.connect(partial(self._seat_added_person, seat))
        dialog.open()

    def _seat_added_person(self, seat: int, added: Profile) -> None:
        """The first name replaces an unused "Player 1". If another seat had that one, it gets a new one."""
        profiles = self._services.profiles
        for other, player in enumerate(self._players):
            if other != seat and player.profile == added.id:
                profiles.switch(profiles.add(is_placeholder=True))
                self._seat(other, profiles.player)
        self._seat(seat, added.player)

    def _seat(self, seat: int, player: Player) -> None:
        self._lineup.choose(seat, player, self._players)
        self._refresh()

    def _set_help(self, seat: int, level: Help) -> None:
        if profile := self._services.profiles.roster.owner(self._players[seat]):
            self._services.profiles.set_help(profile, level)
        self._refresh()

    def _refresh(self) -> None:
        assert self._form is not None
        profiles = self._services.profiles
        seated = partial(self._lineup.players, profiles.roster, profiles.current)
        self._players = players = seated([rival.id for rival in self._about.rivals_for(seated([]))])
        self._form.set_players(players)
        for seat, column in enumerate(self.seats):
            column.show_player(self._about.of(players[seat], players) if seat < len(players) else None)

    def _start(self) -> None:
        assert self._form is not None
        lineup, preferences = self._lineup, self.presentation.preferences
        lineup.options = self._form.choices()
        match = self._form.new_match(self._game, self._players)
        self._services.profiles.follow(match)  # first, so that the line-up is remembered as that person's
        setups = {**preferences.current.last_setups, self._game: lineup.to_json()}
        preferences.change(last_game=self._game, last_setups=setups)
        ui_of(self._game).deal(match.record, self._services, self)


class SeatColumn(QWidget):
    """Whoever sits here, over the seat's options. It keeps its size when empty, so that nothing jumps."""

    card_pressed = Signal()
    vacancy_pressed = Signal()
    help_chosen = Signal(object)

    def __init__(self, seat: int, game: str, options: QWidget | None, presentation: Presentation) -> None:
        super().__init__()
        self._seat, self._game = seat, game
        self.card = PlayerCard(presentation, self.card_pressed.emit)
        self.help = HelpButton(presentation, self.help_chosen.emit)
        keep_room_when_hidden(self.help)
        self.vacancy = Button(
            presentation, self.tr("Add a player"), self.vacancy_pressed.emit, "plus", "vacant"
        )
        self.vacancy.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._taken = QWidget()
        column = QVBoxLayout(self._taken)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 2)
        for widget in filter(None, (self.card, options, self.help)):
            column.addWidget(widget)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._taken)
        self._pages.addWidget(self.vacancy)

    def show_player(self, shown: Introduction | None) -> None:
        self._pages.setCurrentWidget(self._taken if shown else self.vacancy)
        if shown:
            self.card.introduce(shown)
            name = self.tr("Seat {number}: {name}").format(number=self._seat + 1, name=shown.player.name)
            self.card.setAccessibleName(name)
            self.help.show_help(shown.player, self._game)
            self.help.setVisible(shown.player.bot is None)
