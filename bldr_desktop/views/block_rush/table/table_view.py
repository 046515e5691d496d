"""Block Rush's table, for a live game or a replay."""

import math
from collections.abc import Callable

from PySide6.QtGui import QAction

from bldr_desktop.model.block_rush.bests import solo_key
from bldr_desktop.model.block_rush.controller import HOLD_MS, Mode, TableController
from bldr_desktop.model.block_rush.words import RushWords
from bldr_desktop.model.play.game_source import GameSource
from bldr_desktop.model.play.session import Session
from bldr_desktop.rules.block_rush.events import (
    CardTurned,
    Event,
    GameOver,
    Matched,
    Rejected,
    Reshuffled,
    Rolled,
    TimeRanOut,
    TurnScored,
)
from bldr_desktop.rules.block_rush.setup import TURNS_EACH, Variant
from bldr_desktop.rules.block_rush.state import Phase
from bldr_desktop.views.block_rush.table.die import Die
from bldr_desktop.views.block_rush.table.layout import TableLayout
from bldr_desktop.views.block_rush.table.seat_plaque import SeatPlaque
from bldr_desktop.views.block_rush.table.timer_dial import HURRY_SECONDS
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.text import announce, plain_label

_BOT_SPEEDS = {"slow": 1.0, "normal": 1.0, "fast": 3.0, "instant": math.inf}
_SOUNDS = {
    Rolled: Sound.DICE,
    CardTurned: Sound.DRAW,
    Matched: Sound.MATCH,
    Rejected: Sound.COINS,
    TimeRanOut: Sound.TIME_UP,
    Reshuffled: Sound.SHUFFLE,
}


class RushTable(TableView):
    def __init__(
        self,
        source: GameSource,
        presentation: Presentation,
        guide: Callable[[TableController], str] | None = None,
    ) -> None:
        """`guide`, if given, words the prompt in place of the table."""
        super().__init__()
        self._source, self._presentation, self._guide = source, presentation, guide
        self._words = RushWords(self)
        self.director = director = TableController(
            source,
            presentation.duration,
            lambda: _BOT_SPEEDS[presentation.preferences.current.bot_pace],
            self,
        )
        self.site = site = TableLayout(presentation, self)
        self._die = Die()
        site.gauges.addWidget(self._die, 2)
        self._round, self._stack = plain_label(role="heading"), plain_label(role="muted")
        site.prompt_row.insertWidget(0, self._round)
        site.prompt_row.addWidget(self._stack)
        self.plaques = [SeatPlaque(seat, presentation) for seat in range(len(source.players))]
        for plaque in self.plaques:
            site.side.addWidget(plaque)
        self.reject = site.command(self.tr("Reject card"), "X", director.reject, "cross")
        self.skip = site.command(self.tr("Skip bots"), "S", director.skip, "skip")
        self.pause = site.command(self.tr("Pause"), "P", self._toggle_pause, "pause")
        self._bot_held = False
        site.sign.pressed.connect(director.proceed)
        site.yard.clicked_idle.connect(self._go_on)
        site.looked_away.connect(director.pause)
        director.bench_built.connect(self._take_bench)
        director.changed.connect(self._show_position)
        director.moved.connect(self._show_motion)
        director.happened.connect(self._tell)
        director.begin()

    def cancel_drag(self) -> None:
        self.director.pause()

    def commands(self) -> list[QAction]:
        # An open menu pauses the game, so what needs a running clock has only its button and key.
        return [self.pause, self.skip]

    def hide_counters(self) -> None:
        self._round.hide()
        self._stack.hide()

    def _take_bench(self) -> None:
        if bench := self.director.bench:
            self.site.yard.attach(bench)
            for signal in (bench.judged, bench.handled):
                signal.connect(self._show_prompt)

    def _toggle_pause(self) -> None:
        if self.director.paused:
            self.director.proceed()
        else:
            self.director.pause()

    def _go_on(self) -> None:
        if self.director.mode is Mode.SHOWING and not self.director.bot_on_turn and not self.director.paused:
            self.director.skip()

    def _show_position(self) -> None:
        director, site, view = self.director, self.site, self.director.view
        shown, live = director.event_shown, self._source.is_live
        card = None if director.concealed else view.card
        ribbon = self.tr("Passed to you") if view.card_is_owed else ""
        site.stand.show_card(card, view.setup.worth(card) if card else 0, ribbon)
        site.yard.set_open(director.may_build)
        site.yard.set_cheering(isinstance(shown, Matched))
        face = shown.die if isinstance(shown, Rolled) else view.die
        site.sign.die.show_face(face)
        self._die.show_face(view.die)
        self._die.setVisible(view.phase is Phase.BUILD)
        earned = view.turn_points + (shown.points if isinstance(shown, Matched) else 0)
        for plaque, player in zip(self.plaques, self._source.players, strict=True):
            plaque.show_seat(player, view, earned)
        self._round.setText(self.tr("Round {round} of {rounds}").format(round=view.round, rounds=TURNS_EACH))
        self._stack.setText(
            self.tr("%n card(s) in the stack", "", view.stack_sizes[view.setup.stack_of(view.to_move)])
        )
        own = live and not director.bot_on_turn
        site.offer(site.turn, director.may_build, own)
        site.offer(site.clear, director.may_build, own)
        site.offer(site.describe, card is not None)
        site.offer(
            self.reject, director.may_build and view.may_reject, own and view.setup.variant is Variant.EXPERT
        )
        site.offer(self.skip, not view.winners, director.bot_on_turn)
        site.offer(self.pause, director.may_pause, live)
        if director.paused:
            site.rename(self.pause, self.tr("Resume"), "play")
        else:
            site.rename(self.pause, self.tr("Pause"), "pause")
        self._show_sign()
        self._show_prompt()

    def _show_sign(self) -> None:
        director, site, view = self.director, self.site, self.director.view
        name, mine = (
            self._source.players[view.to_move].name,
            self._source.can_act and not director.bot_on_turn,
        )
        if director.paused:
            left = math.ceil((view.limit_ms - director.used_ms) / 1000)
            detail = self.tr("{name} has %n second(s) left.", "", left).format(name=name)
            site.post(self.tr("Paused"), detail, self.tr("Resume"))
        elif isinstance(director.event_shown, TimeRanOut):
            site.post(self._words.event_text(director.event_shown, self._source.players))
        elif view.phase is Phase.ROLL:
            heading = self.tr("{name}’s turn").format(name=name)
            site.post(
                heading, self.tr("The die sets the timer."), self.tr("Roll the die") if mine else "", die=True
            )
        elif view.phase is Phase.READY:
            heading = self.tr("%n second(s)", "", view.limit_ms // 1000)
            site.post(
                heading,
                self.tr("Ready, {name}?").format(name=name),
                self.tr("Start!") if mine else "",
                die=True,
            )
        else:
            site.take_down_sign()

    def _show_prompt(self) -> None:
        self.site.say(self._guide(self.director) if self._guide else self._prompt())

    def _prompt(self) -> str:
        director, view, players = self.director, self.director.view, self._source.players
        if director.concealed:
            return self.tr("The clock is stopped and the card is hidden.")
        if director.event_shown and not isinstance(director.event_shown, Rolled):
            return self._words.event_text(director.event_shown, players)
        if view.card and director.mode is Mode.BUILDING and director.bench:
            if director.bench.held:
                return self.tr("Turn the block with the wheel, a right click or R.")
            return self._words.verdict(view.card, director.bench.verdict)
        if view.card:
            return self.tr("{name} is building.").format(name=players[view.to_move].name)
        if view.phase is Phase.READY:
            return self._words.event_text(Rolled(view.to_move, view.die or 0, view.limit_ms), players)
        if director.last_turn:
            return self._words.event_text(director.last_turn, players)
        if view.winners:
            return self._words.event_text(GameOver(view.winners), players)
        if (key := solo_key(view.setup)) and (best := self._presentation.bests.get(key)):
            return self.tr("Your personal best is %n point(s).", "", int(best))
        return self.tr("Copy as many cards as you can before the time runs out.")

    def _show_motion(self) -> None:
        director, dial = self.director, self.site.dial
        self.site.yard.show_scene(None if director.concealed else director.scene)
        before = dial.seconds
        dial.count_down(director.view.limit_ms - director.used_ms, director.view.limit_ms)
        if director.may_build and dial.seconds and dial.seconds != before and dial.seconds <= HURRY_SECONDS:
            self._presentation.sounds.play(Sound.TICK)
            if dial.seconds == HURRY_SECONDS:
                announce(self, self.tr("%n second(s) left", "", HURRY_SECONDS))
        held = director.mode is Mode.ACTING and director.scene.held is not None
        if self._bot_held and not held:
            self._presentation.sounds.play(Sound.KNOCK, 0.6)
        self._bot_held = held

    def _tell(self, event: Event) -> None:
        sounds, view = self._presentation.sounds, self.director.view
        if isinstance(event, CardTurned) and view.phase is Phase.READY:
            sounds.play(Sound.START)
        elif isinstance(event, TurnScored) and event.points:
            sounds.play(Sound.COINS)
        elif sound := _SOUNDS.get(type(event)):
            sounds.play(sound)
        if isinstance(event, Rolled):
            self.site.sign.die.tumble(self._presentation.duration(HOLD_MS[Rolled] - 100))
        elif isinstance(event, CardTurned | Reshuffled) and self._source.is_live and not self.director.paused:
            announce(self, self._words.event_text(event, self._source.players))
        elif isinstance(event, TurnScored) and self._source.frame.view.winners:
            self._note_personal_best()

    def _note_personal_best(self) -> None:
        source, view = self._source, self._source.frame.view
        unaided = isinstance(source, Session) and not source.match.record.assisted
        if (key := solo_key(view.setup)) and unaided and source.players[0].played_by is None:
            self._presentation.bests.offer(key, view.scores[0], lower_is_better=False)
