"""A script that is being written, with the places and the steps that all shows share."""

import math
import random
from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.cards import Card, Cards, Deck
from bldr_desktop.rules.bldr.events import Exchanged
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.bldr.animation.script import (
    SMOOTH,
    SPRINGING,
    STEADY,
    Key,
    Look,
    Particle,
    Script,
    Sprite,
    zoomed,
)
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row, card_size, centred
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import RISING_NOTES, Sound
from bldr_desktop.views.style.theme import DARK, LIGHT, Timing
from bldr_desktop.views.widgets.portrait import seat_colours

WIDTH, HEIGHT = 600, 210
"""Shows are laid out in these units, from the middle of the stage."""
SIDE = 224
"""How far from the middle the faces and counters stand."""
FADE_MS = 110
_CONFETTI = (DARK.highlight, *DARK.profiles[:6])


class Scene:
    def __init__(self, model: TableModel, paint: TablePainter, board: Board, before: View) -> None:
        """`before` is the table as it was before the move."""
        self.model, self.paint, self.board = model, paint, board
        self.wording = model.narrator.wording
        self.script = Script()
        self.now = 0
        """How far the script has been written."""
        self.outcome_known = 0
        """Set by a show that goes on after it has told everything."""
        self.built = [set(seat.built) for seat in before.seats]
        """Each seat's pieces at `now`."""
        self.played: list[tuple[Card, Placement]] = []
        """The near seat's played cards that no show has picked up yet, and where they were let go."""
        self.won: list[tuple[Card, Sprite]] = []
        """The near seat's new cards, which wait in sight until its hand takes them."""
        self.area: QRect = paint.geometry.stage
        self._cast: list[Sprite] = []
        self._opened = self._notes = 0
        self._chance = random.Random(model.frame.number)

    def finished(self) -> Script:
        """The outcome is revealed at `now`, when the hand takes over the cards that wait for it."""
        script = self.script
        script.wait = max([self.now, *(sprite.end for _, sprite in self.won)])
        script.reveal = self.outcome_known or script.wait
        script.arrivals = [(card, sprite.until(script.reveal).pose, 0) for card, sprite in self.won]
        return script

    @property
    def unit(self) -> float:
        return min(self.area.width() / WIDTH, self.area.height() / HEIGHT)

    @property
    def inside(self) -> QRect:
        """The largest rectangle within the backdrop's rounded frame."""
        edge = self.paint.px(4)
        return self.area.adjusted(edge, edge, -edge, -edge)

    def at(self, x: float, y: float, width: float, height: float | None = None, **rest: float) -> Placement:
        centre, unit = QRectF(self.area).center(), self.unit
        size = round(width * unit), round((height or width) * unit)
        return Placement(centre.x() + x * unit, centre.y() + y * unit, *size, **rest)

    def row(self, count: int, x: float, y: float, room: float, width: float) -> list[Placement]:
        slots = card_row(self.at(x, y, room).bounds, count, width * self.unit, 1.1)
        return [Placement.of(slot) for slot in slots]

    def pile(self, deck: Deck) -> Placement:
        pile = self.board.draw_piles[deck]
        return Placement.of(pile.pull.dropped_at or self.board.on_table(pile, pile.card_rect()), face=-1)

    def discards(self, deck: Deck) -> Placement:
        pile = self.board.discards[deck]
        return Placement.of(self.board.on_table(pile, pile.card_rect()))

    def hand(self, seat: int, deck: Deck) -> Placement:
        rect = self.board.hand_rect(seat, deck)
        return Placement.of(centred(rect.center(), card_size(rect.height() / CARD_SHAPE)), face=-1)

    def is_near(self, seat: int) -> bool:
        """Whether this seat's cards lie face up at the near edge."""
        return seat == self.model.arrangement.owner

    def colour(self, seat: int) -> str:
        return LIGHT.profiles[seat_colours(self.model.source.players)[seat]]

    def sound(self, sound: Sound, time: int | None = None) -> None:
        self.script.sounds.append((self.now if time is None else time, sound))

    def note(self, time: int) -> None:
        """Each is a step higher than the last."""
        self.sound(RISING_NOTES[min(self._notes, len(RISING_NOTES) - 1)], time)
        self._notes += 1

    def restart_notes(self, step: int = 0) -> None:
        self._notes = step

    def add(self, look: Look | str, time: int, pose: Placement) -> Sprite:
        """A sprite that is free to cross the whole table. A string names a picture."""
        sprite = Sprite(looks.picture(self.paint, look) if isinstance(look, str) else look, [Key(time, pose)])
        self.script.sprites.append(sprite)
        return sprite

    def prop(self, look: Look | str, time: int, pose: Placement) -> Sprite:
        """A sprite that is seen only within the backdrop."""
        sprite = self.add(look, time, pose)
        sprite.clip = self.inside
        return sprite

    def keep(self, sprite: Sprite) -> Sprite:
        """Leave it in sight until the backdrop goes."""
        sprite.stays_on_stage = True
        self._cast.append(sprite)
        return sprite

    def replace(self, sprite: Sprite, look: Look, time: int) -> Sprite:
        """From this time on, a kept sprite has another look."""
        later = evolve(sprite.until(time), look=look, keys=[Key(sprite.end, sprite.pose)])
        self.script.sprites.insert(self.script.sprites.index(sprite) + 1, later)
        self._cast.remove(sprite)
        return self.keep(later)

    def fade_in(self, look: Look | str, pose: Placement) -> Sprite:
        return self.keep(self.prop(look, self.now, evolve(pose, opacity=0)).move(self.now, FADE_MS, pose))

    def pop_in(self, look: Look | str, time: int, pose: Placement) -> Sprite:
        small = evolve(zoomed(pose, 0.4), opacity=0)
        return self.keep(self.prop(look, time, small).move(time, 190, pose, SPRINGING))

    def open(self, backdrop: Look, area: QRect | None = None) -> None:
        """Put up a backdrop. One that is larger than the stage appears at once, as fading it is slow."""
        self.area = area or self.paint.geometry.stage
        self._opened, self._notes = self.now + (0 if area else FADE_MS), 0
        pose = Placement.of(QRectF(self.area))
        sprite = self.keep(self.add(backdrop, self.now, pose if area else evolve(pose, opacity=0)))
        sprite.move(self.now, FADE_MS, pose)

    def close(self, linger: int = 0, fade: int = FADE_MS) -> None:
        """Take the backdrop away with all that was kept, so long after `now`."""
        time = self.now + linger
        self.script.covers.append((self._opened, time, self.inside))
        for sprite in self._cast:
            pose = sprite.pose_at(time) or sprite.pose
            if sprite.keys[0].time <= time:
                sprite.keys = [*(key for key in sprite.keys if key.time < time), Key(time, pose)]
                sprite.change(time, fade, STEADY, opacity=0)
        if self.won:
            self.now = (
                time + fade
            )  # the hand's own cards lie under the backdrop, so they wait until it has gone
        self._cast, self.area = [], self.paint.geometry.stage

    def still(self) -> None:
        """The picture just before `now` tells the news without motion."""
        self.script.stills.append(self.now - 1)

    def lettering(self, text: str, colour: str = looks.WHITE) -> Look:
        return looks.lettering(self.paint, single_line(text), colour)

    def title(self, event: Exchanged) -> Look:
        return self.lettering(words.reading_name(event.reading))

    def face(self, seat: int, expression: Expression) -> Look:
        return looks.face(self.paint, self.model.source.players[seat], seat, expression)

    def person(self, seat: int, x: float, expression: Expression, side: float = 108) -> Sprite:
        """A face with its name under it."""
        self.fade_in(self.lettering(self.wording.name(seat)), self.at(x, side / 2 - 4, 140, 26))
        return self.fade_in(self.face(seat, expression), self.at(x, -18, side))

    def caption(self, text: str, time: int) -> Sprite:
        pose = self.at(0, 0, WIDTH - 30, 24)
        pose = evolve(pose, y=self.area.bottom() - pose.height / 2 - self.paint.px(5))
        return self.pop_in(looks.caption(self.paint, single_line(text)), time, pose)

    def card(self, card: Card | None, deck: Deck, time: int, pose: Placement) -> Sprite:
        """A card that the viewer may not know has a back on both sides."""
        sprite = self.add(f"cards/back-{deck}" if card is None else f"cards/{card}", time, pose)
        sprite.back = looks.picture(self.paint, f"cards/back-{deck}")
        return sprite

    def take_from(self, seat: int, cards: Cards) -> list[Sprite]:
        """These cards, where the player let them go or else in their owner's hand."""
        sprites = []
        for card in cards:
            if let_go := next((entry for entry in self.played if entry[0] is card), None):
                self.played.remove(let_go)
                sprites.append(self.card(card, card.deck, 0, let_go[1]))
            elif just_won := next((entry for entry in self.won if entry[0] is card), None):
                self.won.remove(just_won)
                sprites.append(just_won[1])
            else:
                sprites.append(self.card(card, card.deck, self.now, self.hand(seat, card.deck)))
        return sprites

    def give(self, seat: int, deck: Deck, cards: Cards | None, sprites: Sequence[Sprite]) -> None:
        if cards and self.is_near(seat):
            self.won += zip(cards, sprites, strict=True)
        else:
            self.send(sprites, self.hand(seat, deck))

    def send(self, sprites: Sequence[Sprite], goal: Placement) -> None:
        for order, sprite in enumerate(sprites):
            sprite.move(self.now + order * Timing.STAGGER // 2, Timing.SLIDE, goal, SMOOTH)

    def clear_won(self) -> None:
        """Move the cards that wait for the hand to the foot of the stage, as another show needs it."""
        for (_, sprite), slot in zip(
            self.won, self.row(len(self.won), 0, HEIGHT / 2 + 20, 300, 52), strict=True
        ):
            sprite.move(self.now, Timing.NUDGE, slot)

    def rays(self, time: int, x: float, y: float, opacity: float, colour: str = looks.GOLD) -> None:
        """They turn behind everything else on the backdrop."""
        sprite = self.prop(looks.rays(colour), time, self.at(x, y, WIDTH * 2, opacity=0))
        sprite.change(time, 200, STEADY, opacity=opacity, angle=4).change(time, 5000, STEADY, angle=104)
        self.script.sprites.remove(sprite)
        self.script.sprites.insert(self.script.sprites.index(self._cast[0]) + 1, self.keep(sprite))

    def flash(self, look: Look | str, time: int, pose: Placement, length: int = 320) -> None:
        """Something that swells and fades, such as dust."""
        sprite = self.prop(look, time, zoomed(pose, 0.45)).move(time, length // 2, pose)
        sprite.move(time, length // 2, evolve(zoomed(pose, 1.12), opacity=0), STEADY)

    def burst(
        self, kind: str, time: int, origin: QPointF, count: int, reach: float, size: float, life: int = 520
    ) -> None:
        """Throw out particles: `kind` is one of the effects' pictures, or "confetti"."""
        unit, between = self.unit, self._chance.uniform
        if kind == "confetti":
            kinds = [looks.paper(colour) for colour in _CONFETTI]
        else:
            kinds = [looks.picture(self.paint, f"effects/{kind}")]
        clip, weight = self.inside, 0.1 if kind == "spark" else 0.7
        for order in range(count):
            way, far = math.tau * (order + between(0, 1)) / count, reach * unit * between(0.5, 1)
            side = size * unit * (between(0.6, 1) if order else 1)
            start = Placement.of(centred(origin, QSizeF(side, side)), angle=between(0, 360))
            x, y = start.x + math.cos(way) * far, start.y + (math.sin(way) * 0.8 - weight / 2) * far
            goal = evolve(start, x=x, y=y, angle=between(-360, 360))
            keys = [Key(time, start), Key(time + round(life * between(0.75, 1)), goal)]
            drop = reach * unit * weight
            self.script.sprites.append(Particle(kinds[order % len(kinds)], keys, clip=clip, drop=drop))

    def card_at(self, x: float, y: float, width: float, **rest: float) -> Placement:
        return self.at(x, y, width, width * CARD_SHAPE, **rest)
