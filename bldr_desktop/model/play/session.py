"""A game being played: whose hand is shown, when bots move, undo and redo."""

from collections.abc import Callable
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, QTimer, Signal

from bldr_desktop.bots.choice import bot_move
from bldr_desktop.match import undo as take_back
from bldr_desktop.match.match import Match, Player, now
from bldr_desktop.model.play.bot_runner import BotRunner, Request
from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.chance import mix

BOT_PAUSE_MS = {"slow": 1400, "normal": 650, "fast": 220, "instant": 0}


class Session(GameSource):
    changed = Signal(object)
    """The `Match` is new and should be saved."""
    finished = Signal()
    """The game is over, and the table has shown its last move."""

    is_live = True

    def __init__(
        self,
        match: Match,
        runner: BotRunner,
        preferences: Preferences,
        is_saving: Callable[[], bool] = lambda: False,
        parent: QObject | None = None,
    ) -> None:
        """While `is_saving()`, bots wait; call `carry_on` when the save is done."""
        super().__init__(parent)
        self.match = match
        self.game = match.game
        self.runner = runner
        self._preferences = preferences
        self._is_saving = is_saving
        self._revealed: int | None = None
        self._showing = True
        self._closed = False
        self._finish_told = False
        self._undone: list[tuple[Any, ...]] = []
        self._ticket: Request | None = None
        self._next_move: Any = None
        self._bot_pause = QTimer(self, singleShot=True)
        self._bot_pause.timeout.connect(self.carry_on)
        self.frame = self._frame(())

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.record.players

    @property
    def hot_seat(self) -> bool:
        return sum(player.bot is None for player in self.players) > 1

    @property
    def viewer(self) -> int | None:
        if not self.hot_seat:
            return take_back.lone_human(self.match)
        if self.game.has_secrets:
            return self._revealed
        return self._to_move if self._person_must_act else None

    @property
    def can_act(self) -> bool:
        return self._person_must_act and not self._closed and not self._needs_reveal

    @property
    def hand_over(self) -> int | None:
        return self._to_move if self._needs_reveal and not self._showing else None

    def recent_events(self, moves: int) -> list[tuple[Any, ...]]:
        viewer, count = self.viewer, len(self.match.moves)
        recent = self.match.events(max(0, count - moves), count)
        return [self.game.events_for(events, viewer) for events in recent]

    def play(self, move: Any, frame: Frame) -> None:
        if self.can_act:
            self._advance(move)

    def reveal(self) -> None:
        if self._needs_reveal:
            self._revealed = self._to_move
            self._show(())

    def frame_shown(self) -> None:
        if not self._showing or self._closed:
            return
        self._showing = False
        if self._bot_must_act:
            self._think()
            self._bot_pause.start(0 if self.hurrying else BOT_PAUSE_MS[self._preferences.current.bot_pace])
        else:
            self.hurrying = False
        self.status_changed.emit()
        if self.match.winners and not self._finish_told:
            self._finish_told = True
            self.finished.emit()

    def carry_on(self) -> None:
        """Make the bot's move, if nothing holds it up any more."""
        waiting = self._showing or self.paused or self._bot_pause.isActive() or self._is_saving()
        if self._next_move is not None and not waiting:
            self._advance(self._next_move)

    def hurry(self) -> None:
        if self._bot_must_act and not self.hurrying:
            self.hurrying = True
            self._bot_pause.start(0)
            self.status_changed.emit()

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.status_changed.emit()
            self.carry_on()

    def conceal(self) -> None:
        """Put a hot-seat hand away until its owner asks again."""
        if self._revealed is not None:
            self._revealed = None
            self._show(())

    def close(self) -> None:
        """Stop for good; a bot's late reply is dropped."""
        self._closed = True
        self._forget_bot_move()

    def set_stand_in(self, seat: int, level: str | None) -> None:
        """Let a bot play a person's seat, or with `None` give it back."""
        players = list(self.players)
        if players[seat].bot is not None:
            raise ValueError("only a person's seat can be taken over")
        players[seat] = evolve(players[seat], stand_in=level, was_away=players[seat].was_away or bool(level))
        assisted = self.match.record.assisted or (level is not None and not self.hot_seat)
        self._undone.clear()
        self._become(self.match.amended(players=tuple(players), assisted=assisted), ())

    def rename(self, title: str) -> None:
        self.match = self.match.amended(title=title)
        self.changed.emit(self.match)

    @property
    def can_undo(self) -> bool:
        return not self._needs_reveal and take_back.undo_point(self.match) is not None

    @property
    def undo_would_assist(self) -> bool:
        """Whether the next undo is the one that marks the game as assisted."""
        point = take_back.undo_point(self.match)
        marked = self.match.record.assisted
        return point is not None and not marked and not take_back.is_free(self.match, point)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self._needs_reveal

    def undo(self) -> None:
        point = take_back.undo_point(self.match)
        if point is None or self._needs_reveal:
            return
        assisted = self.match.record.assisted or self.undo_would_assist
        self._undone.append(self.match.moves[point:])
        self._become(self.match.rewound(point).amended(assisted=assisted), ())

    def redo(self) -> None:
        if self.can_redo:
            self._become(self.match.after(self._undone.pop()), ())

    @property
    def _to_move(self) -> int:
        return self.game.to_move(self.match.state)

    @property
    def _is_foregone(self) -> bool:
        return take_back.is_foregone(self.match, -1)

    @property
    def _bot_must_act(self) -> bool:
        if self.match.winners:
            return False
        return self.players[self._to_move].played_by is not None or self._is_foregone

    @property
    def _person_must_act(self) -> bool:
        return not self.match.winners and not self._bot_must_act

    @property
    def _needs_reveal(self) -> bool:
        # An answer out of turn is given in the open, with no hand shown.
        own_turn = self._to_move == self.game.turn(self.match.state)
        return self._person_must_act and own_turn and self.viewer != self._to_move

    def _advance(self, move: Any) -> None:
        _, events = self.game.apply(self.match.state, move)
        self._undone.clear()
        self._become(self.match.after([move]), events)

    def _become(self, match: Match, events: tuple[Any, ...]) -> None:
        self._forget_bot_move()
        self.match = match.amended(played=now())
        if self._revealed is not None and not self._keeps_the_screen(self._revealed):
            self._revealed = None
        self.changed.emit(self.match)
        self._show(events)

    def _keeps_the_screen(self, seat: int) -> bool:
        own_turn = seat == self.game.turn(self.match.state) and self.players[seat].played_by is None
        return own_turn and (self._to_move == seat or self._bot_must_act)

    def _frame(self, events: tuple[Any, ...]) -> Frame:
        viewer = self.viewer
        view = self.game.view(self.match.state, viewer)
        return Frame(len(self.match.moves), viewer, view, self.game.events_for(events, viewer))

    def _show(self, events: tuple[Any, ...]) -> None:
        self._showing = True
        self.frame = self._frame(events)
        self.frame_ready.emit(self.frame)
        self.status_changed.emit()

    def _think(self) -> None:
        if self._ticket is not None or self._next_move is not None:
            return
        state, seat = self.match.state, self._to_move
        level = self.players[seat].played_by
        if level is None:
            self._next_move = self.game.legal_moves(state)[0]
        else:
            self._ask_bot(level, seat, self.game.view(state, seat))

    def _ask_bot(self, level: str, seat: int, view: Any) -> None:
        seed = mix(self.match.record.seed, "bot", seat)
        self._ticket = self.runner.ask(bot_move, (level, seed, self.game.key, view), self._bot_chose)

    def _bot_chose(self, move: Any) -> None:
        self._ticket, self._next_move = None, move
        self.carry_on()

    def _forget_bot_move(self) -> None:
        if self._ticket is not None:
            self._ticket.cancel()
        self._ticket = self._next_move = None
        self._bot_pause.stop()
