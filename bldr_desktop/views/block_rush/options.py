"""Block Rush's choices before a game."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.block_rush.team_rivals import team_rivals
from bldr_desktop.model.career.group import RECENT_RESULTS
from bldr_desktop.rules.block_rush.setup import PRINTED_ROUNDS, ROUND_COUNTS, SEAT_COUNTS, Variant
from bldr_desktop.rules.game import Json
from bldr_desktop.views.block_rush.decks.chooser import DeckChooser
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.widgets.player_row import PlayerRow, keep_room_when_hidden
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label
from bldr_desktop.views.widgets.toggle_row import ToggleRow

_SIDES = {False: ("scene/trophy",), True: ("avatars/human-1", "avatars/human-2", "avatars/human-0")}


class RushOptions(OptionsForm):
    """The youngest and the beginners are remembered as people, so they keep when the seats change."""

    def __init__(self, remembered: Json, services: Services, together: bool) -> None:
        super().__init__()
        self._together, self._remembered = together, remembered
        self._results = services.profiles.family_results(RECENT_RESULTS) if together else []
        self._players: Sequence[Player] = ()
        self._youngest = remembered.get("youngest")
        ticks = remembered.get("is_beginner")
        self._is_beginner = {key: on is True for key, on in ticks.items()} if isinstance(ticks, dict) else {}
        look, seats = services.presentation, SEAT_COUNTS[-1]
        sides = {False: self.tr("Each for themselves"), True: self.tr("As a team")}
        self.team = ToggleRow(
            look, sides, remembered.get("as_team"), self._follow, _SIDES if together else None
        )
        counts = {count: str(count) for count in ROUND_COUNTS}
        rounds = remembered.get("rounds")
        self.rounds = ToggleRow(
            look, counts, rounds if rounds in ROUND_COUNTS else PRINTED_ROUNDS, self._follow
        )
        for count, button in self.rounds.buttons.items():
            button.setAccessibleName(self.tr("%n round(s)", "", count))
        variants = {
            Variant.STANDARD.value: self.tr("Standard"),
            Variant.NOVICE.value: self.tr("Novice"),
            Variant.EXPERT.value: self.tr("Expert"),
        }
        self.variant = ToggleRow(look, variants, remembered.get("variant"), self._follow)
        self.youngest = PlayerRow(look, self.tr("Youngest"), seats, self._choose_youngest)
        self.beginners = PlayerRow(look, self.tr("Beginner"), seats, self._toggle_beginner)
        self._novice_only: list[QWidget] = [plain_label(self.tr("Beginners"), "field name"), self.beginners]
        for widget in self._novice_only:
            keep_room_when_hidden(widget)
        self._explanation = plain_label(role="muted", wrap=True)
        self.deck = DeckChooser(remembered.get("deck"), services)
        self.deck.changed.connect(self._follow)
        self.add_row(self.tr("Scoring"), self.team)
        youngest_label = plain_label(self.tr("Youngest starts"), "field name")
        self.add_row(self.tr("Rounds"), self.rounds, youngest_label, self.youngest)
        self.add_row(self.tr("Variant"), self.variant, *self._novice_only)
        self.add_note(self._explanation)
        self.add_row(self.deck.box.accessibleName(), self.deck)

    def set_players(self, players: Sequence[Player]) -> None:
        if not self._players:
            self._recall_seats(players)
        self._players = tuple(players)
        self._show()

    def rivals_needed(self, people: Sequence[Player]) -> tuple[str, ...]:
        return team_rivals(people, self._results) if self.team.current and people else ()

    def options(self) -> Json:
        seats = range(len(self._players))
        return {
            "variant": self.variant.current,
            "rounds": self.rounds.current,
            "first": self._first(),
            "beginners": [seat in self._beginners() for seat in seats],
            "team": [seat for seat in seats if self.team.current and not self._players[seat].bot],
            **self.deck.options(),
        }

    def choices(self) -> Json:
        return {
            "variant": self.variant.current,
            "rounds": self.rounds.current,
            "as_team": self.team.current,
            "youngest": self._youngest,
            "is_beginner": self._is_beginner,
            "deck": self.deck.box.currentData(),
        }

    def _recall_seats(self, players: Sequence[Player]) -> None:
        """Earlier releases remembered the youngest and the beginners by seat."""
        first, beginners = self._remembered.get("first"), self._remembered.get("beginners")
        if type(first) is int and first in range(len(players)):
            self._youngest = _key(players[first])
        if isinstance(beginners, list):
            self._is_beginner |= {
                _key(one): True for one, on in zip(players, beginners, strict=False) if on is True
            }

    def _first(self) -> int:
        """Until someone is named, the youngest is taken to be the person with the most help."""

        def claim(seat: int) -> tuple[bool, bool, int]:
            player = self._players[seat]
            return _key(player) == self._youngest, player.bot is None, list(Help).index(player.help)

        return max(range(len(self._players)), key=claim, default=0)

    def _beginners(self) -> list[int]:
        return [
            seat
            for seat, player in enumerate(self._players)
            if self._is_beginner.get(_key(player), seat == self._first())
        ]

    def _choose_youngest(self, seat: int) -> None:
        self._youngest = _key(self._players[seat])
        self._is_beginner.pop(self._youngest, None)
        self._follow()

    def _toggle_beginner(self, seat: int) -> None:
        self._is_beginner[_key(self._players[seat])] = seat not in self._beginners()
        self._follow()

    def _follow(self) -> None:
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        people = [player for player in self._players if player.bot is None]
        has_rival = len(people) < len(self._players)
        self.team.offer({False, self._together or (has_rival and len(people) > 1)})
        possible = {
            Variant.STANDARD: True,
            Variant.NOVICE: self.deck.has_both_stacks,
            Variant.EXPERT: (self._together or len(self._players) > 1) and not self.team.current,
        }
        self.variant.offer({variant.value for variant, is_possible in possible.items() if is_possible})
        variant, shown = Variant(self.variant.current), people if self._together else self._players
        self.youngest.show_players(shown, [self._first()])
        self.beginners.show_players(shown, self._beginners())
        for widget in self._novice_only:
            widget.setVisible(variant is Variant.NOVICE)
        explanations = {
            Variant.STANDARD: self.tr("Each finished card scores the 1, 2 or 3 points that it shows."),
            Variant.EXPERT: self.tr(
                "You may reject a card. The next player takes a point, but has to build it."
            ),
            Variant.NOVICE: self.tr(
                "Beginners build the blue cards and the others the red. Each card scores 1."
            ),
        }
        self._explanation.setText(explanations[variant])


def _key(player: Player) -> str:
    return player.profile or player.name
