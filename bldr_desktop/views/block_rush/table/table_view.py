"""Block Rush's table, for a live game or a replay."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAction

from bldr_desktop.model.block_rush import words
from bldr_desktop.model.block_rush.controller import TableController
from bldr_desktop.model.block_rush.playback import HOLD_MS
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.rules.block_rush import events
from bldr_desktop.rules.block_rush.best_keys import solo_key
from bldr_desktop.rules.block_rush.setup import Variant
from bldr_desktop.rules.block_rush.state import Phase
from bldr_desktop.views.block_rush.table.die import Die
from bldr_desktop.views.block_rush.table.layout import TableLayout
from bldr_desktop.views.block_rush.table.seat_plaque import SeatPlaque
from bldr_desktop.views.block_rush.table.team_score import TeamScore
from bldr_desktop.views.block_rush.table.timer_dial import HURRY_SECONDS
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.text import announce, plain_label

_BOT_SPEEDS = {"slow": 1.0, "normal": 1.0, "fast": 3.0, "instant": math.inf}
_SOUNDS = {
    events.Rolled: Sound.DICE,
    events.CardTurned: Sound.DRAW,
    events.Matched: Sound.MATCH,
    events.Rejected: Sound.COINS,
    events.TimeRanOut: Sound.TIME_UP,
    events.Reshuffled: Sound.SHUFFLE,
}


class RushTable(TableView):
    def __init__(
        self,
        source: GameSource,
        presentation: Presentation,
        advice: Callable[[TableController], str] | None = None,
    ) -> None:
        """`advice`, if given, replaces the table's own prompts."""
        super().__init__()
        self._source, self._presentation, self._advice = source, presentation, advice
        self.controller = controller = TableController(source, presentation.duration, self._bot_speed, self)
        self.board = board = TableLayout(presentation, self)
        self._die = Die()
        board.gauges.addWidget(self._die, 2)
        self._round, self._stack = plain_label(role="heading"), plain_label(role="muted")
        board.prompt_row.insertWidget(0, self._round)
        board.prompt_row.addWidget(self._stack)
        self.team_score = TeamScore(presentation)
        board.side.addWidget(self.team_score)
        self.team_score.setVisible(bool(source.frame.view.setup.team))
        self.plaques = [SeatPlaque(seat, presentation) for seat in range(len(source.players))]
        for plaque in self.plaques:
            board.side.addWidget(plaque)
        self.reject = board.command(self.tr("Reject card"), "X", controller.reject, "cross")
        self.skip = board.command(self.tr("Skip bots"), "S", controller.skip, "skip")
        self.pause = board.command(self.tr("Pause"), "P", self._toggle_pause, "pause")
        self._bot_held = False
        board.sign.pressed.connect(controller.proceed)
        board.area.clicked_idle.connect(self._go_on)
        board.attention_lost.connect(controller.pause)
        controller.build_created.connect(self._take_build)
        controller.changed.connect(self._show_position)
        controller.moved.connect(self._show_motion)
        controller.shown.happened.connect(self._play_sound)
        controller.begin()

    def cancel_drag(self) -> None:
        self.controller.pause()

    def resume(self) -> None:
        if self.controller.paused:
            self.controller.proceed()

    def commands(self) -> list[QAction]:
        # An open menu pauses the game, so what needs a running clock has only its button and key.
        return [self.pause, self.skip]

    def hide_counters(self) -> None:
        self._round.hide()
        self._stack.hide()

    def _bot_speed(self) -> float:
        return _BOT_SPEEDS[self._presentation.preferences.current.bot_pace]

    def seat_rect(self, seat: int) -> QRect:
        plaque = self.plaques[seat]
        return QRect(plaque.mapTo(self, QPoint()), plaque.size())

    def _take_build(self) -> None:
        if build := self.controller.build:
            self.board.area.attach(build)
            for signal in (build.judged, build.handled):
                signal.connect(self._show_prompt)

    def _toggle_pause(self) -> None:
        if self.controller.paused:
            self.controller.proceed()
        else:
            self.controller.pause()

    def _go_on(self) -> None:
        if (
            self.controller.shown.event_shown
            and not self.controller.bot_on_turn
            and not self.controller.paused
        ):
            self.controller.skip()

    def _show_position(self) -> None:
        controller, board, view = self.controller, self.board, self.controller.shown.view
        shown, live = controller.shown.event_shown, self._source.is_live
        card = None if controller.concealed else view.card
        ribbon = self.tr("Passed to you") if view.card_is_owed else ""
        board.stand.show_card(card, view.setup.worth(card) if card else 0, ribbon)
        board.area.set_open(controller.may_build)
        board.area.set_cheering(isinstance(shown, events.Matched))
        face = shown.die if isinstance(shown, events.Rolled) else view.die
        board.sign.die.show_face(face)
        self._die.show_face(view.die)
        self._die.setVisible(view.phase is Phase.BUILD)
        earned = view.turn_points + (shown.points if isinstance(shown, events.Matched) else 0)
        for plaque, player in zip(self.plaques, self._source.players, strict=True):
            plaque.show_seat(player, view, earned)
        if view.setup.team:
            self.team_score.show_scores(view, earned)
        self._round.setText(
            self.tr("Round {round} of {rounds}").format(round=view.round, rounds=view.setup.rounds)
        )
        self._stack.setText(
            self.tr("%n card(s) in the stack", "", view.stack_sizes[view.setup.stack_of(view.to_move)])
        )
        own = live and not controller.bot_on_turn
        board.set_available(board.turn, controller.may_build, own)
        board.set_available(board.clear, controller.may_build, own)
        board.set_available(board.describe, card is not None)
        expert = view.setup.variant is Variant.EXPERT
        board.set_available(self.reject, controller.may_build and view.may_reject, own and expert)
        board.set_available(self.skip, not view.winners, controller.bot_on_turn)
        board.set_available(self.pause, controller.may_pause, live)
        if controller.paused:
            board.rename(self.pause, self.tr("Resume"), "play")
        else:
            board.rename(self.pause, self.tr("Pause"), "pause")
        self._show_sign()
        self._show_prompt()

    def _show_sign(self) -> None:
        controller, board, view = self.controller, self.board, self.controller.shown.view
        name = self._source.players[view.to_move].name
        mine = self._source.can_act and not controller.bot_on_turn
        if controller.paused:
            left = math.ceil((view.limit_ms - controller.shown.used_ms) / 1000)
            detail = self.tr("{name} has %n second(s) left.", "", left).format(name=name)
            board.show_sign(self.tr("Paused"), detail, self.tr("Resume"))
        elif isinstance(controller.shown.event_shown, events.TimeRanOut):
            board.show_sign(words.event_text(controller.shown.event_shown, self._source.players))
        elif view.phase is Phase.ROLL:
            heading = self.tr("{name}’s turn").format(name=name)
            board.show_sign(
                heading, self.tr("The die sets the timer."), self.tr("Roll the die") if mine else "", die=True
            )
        elif view.phase is Phase.READY:
            heading = self.tr("%n second(s)", "", view.limit_ms // 1000)
            ready = self.tr("Ready, {name}?").format(name=name)
            detail = f"{words.stretch_text(view.setup, view.to_move)}\n{ready}".strip()
            board.show_sign(heading, detail, self.tr("Start!") if mine else "", die=True)
        else:
            board.hide_sign()

    def _show_prompt(self) -> None:
        self.board.say(self._advice(self.controller) if self._advice else self._prompt())

    def _prompt(self) -> str:
        controller, view, players = self.controller, self.controller.shown.view, self._source.players
        if controller.concealed:
            return self.tr("The clock is stopped and the card is hidden.")
        if controller.shown.event_shown and not isinstance(controller.shown.event_shown, events.Rolled):
            return words.event_text(controller.shown.event_shown, players)
        if view.card and controller.building and controller.build:
            if controller.build.held:
                return self.tr("Turn the block with the wheel, a right click or R.")
            return words.verdict_text(view.card, controller.build.verdict, controller.build.correction)
        if view.card:
            return self.tr("{name} is building.").format(name=players[view.to_move].name)
        if view.phase is Phase.READY:
            return words.event_text(events.Rolled(view.to_move, view.die or 0, view.limit_ms), players)
        if controller.shown.last_turn:
            return words.event_text(controller.shown.last_turn, players)
        if view.winners:
            return words.event_text(events.GameOver(view.winners), players)
        if (key := solo_key(view.setup)) and (best := self._presentation.bests.get(key)):
            return self.tr("Your personal best is %n point(s).", "", int(best))
        if view.setup.team:
            return self.tr("You are one team: all your points count together against the rivals’.")
        return self.tr("Copy as many cards as you can before the time runs out.")

    def _show_motion(self) -> None:
        controller, dial = self.controller, self.board.dial
        self.board.area.show_scene(None if controller.concealed else controller.shown.scene)
        before = dial.seconds
        dial.count_down(
            controller.shown.view.limit_ms - controller.shown.used_ms, controller.shown.view.limit_ms
        )
        if controller.may_build and dial.seconds and dial.seconds != before and dial.seconds <= HURRY_SECONDS:
            self._presentation.sounds.play(Sound.TICK)
            if dial.seconds == HURRY_SECONDS:
                announce(self, self.tr("%n second(s) left", "", HURRY_SECONDS))
        held = controller.shown.animation is not None and controller.shown.scene.held is not None
        if self._bot_held and not held:
            self._presentation.sounds.play(Sound.KNOCK, 0.6)
        self._bot_held = held

    def _play_sound(self, event: events.Event) -> None:
        sounds, view = self._presentation.sounds, self.controller.shown.view
        if isinstance(event, events.CardTurned) and view.phase is Phase.READY:
            sounds.play(Sound.START)
        elif isinstance(event, events.TurnScored) and event.points:
            sounds.play(Sound.COINS)
        elif sound := _SOUNDS.get(type(event)):
            sounds.play(sound)
        running = self._source.is_live and not self.controller.paused
        if isinstance(event, events.Rolled):
            self.board.sign.die.tumble.play(self._presentation.duration(HOLD_MS[events.Rolled] - 100))
        elif isinstance(event, events.CardTurned | events.Reshuffled) and running:
            announce(self, words.event_text(event, self._source.players))
