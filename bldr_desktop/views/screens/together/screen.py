"""Play together: tick who is here, pick a game, and start."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from bldr_desktop.career.profiles import Profile
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.career.group import GROUP_SIZES, Group, tonight
from bldr_desktop.model.play.seating import rival_player, told_apart
from bldr_desktop.model.words.formats import listed
from bldr_desktop.registry import GAMES, rules_of
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.screens.profiles.dialog import ProfileDialog
from bldr_desktop.views.screens.setup.introductions import Introductions
from bldr_desktop.views.screens.setup.picker import RivalPicker
from bldr_desktop.views.screens.together.people_strip import PeopleStrip
from bldr_desktop.views.screens.together.tiles import GameTile, PlayerTile, banner
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, panel
from bldr_desktop.views.widgets.page import Page, add_centred, scrolling
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.tab_order import set_first_focus, tab_in_reading_order
from bldr_desktop.views.widgets.text import announce, plain_label, tooltip


class TogetherScreen(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services, self._profiles = services, services.profiles
        self._group = Group.recall(
            self.presentation.preferences.current.together, self._profiles.named_people()
        )
        self._forms: dict[str, OptionsForm] = {}
        self._players: tuple[Player, ...] = ()
        self._profiles.changed.connect(self._refresh)

    def caption(self) -> str:
        return self.tr("Who is playing together?")

    def leave(self) -> None:
        self._profiles.changed.disconnect(self._refresh)

    def _build(self) -> QWidget:
        """The people stand in the scenery, above a board that holds the games."""
        self._keep_choices()
        content = QWidget()
        self._column = column = QVBoxLayout(content)
        column.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        column.setSpacing(GAP // 2)
        column.addLayout(self._build_header())
        column.addStretch(2)
        column.addLayout(self._build_people())
        add_centred(column, self._build_board())
        column.addStretch(2)
        self._refresh()
        area = scrolling(content)
        set_first_focus(area, self.start if self.start.isEnabled() else self.add_person)
        return area

    def _build_header(self) -> QHBoxLayout:
        look, go = self.presentation, self._services.navigation
        left, right = QHBoxLayout(), QHBoxLayout()
        left.addWidget(Button(look, self.tr("Back"), self._go_back, "back"))
        left.addStretch()
        right.addStretch()
        if tonight(self._profiles).games:
            right.addWidget(Button(look, self.tr("Scoreboard"), go.show_evening, "star"))
        row = QHBoxLayout()
        row.addLayout(left, 1)
        row.addWidget(banner(plain_label(self.caption(), "page title")))
        row.addLayout(right, 1)
        return row

    def _build_people(self) -> QHBoxLayout:
        self.people = PeopleStrip(self._services)
        self.people.toggled.connect(self._toggle)
        self.add_person = PlayerTile(self.presentation, self._add_person, self.tr("Add a person"))
        self.rival = PlayerTile(self.presentation, self._pick_rival, self.tr("Add a rival"))
        row = QHBoxLayout()
        row.setSpacing(GAP // 2)
        row.addStretch()
        row.addWidget(self.people)
        row.addWidget(self.add_person, 0, Qt.AlignmentFlag.AlignTop)
        row.addSpacing(2 * GAP)
        row.addWidget(self.rival, 0, Qt.AlignmentFlag.AlignTop)
        row.addStretch()
        return row

    def _build_board(self) -> QFrame:
        board = panel("board")
        covers, group = QVBoxLayout(), QButtonGroup(board)
        covers.setSpacing(GAP // 2)
        self.games = {key: GameTile(self.presentation, key, partial(self._choose_game, key)) for key in GAMES}
        self._pages = QStackedWidget()
        for key, tile in self.games.items():
            group.addButton(tile)
            covers.addWidget(tile)
            self._forms[key] = ui_of(key).options_form(self._group.choices.get(key, {}), self._services, True)
            self._forms[key].changed.connect(self._refresh)
            self._pages.addWidget(self._forms[key])
        right = QVBoxLayout()
        right.setSpacing(GAP // 2)
        right.addWidget(self._pages, 1)
        right.addLayout(self._build_foot())
        row = QHBoxLayout(board)
        row.setContentsMargins(GAP, GAP, GAP + 4, GAP)
        row.setSpacing(2 * GAP)
        row.addLayout(covers)
        row.addLayout(right, 1)
        return board

    def _build_foot(self) -> QHBoxLayout:
        self.rated = QCheckBox(self.tr("Count for our ratings"))
        self.rated.setToolTip(
            tooltip(self.tr("Only the printed game can be rated, with no open hands or head start."))
        )
        self.rated.clicked.connect(self._set_rated)
        self.notice = plain_label(role="bad", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.notice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.start = Button(self.presentation, self.tr("Start the game"), self._start, "play", "primary")
        row = QHBoxLayout()
        row.setSpacing(GAP)
        row.addWidget(self.rated)
        row.addWidget(self.notice, 1)
        row.addWidget(self.start)
        return row

    def _toggle(self, profile: Profile) -> None:
        self._group.toggle(profile)
        self._refresh()
        announce(self, self.notice.text())

    def _add_person(self) -> None:
        dialog = ProfileDialog(self, self._services)
        dialog.added.connect(self._welcome)
        dialog.open()

    def _welcome(self, profile: Profile) -> None:
        self._toggle(profile)
        self.people.ensureWidgetVisible(self.people.columns[profile.id])

    def _choose_game(self, key: str) -> None:
        self._group.game = key
        self._refresh()

    def _set_rated(self, rated: bool) -> None:
        self._group.rated = rated

    def _pick_rival(self) -> None:
        game = self._group.game
        is_needed = bool(self._forms[game].rivals_needed(self._people()))
        without = self.tr("An even match") if is_needed else self.tr("No rival")
        about = Introductions(game, self._profiles, self)
        picker = RivalPicker(self, self._players, about, self.presentation, without)
        about.setParent(picker)
        picker.chosen.connect(self._seat_rival)
        picker.open()

    def _seat_rival(self, rival: Player | None) -> None:
        self._group.rivals.pop(self._group.game, None)
        if rival and rival.bot:
            self._group.rivals[self._group.game] = rival.bot
        self._refresh()

    def _people(self) -> list[Player]:
        return [profile.player for profile in self._group.among(self._profiles.named_people())]

    def _refresh(self) -> None:
        game, people = self._group.game, self._people()
        form, seated = self._forms[game], people[: GROUP_SIZES[-1]]
        needed = form.rivals_needed(seated)
        has_room = bool(needed) or len(seated) + 1 in rules_of(game).seat_counts
        chosen = self._group.rivals.get(game) if has_room else None
        rivals = [rival_player(name) for name in ((chosen,) if chosen else needed)]
        self._players = told_apart([*seated, *rivals])
        form.set_players(self._players)
        self._pages.setCurrentWidget(form)
        self.games[game].setChecked(True)
        self.people.show_people(self._group.here, game)
        self.rival.show_players(*rivals, title=listed([rival.name for rival in rivals]))
        self.rival.setVisible(has_room and bool(seated))
        self.start.setEnabled(len(people) in GROUP_SIZES)
        self.notice.setText(self._objection(len(people)))
        self.rated.setVisible(self.start.isEnabled())
        self.rated.setEnabled(self.start.isEnabled() and _may_be_rated(form.new_match(game, self._players)))
        self.rated.setChecked(self._group.rated and self.rated.isEnabled())
        tab_in_reading_order(self._column)

    def _objection(self, count: int) -> str:
        if count > GROUP_SIZES[-1]:
            return self.tr("Four can play at a time. Untick whoever sits this game out.")
        if count in GROUP_SIZES:
            return ""
        if len(self.people.columns) < GROUP_SIZES[0]:
            return self.tr("Add everyone who is playing: two people or more.")
        return self.tr("Tick everyone who is playing: two people or more.")

    def _keep_choices(self) -> None:
        self._group.choices |= {key: form.choices() for key, form in self._forms.items()}

    def _start(self) -> None:
        game, go = self._group.game, self._services.navigation
        form = self._forms[game]
        match = form.new_match(game, self._players).amended(family=True, unrated=not self.rated.isChecked())
        self._keep_choices()
        self.presentation.preferences.change(together=self._group.to_json())
        go.teach_first(game, partial(ui_of(game).deal, match.record, self._services, self))


def _may_be_rated(match: Match) -> bool:
    return match.record.is_rated and not match.game.rules_key(match.record.setup)
