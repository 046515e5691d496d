"""What BLDR's table holds, and what the player may do there now."""

from attrs import evolve, frozen
from PySide6.QtCore import QObject, Signal

from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr.arrangement import CardArrangement
from bldr_desktop.model.bldr.assists.autopilot import Autopilot
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.drops import DropResolver
from bldr_desktop.model.bldr.groups import Group, groups_in
from bldr_desktop.model.bldr.judgement import Judgement, judge_payment, judge_zone
from bldr_desktop.model.bldr.narration.narrator import Narrator
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Cards, Deck
from bldr_desktop.rules.bldr.exchange import Valid
from bldr_desktop.rules.bldr.moves import Move
from bldr_desktop.rules.bldr.seat_rules import SeatRules
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase


@frozen
class Advice:
    """From the coach or the tutorial: words, and what to light. It lasts until the next move."""

    text: str
    cards: Cards = ()
    move: Move | None = None


class TableState(QObject):
    changed = Signal()

    def __init__(
        self, source: GameSource, preferences: Preferences, assists: bool, is_lesson: bool, parent: QObject
    ) -> None:
        """Without `assists` the table makes no move, offer or hint of its own.

        A lesson has none, but its cards are grouped and played as in a game.
        """
        super().__init__(parent)
        self.source, self._preferences = source, preferences
        self.assists = assists and source.is_live
        self.names = [player.name for player in source.players]
        self.frame = source.frame
        self.view: View = source.frame.view
        people = [seat for seat, player in enumerate(source.players) if player.bot is None]
        self.home = people[0] if people else 0
        """The seat at the near edge of the table."""
        self.you = people[0] if len(people) == 1 and source.is_live else None
        """The seat of the only person at the table, who needs no name."""
        self.has_open_hands = len(people) > 1 and bool(source.frame.open_views)
        self._is_lesson = is_lesson
        self._asked_for_tracker = False
        self._groups: list[Group] = []
        self._grouped: object = None
        self._keeps_secrets = len(people) > 1 and not self.has_open_hands
        self.arrangement = CardArrangement(self.rules, preferences, self)
        self.narrator = Narrator(source, self.names, preferences, self)
        self.autopilot = Autopilot(source, preferences, self.is_on, self)
        self.advice: Advice | None = None
        self.is_showing = False
        """A move is being acted out, and the models still hold the frame before it."""

    def is_on(self, assist: Assist) -> bool:
        if self._is_lesson:
            return assist is Assist.AT_ONCE
        # With hidden hands, a turn that passed by itself would tell the others what a hand holds.
        is_telling = self._keeps_secrets and assist in (Assist.AUTO_PASS, Assist.HOLD)
        is_needless = self.has_open_hands and assist is Assist.RECAP
        return self.assists and not (is_telling or is_needless) and self._preferences.current.assist(assist)

    @property
    def rules(self) -> SeatRules:
        """Those of the near seat."""
        return self.view.setup.rules(self.home)

    @property
    def shows_groups(self) -> bool:
        return self._is_lesson or self.help is not Help.NONE or self.is_on(Assist.OFFERS)

    @property
    def groups(self) -> list[Group]:
        """The playing cards in the hand that belong together."""
        hand, fresh = self.arrangement.hands[Deck.PLAYING].held, self.arrangement.fresh
        if (self.view, hand, fresh) != self._grouped:
            self._grouped = self.view, list(hand), set(fresh)
            self._groups = groups_in(hand, fresh, self.rules, self.reading)
        return self._groups if self.shows_groups else []

    @property
    def offers_tracker(self) -> bool:
        """A family's table has no button for it, though the menu still has it."""
        return not self.source.record.family

    @property
    def shows_tracker(self) -> bool:
        """A family's table starts without it, whatever the setting says."""
        is_wanted = self._preferences.current.show_tracker if self.offers_tracker else self._asked_for_tracker
        return is_wanted and self.view.seat is not None

    def toggle_tracker(self) -> None:
        if self.offers_tracker:
            self._preferences.change(show_tracker=not self.shows_tracker)
        else:
            self._asked_for_tracker = not self._asked_for_tracker
            self.changed.emit()

    @property
    def can_arrange(self) -> bool:
        return self.source.is_live and self.view.seat is not None and self.view.winner is None

    @property
    def can_act(self) -> bool:
        return self.source.can_act and not self.is_showing

    @property
    def is_deciding(self) -> bool:
        """Whether the game waits for the player."""
        return self.can_act and self.autopilot.move is None

    @property
    def drops(self) -> DropResolver:
        return DropResolver(self.view, self.arrangement, self.names, self.can_act)

    @property
    def drags(self) -> DropResolver:
        """Like `drops`, for cards that are dragged."""
        return evolve(self.drops, at_once=self.is_on(Assist.AT_ONCE))

    @property
    def help(self) -> Help:
        return self.source.players[self.home].help if self.assists else Help.NONE

    @property
    def may_play(self) -> bool:
        return self.is_deciding and self.view.phase is Phase.PLAY

    def may(self, move: Move) -> bool:
        return self.can_act and move in self.view.legal_moves

    def reading(self, cards: Cards) -> Valid:
        """One of the near seat's exchanges, with what it would pay now."""
        verdict = self.view.judge(cards) if self.view.seat == self.home else self.rules.judge(cards)
        assert isinstance(verdict, Valid)
        return verdict

    def zone_judgement(self, zone: int) -> Judgement:
        return judge_zone(self.arrangement.zones[zone].cards, self.view)

    def payment_judgement(self) -> Judgement | None:
        piece = self.arrangement.paying_for
        return None if piece is None else judge_payment(self.arrangement.payment.cards, piece, self.view)
