"""The shows of an attack, at the victim's building. The threat is one move, and its outcome the next."""

from attrs import evolve
from PySide6.QtCore import QCoreApplication, QPointF

from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.cards import Card, Deck
from bldr_desktop.rules.bldr.events import Attacked, Blocked, Robbed, Wrecked
from bldr_desktop.rules.bldr.moves import Attack, Wreck
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.bldr.animation.building_shows import (
    building,
    loose_piece,
    open_site,
    piece_outline,
)
from bldr_desktop.views.bldr.animation.scene import HEIGHT, SIDE, Scene
from bldr_desktop.views.bldr.animation.script import (
    BRAKING,
    FALLING,
    SMOOTH,
    SPRINGING,
    STEADY,
    Sprite,
    zoomed,
)
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import DARK

translate = QCoreApplication.translate

_POISED = -14
"""The angle at which the wrecking ball waits."""
_BALL_ON_CHAIN = 351 / 400
_ROBBER_X, _ROBBER_Y = 112, 22
_ANSWER_MS = 260
"""How long the threat stays up, so that a quick answer plays on the same picture."""


def threaten(scene: Scene, event: Attacked) -> None:
    attack, start = event.attack, scene.now
    _, victim, attacker = _face_off(scene, event.seat, attack.target)
    (card,) = scene.take_from(event.seat, (attack.card,))
    shown, slam = scene.card_at(_ROBBER_X, -10, 104, angle=7), start + 300
    card.move(start, 200, zoomed(shown, 1.12)).move(start, 100, shown, FALLING)
    card.move(slam + 90, 220, scene.discards(Deck.ACTION), SMOOTH)
    scene.sound(Sound.THUD, slam)
    scene.burst("spark", slam, shown.centre, 8, 110, 24, 300)
    victim.shake(slam, 4 * scene.unit)
    if attacker is not None:
        attacker.pulse(start + 110, 1.14, 260, tilt=-8)
    if isinstance(attack, Wreck):
        scene.keep(_ball(scene, attack, slam, -45)).change(slam, 260, SPRINGING, angle=_POISED)
    else:
        robber = scene.keep(_robber(scene, slam))
        rest = robber.pose
        robber.keys[0] = robber.keys[0]._replace(pose=zoomed(rest, 0.3))
        robber.move(slam, 220, rest, SPRINGING)
    scene.caption(scene.wording.line(event).text, start)
    scene.now = slam + 330
    scene.still()
    scene.close(linger=_ANSWER_MS)


def wreck(scene: Scene, event: Wrecked, attacker_seat: int) -> None:
    seat, start, unit = event.owner, scene.now, scene.unit
    site, victim, attacker = _face_off(scene, attacker_seat, seat)
    outline, standing, hit = piece_outline(scene, seat, event.piece), site.pose, start + 340
    scene.built[seat].discard(event.piece)
    piece = loose_piece(scene, seat, event.piece, hit, standing)
    knocked = evolve(standing, x=standing.x - 55 * unit, y=standing.y - 14 * unit, angle=-14)
    fallen = evolve(knocked, x=standing.x - 120 * unit, y=standing.y + HEIGHT * 1.3 * unit, angle=-50)
    piece.move(hit + 50, 160, knocked).move(hit, 380, fallen, FALLING)
    ball = scene.keep(_ball(scene, Wreck(seat, event.piece), start, _POISED))
    ball.change(start, 190, angle=_POISED - 8).change(start, 150, FALLING, angle=0)
    # It sticks for a moment at the impact, which gives the blow its weight.
    ball.change(hit + 50, 200, angle=13).change(hit, 420, FALLING, angle=0, y=ball.pose.y - ball.pose.height)
    scene.sound(Sound.WHOOSH, hit - 260)
    scene.sound(Sound.WRECK, hit - 120)
    scene.replace(site, building(scene, seat), hit).shake(hit, -11 * unit, 3 * unit)
    scene.replace(victim, scene.face(seat, Expression.SAD), hit).shake(hit, -8 * unit)
    _gloat(scene, attacker, attacker_seat, Expression.HAPPY, hit + 120)
    scene.flash("effects/dust", hit + 40, Placement(*outline.center().toTuple(), 130 * unit, 78 * unit), 460)
    scene.flash(
        "effects/impact", hit, Placement(*_target(scene, seat, event.piece), 130 * unit, 130 * unit), 220
    )
    scene.burst("brick", hit + 30, outline.center(), 18, 190, 22, 700)
    scene.caption(scene.wording.line(event).text, hit)
    scene.now = hit + 620
    scene.still()
    scene.close(linger=120)


def rob(scene: Scene, event: Robbed) -> None:
    start, grab = scene.now, scene.now + 340
    _, victim, thief = _face_off(scene, event.thief, event.victim)
    robber = _robber(scene, start)
    rest, there = robber.pose, evolve(robber.pose, x=scene.at(-SIDE + 92, 0, 1).x)
    scene.sound(Sound.ROB)
    _hop(scene, robber, start, there, 340)
    away = scene.prop("effects/robber", robber.end, there)
    _hop(scene, away, grab + 70, evolve(rest, x=scene.area.right() + rest.width, angle=10), 400)
    scene.flash("effects/dust", grab + 70, scene.at(-SIDE + 92, 62, 80, 48))
    scene.replace(victim, scene.face(event.victim, Expression.SAD), grab).shake(grab, 7 * scene.unit)
    _gloat(scene, thief, event.thief, Expression.HAPPY, grab + 300)
    loot = []
    for order, slot in enumerate(scene.row(event.count, 62, -16, 170, 76)):
        card, time = event.cards[order] if event.cards else None, grab + order * 70
        sprite = scene.card(card, Deck.ACTION, time, scene.card_at(-SIDE, -18, 30, face=-1))
        sprite.move(time, 110, scene.card_at(-SIDE + 80, -52, 56, angle=-20, face=-1))
        loot.append(sprite.move(time, 220, evolve(slot, angle=order * 8 - 4)))
        scene.note(time + 200)
    scene.caption(scene.wording.line(event).text, grab + 200)
    scene.now = grab + (720 if event.cards else 600)
    scene.still()
    scene.give(event.thief, Deck.ACTION, event.cards, loot)
    scene.close()


def block(scene: Scene, event: Blocked, attacker_seat: int) -> None:
    attack, seat, start, unit = event.attack, event.seat, scene.now, scene.unit
    _, victim, attacker = _face_off(scene, attacker_seat, seat)
    stop = start + 340
    scene.sound(Sound.POLICE)
    parked = scene.at(-96, 44, 140, 70)
    for order, colour in enumerate((DARK.profiles[4], DARK.profiles[1])):
        scene.flash(looks.glow(colour), start + 200 + order * 330, scene.at(-98, 8, 230), 420)
    car = scene.prop("effects/police-car", start, evolve(parked, x=scene.area.left() - parked.width))
    scene.keep(car).move(start, 300, evolve(parked, angle=5)).change(start, 160, SPRINGING, angle=0)
    shield = _repel(scene, attack, start, stop)
    police = scene.take_from(seat, (Card.POLICE,) * event.police)
    for order, sprite in enumerate(police):
        pose = scene.card_at(0, 0, 62, angle=10 - order * 16)
        pose = evolve(pose, x=shield.x() - (26 + order * 28) * unit, y=shield.y())
        sprite.move(start + order * 40, 240, pose).pulse(stop, 1.16, 220)
    scene.sound(Sound.KNOCK, stop)
    scene.burst("star", stop, shield, 10, 110, 22)
    _gloat(scene, victim, seat, Expression.HAPPY, stop)
    _gloat(scene, attacker, attacker_seat, Expression.SHOCKED, stop)
    stopped = scene.lettering(translate("Stage", "Stopped!"), looks.GREEN)
    scene.pop_in(stopped, stop, scene.at(SIDE - 20, -84, 190, 40, angle=4))
    scene.caption(scene.wording.line(event).text, stop)
    scene.now = stop + 620
    scene.still()
    scene.send(police, scene.discards(Deck.ACTION))
    scene.close(linger=80)


def _repel(scene: Scene, attack: Attack, start: int, stop: int) -> QPointF:
    """The attack comes on until `stop` and is thrown back. Returns where that happens."""
    if isinstance(attack, Wreck):
        ball = scene.keep(_ball(scene, attack, start, _POISED))
        ball.change(start, 190, angle=_POISED - 8).change(start, 150, FALLING, angle=-7)
        ball.change(stop + 40, 420, BRAKING, angle=-50, y=ball.pose.y - ball.pose.height / 2)
        x, y = _target(scene, attack.target, attack.piece)
        return QPointF(x + 30 * scene.unit, min(y, scene.at(0, 10, 1).y))
    robber = _robber(scene, start)
    there = evolve(robber.pose, x=scene.at(84, 0, 1).x)
    _hop(scene, robber, start, there, stop - start)
    robber.change(stop, 120, y=there.y - 26 * scene.unit, angle=16)
    fleeing = scene.prop("effects/robber", robber.end, robber.pose)
    _hop(scene, fleeing, robber.end, evolve(there, x=scene.area.right() + there.width), 380)
    return scene.at(52, -30, 1).centre


def _face_off(scene: Scene, attacker: int, victim: int) -> tuple[Sprite, Sprite, Sprite | None]:
    """The victim's building and face, and the attacker's face unless that is the same person."""
    site, face = open_site(scene, victim, Expression.SHOCKED)
    return site, face, None if attacker == victim else scene.person(attacker, SIDE + 8, Expression.SLY, 92)


def _gloat(scene: Scene, face: Sprite | None, seat: int, expression: Expression, time: int) -> None:
    if face is not None:
        scene.replace(face, scene.face(seat, expression), time).pulse(time, 1.14, 260, tilt=7)


def _target(scene: Scene, seat: int, piece: int) -> tuple[float, float]:
    """Where the ball meets a piece."""
    outline = piece_outline(scene, seat, piece)
    return min(outline.right(), scene.at(30, 0, 1).x), max(outline.center().y(), scene.at(0, -48, 1).y)


def _ball(scene: Scene, attack: Wreck, time: int, angle: float) -> Sprite:
    (x, y), chain = _target(scene, attack.target, attack.piece), 350 * scene.unit
    pivot = Placement(x + 18 * scene.unit, y - chain * _BALL_ON_CHAIN, chain / 4, chain, angle)
    ball = scene.add("effects/ball", time, pivot)
    ball.hangs = True
    return ball


def _robber(scene: Scene, time: int) -> Sprite:
    robber = scene.prop("effects/robber", time, scene.at(_ROBBER_X, _ROBBER_Y, 124))
    robber.mirrored = True
    return robber


def _hop(scene: Scene, sprite: Sprite, start: int, goal: Placement, length: int) -> None:
    origin, steps = sprite.pose, 6
    for step in range(1, steps + 1):
        pose, is_up = origin.towards(goal, step / steps), step % 2
        pose = evolve(pose, y=pose.y - 11 * scene.unit * is_up, angle=pose.angle - 6 * is_up)
        sprite.move(start, length // steps, pose, STEADY)
