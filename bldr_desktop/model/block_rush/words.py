"""Block Rush in the player's language."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QObject

from bldr_desktop.match.match import Player
from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.model.block_rush.scene import Place, Scene
from bldr_desktop.physics.geometry import HALF_WIDTH
from bldr_desktop.rules.block_rush.blocks import COLOURS, Colour
from bldr_desktop.rules.block_rush.cards import Badge, Card
from bldr_desktop.rules.block_rush.events import (
    CardTurned,
    Event,
    Matched,
    Rejected,
    Reshuffled,
    Rolled,
    TimeRanOut,
    TurnScored,
)
from bldr_desktop.rules.block_rush.judge import Verdict
from bldr_desktop.rules.block_rush.setup import Pace


def block_key(colour: Colour) -> str:
    """The digit that picks up this block."""
    return str((COLOURS.index(colour) + 1) % 10)


class RushWords(QObject):
    def block(self, colour: Colour | None) -> str:
        return {
            Colour.RED: self.tr("Red heart"),
            Colour.ORANGE: self.tr("Orange triangle"),
            Colour.YELLOW: self.tr("Yellow star"),
            Colour.GREEN: self.tr("Green leaf"),
            Colour.TURQUOISE: self.tr("Turquoise ring"),
            Colour.BLUE: self.tr("Blue drop"),
            Colour.VIOLET: self.tr("Violet moon"),
            Colour.PINK: self.tr("Pink flower"),
            Colour.BROWN: self.tr("Brown square"),
            Colour.WHITE: self.tr("White lightning"),
            None: self.tr("Any block"),
        }[colour]

    def points(self, count: int) -> str:
        return self.tr("%n point(s)", "", count)

    def seconds(self, seconds: float) -> str:
        return self.tr("{seconds} s").format(seconds=QLocale().toString(float(seconds), "f", 1))

    def best_time(self, seconds: float) -> str:
        return self.tr("Best: {time}").format(time=self.seconds(seconds))

    def pace(self, pace: Pace) -> str:
        return {
            Pace.NORMAL: self.tr("Normal time"),
            Pace.RELAXED: self.tr("Relaxed: time ×1.5"),
            Pace.SLOW: self.tr("Slow: time ×3"),
        }[pace]

    def block_at(self, colour: Colour | None, place: Place) -> str:
        """Positions count from the table's left edge to the block's middle."""
        text = (
            self.tr("{block}: upright, position {position}, height {height}.")
            if place.upright
            else self.tr("{block}: lying, position {position}, height {height}.")
        )
        bottom = place.y - (1.5 if place.upright else 0.5)
        position = QLocale().toString(round((place.x + HALF_WIDTH) * 2) / 2)
        return text.format(block=self.block(colour), position=position, height=round(bottom))

    def whereabouts(self, colour: Colour, scene: Scene) -> str:
        if colour not in scene.places:
            return self.tr("{block}: in the tray.").format(block=self.block(colour))
        return self.block_at(
            colour, scene.landing if colour is scene.held and scene.landing else scene.place(colour)
        )

    def card_title(self, card: Card, points: int) -> str:
        return self.tr("{card}, %n point(s)", "", points).format(card=card_name(card.name))

    def card_rule(self, card: Card) -> str:
        if card.grey:
            return self.tr("A grey card: copy the layout with any colours.")
        return self.tr("Copy the card, with each colour in its place.")

    def card_help(self, card: Card, points: int) -> str:
        badge = (
            self.tr("Blue circle: a card for beginners.")
            if card.badge is Badge.BLUE
            else self.tr("Red diamond: mind the balance.")
        )
        return "\n".join((self.card_title(card, points), self.card_rule(card), badge))

    def card_plan(self, card: Card) -> str:
        """The whole picture in words, in building order."""
        pairs = zip(card.slots, card.solution(), strict=True)
        return " ".join(self.block_at(slot.colour, Place.of_pose(pose)) for slot, pose in pairs)

    def verdict(self, card: Card, verdict: Verdict | None) -> str:
        if verdict and verdict.wrong:
            return self.tr("Not like the card yet: move the %n marked block(s).", "", len(verdict.wrong))
        if verdict and 0 < len(verdict.missing) < len(card.slots):
            return self.tr("Good so far! %n block(s) to go.", "", len(verdict.missing))
        return self.card_rule(card)

    def wrong_blocks(self, verdict: Verdict) -> str:
        names = [self.block(colour) for colour in COLOURS if colour in verdict.wrong]
        return (
            self.tr("Marked: {blocks}.").format(blocks=QLocale().createSeparatedList(names)) if names else ""
        )

    def lost(self, colour: Colour) -> str:
        return self.tr("{block}: fell off the table and is back in the tray.").format(
            block=self.block(colour)
        )

    def event_text(self, event: Event, players: Sequence[Player]) -> str:
        match event:
            case Rolled(seat, die, limit_ms):
                text = self.tr("{name} rolled a {die}: %n second(s) to build.", "", limit_ms // 1000)
                return text.format(name=players[seat].name, die=die)
            case CardTurned(_, card, owed):
                text = self.tr("Passed card: {card}.") if owed else self.tr("New card: {card}.")
                return text.format(card=card_name(card.name))
            case Matched(attempt, _, points):
                text = self.tr("{card} is finished: %n point(s)!", "", points)
                return text.format(card=card_name(attempt.card.name))
            case Rejected(attempt, receiver):
                text = self.tr("{name} rejected the card. {neighbour} takes a point.")
                return text.format(name=players[attempt.seat].name, neighbour=players[receiver].name)
            case TimeRanOut():
                return self.tr("Time is up!")
            case TurnScored(seat, _, points):
                return self.tr("{name} scored %n point(s).", "", points).format(name=players[seat].name)
            case Reshuffled():
                return self.tr("The used cards are shuffled back under the stack.")
        return self.tr("The game is over.")
