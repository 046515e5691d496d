"""Keeps the player up to date: the log, the latest news, the recap and the tips."""

from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import QObject

from bldr_desktop.model.bldr.narration.log import LogModel, is_routine
from bldr_desktop.model.bldr.narration.recap import recap, why_it_landed
from bldr_desktop.model.bldr.narration.tips import Tip, due_tip
from bldr_desktop.model.bldr.narration.wording import NewsLine, Wording
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.events import (
    Attacked,
    Built,
    Discarded,
    Drew,
    Event,
    Exchanged,
    PerkFired,
    TurnBegan,
)
from bldr_desktop.rules.bldr.seat_view import View

_RETOLD_MOVES = 160
_NEWS_BESIDE_TIP = 2
"""With more lines of news than this a tip would not fit, and waits for another turn."""
_POLICE = f"cards/{Card.POLICE}"


class Narrator(QObject):
    def __init__(
        self, source: GameSource, names: Sequence[str], preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._source, self._names, self._preferences = source, names, preferences
        people = [seat for seat, player in enumerate(source.players) if player.bot is None]
        you = people[0] if len(people) == 1 and source.is_live else None
        self.wording = Wording(names, source.frame.view.setup.structures, you)
        self.explanation = ""
        """Why the last move, an attack on the viewer, could not be stopped."""
        self.headline = ""
        """The last thing worth telling since the player's own decision."""
        self.tip: Tip | None = None
        self._view: View = source.frame.view
        self._untold: list[Event] = []
        self._reasons: list[NewsLine] = []
        self._recap_spoken: list[NewsLine] = []

    @property
    def recap(self) -> list[NewsLine]:
        """What the others did since the viewer's last decision; empty until their turn has come again."""
        seat = self._view.seat
        if seat is None or TurnBegan(seat) not in self._untold:
            return []
        return [*recap(self._untold, evolve(self.wording, you=seat)), *self._reasons]

    def last_round(self) -> list[NewsLine]:
        """What everyone did in their latest turn."""
        events = self._recent_events()
        starts = [index for index, event in enumerate(events) if isinstance(event, TurnBegan)]
        first = starts[-len(self._names) - 1] if len(starts) > len(self._names) else 0
        return recap(events[first:], self.wording)

    def whole_log(self) -> LogModel:
        log = LogModel(self.wording)
        log.retell(self._view.opening, self._source.recent_events(self._source.frame.number))
        return log

    def follow(self, frame: Frame, retell: bool) -> None:
        before, self._view = self._view, frame.view
        self.explanation = why_it_landed(before) if self._source.is_live and frame.events else ""
        if retell:
            self.clear()
            self._untold = self._since_own_turn()
            return
        self._untold += frame.events
        if notable := next((event for event in frame.events if not is_routine(event)), None):
            self.headline = self.wording.line(notable).text
        if self.explanation and (line := NewsLine(None, self.explanation, _POLICE)) not in self._reasons:
            self._reasons.append(line)

    def opening_line(self, happened: Sequence[Event]) -> str:
        """What to say while a move is acted out: how it began, and never how it ends."""
        match happened:
            case [Exchanged() | Attacked() | Discarded() as deed, *_]:
                return self.wording.line(deed).text
            case [Built(seat) | PerkFired(seat), *_] if seat == self._view.seat:
                return self.wording.line(TurnBegan(seat)).text
            case [*_, TurnBegan(seat)]:
                return self.wording.line(TurnBegan((seat - 1) % len(self._names))).text
        return self.headline or self.wording.line(TurnBegan(self._view.turn)).text

    def speech(self, happened: Sequence[Event], recap: list[NewsLine], brief: bool) -> list[str]:
        """For a screen reader. Quick turns come faster than speech, so `brief` leaves out others' draws."""
        spoken = [
            self.wording.line(event).text
            for event in happened
            if not (brief and is_routine(event))
            or (isinstance(event, Drew) and event.seat == self._view.seat)
        ]
        if recap and recap != self._recap_spoken:
            self._recap_spoken = recap
            spoken += [line.text for line in recap]
        return spoken

    def clear(self) -> None:
        """The player has seen it all."""
        self._untold, self._reasons, self.headline, self.tip = [], [], "", None
        self._recap_spoken = []

    def find_tip(self, may_hold: bool) -> Tip | None:
        """A new tip to show, if one is due and none is on show."""
        shown = self._preferences.current.tips_shown
        if len(self.recap) > _NEWS_BESIDE_TIP:
            return None
        if self.tip is not None or (tip := due_tip(self._view, shown, may_hold)) is None:
            return None
        self.tip = tip
        self._preferences.change(tips_shown=(*shown, tip.key))
        return tip

    def _recent_events(self) -> list[Event]:
        return [event for move in self._source.recent_events(_RETOLD_MOVES) for event in move]

    def _since_own_turn(self) -> list[Event]:
        """From the end of the viewer's last whole turn."""
        if not self._source.is_live:
            return []
        events, seat = self._recent_events(), self._view.seat
        follower = None if seat is None else (seat + 1) % len(self._names)
        ends = [
            i for i, event in enumerate(events) if isinstance(event, TurnBegan) and event.seat == follower
        ]
        return events[ends[-1] if ends else 0 :]
