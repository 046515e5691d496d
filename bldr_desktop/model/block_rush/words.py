"""Block Rush in the player's language."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QLocale

from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.model.block_rush.correction import Correction, Mistake
from bldr_desktop.model.block_rush.scene import Place, Scene
from bldr_desktop.model.words.formats import listed
from bldr_desktop.physics.geometry import HALF_WIDTH
from bldr_desktop.rules.block_rush import events
from bldr_desktop.rules.block_rush.blocks import COLOURS, Colour
from bldr_desktop.rules.block_rush.cards import Badge, Card
from bldr_desktop.rules.block_rush.judge import Verdict
from bldr_desktop.rules.block_rush.setup import Setup

translate = QCoreApplication.translate


def block_key(colour: Colour) -> str:
    """The digit that picks up this block."""
    return str((COLOURS.index(colour) + 1) % 10)


def block_name(colour: Colour | None) -> str:
    return {
        Colour.RED: translate("RushWords", "Red heart"),
        Colour.ORANGE: translate("RushWords", "Orange triangle"),
        Colour.YELLOW: translate("RushWords", "Yellow star"),
        Colour.GREEN: translate("RushWords", "Green leaf"),
        Colour.TURQUOISE: translate("RushWords", "Turquoise ring"),
        Colour.BLUE: translate("RushWords", "Blue drop"),
        Colour.VIOLET: translate("RushWords", "Violet moon"),
        Colour.PINK: translate("RushWords", "Pink flower"),
        Colour.BROWN: translate("RushWords", "Brown square"),
        Colour.WHITE: translate("RushWords", "White lightning"),
        None: translate("RushWords", "Any block"),
    }[colour]


def points_text(count: int) -> str:
    return translate("RushWords", "%n point(s)", "", count)


def duration(seconds: float) -> str:
    return translate("RushWords", "{seconds} s").format(seconds=QLocale().toString(float(seconds), "f", 1))


def best_time(seconds: float) -> str:
    return translate("RushWords", "Best: {time}").format(time=duration(seconds))


def stretch_text(setup: Setup, seat: int) -> str:
    """How this seat's timer differs from what the die gives, or nothing."""
    percent = round(dict(setup.pace_percent)[setup.paces[seat]] * setup.handicaps[seat] / 100)
    factor = QLocale().toString(percent / 100)
    return "" if percent == 100 else translate("RushWords", "Time ×{factor}").format(factor=factor)


def block_at(colour: Colour | None, place: Place) -> str:
    """Positions count from the table's left edge to the block's middle."""
    text = (
        translate("RushWords", "{block}: upright, position {position}, height {height}.")
        if place.upright
        else translate("RushWords", "{block}: lying, position {position}, height {height}.")
    )
    bottom = place.y - (1.5 if place.upright else 0.5)
    position = QLocale().toString(round((place.x + HALF_WIDTH) * 2) / 2)
    return text.format(block=block_name(colour), position=position, height=round(bottom))


def whereabouts(colour: Colour, scene: Scene) -> str:
    if colour not in scene.places:
        return translate("RushWords", "{block}: in the tray.").format(block=block_name(colour))
    return block_at(colour, scene.landing if colour is scene.held and scene.landing else scene.place(colour))


def card_title(card: Card, points: int) -> str:
    return translate("RushWords", "{card}, %n point(s)", "", points).format(card=card_name(card.name))


def card_rule(card: Card) -> str:
    if card.grey:
        return translate("RushWords", "A grey card: copy the layout with any colours.")
    return translate("RushWords", "Copy the card, with each colour in its place.")


def card_help(card: Card, points: int) -> str:
    badge = (
        translate("RushWords", "Blue circle: a card for beginners.")
        if card.badge is Badge.BLUE
        else translate("RushWords", "Red diamond: mind the balance.")
    )
    return "\n".join((card_title(card, points), card_rule(card), badge))


def card_plan(card: Card) -> str:
    """The whole picture in words, in building order."""
    pairs = zip(card.slots, card.solution(), strict=True)
    return " ".join(block_at(slot.colour, Place.of_pose(pose)) for slot, pose in pairs)


def correction_text(correction: Correction) -> str:
    return {
        Mistake.SPARE: translate("RushWords", "{block}: not needed for this card. Drop it in the tray."),
        Mistake.CROOKED: translate("RushWords", "{block}: crooked. Pick it up and set it down again."),
        Mistake.IN_ANOTHERS_PLACE: translate("RushWords", "{block}: another colour goes in that place."),
        Mistake.NEEDS_TURNING: translate("RushWords", "{block}: needs turning. Press Turn block, or R."),
        Mistake.TOO_EARLY: translate("RushWords", "{block}: goes higher up. First build what is under it."),
        Mistake.TOO_HIGH: translate("RushWords", "{block}: goes lower down."),
        Mistake.TOO_FAR_LEFT: translate("RushWords", "{block}: goes further to the right."),
        Mistake.TOO_FAR_RIGHT: translate("RushWords", "{block}: goes further to the left."),
    }[correction.mistake].format(block=block_name(correction.colour))


def verdict_text(card: Card, verdict: Verdict | None, correction: Correction | None) -> str:
    if correction:
        return correction_text(correction)
    if verdict and not verdict.wrong and 0 < len(verdict.missing) < len(card.slots):
        return translate("RushWords", "Good so far! %n block(s) to go.", "", len(verdict.missing))
    return card_rule(card)


def wrong_blocks(verdict: Verdict) -> str:
    names = [block_name(colour) for colour in COLOURS if colour in verdict.wrong]
    return translate("RushWords", "Marked: {blocks}.").format(blocks=listed(names)) if names else ""


def lost(colour: Colour) -> str:
    return translate("RushWords", "{block}: fell off the table and is back in the tray.").format(
        block=block_name(colour)
    )


def event_text(event: events.Event, players: Sequence[Player]) -> str:
    match event:
        case events.Rolled(seat, die, limit_ms):
            text = translate(
                "RushWords", "{name} rolled a {die}: %n second(s) to build.", "", limit_ms // 1000
            )
            return text.format(name=players[seat].name, die=die)
        case events.CardTurned(_, card, owed):
            text = (
                translate("RushWords", "Passed card: {card}.")
                if owed
                else translate("RushWords", "New card: {card}.")
            )
            return text.format(card=card_name(card.name))
        case events.Matched(attempt, _, points):
            text = translate("RushWords", "{card} is finished: %n point(s)!", "", points)
            return text.format(card=card_name(attempt.card.name))
        case events.Rejected(attempt, receiver):
            text = translate("RushWords", "{name} rejected the card. {neighbour} takes a point.")
            return text.format(name=players[attempt.seat].name, neighbour=players[receiver].name)
        case events.TimeRanOut():
            return translate("RushWords", "Time is up!")
        case events.TurnScored(seat, _, points):
            return translate("RushWords", "{name} scored %n point(s).", "", points).format(
                name=players[seat].name
            )
        case events.Reshuffled():
            return translate("RushWords", "The used cards are shuffled back under the stack.")
    return translate("RushWords", "The game is over.")
