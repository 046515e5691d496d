"""The shows at a seat's building: a piece is craned on, and the finished building is celebrated."""

from attrs import evolve
from PySide6.QtCore import QRectF

from bldr_desktop.model.words.rivals import Expression, Occasion, rival_line
from bldr_desktop.rules.bldr.cards import PIECES, Deck
from bldr_desktop.rules.bldr.events import Built, Won
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.bldr.animation.scene import SIDE, Scene
from bldr_desktop.views.bldr.animation.script import FALLING, SMOOTH, SPRINGING, Look, Sprite, zoomed
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import Sound

_FOOT = 0.94
"""How far down the backdrop the building's picture ends, which stands it on the grass."""


def site_pose(scene: Scene, share: float = 0.9) -> Placement:
    area = QRectF(scene.area)
    side = round(min(area.height() * share, area.width() * 0.46))
    return Placement(area.center().x(), area.top() + area.height() * _FOOT - side / 2, side, side)


def building(scene: Scene, seat: int) -> Look:
    return looks.building(scene.paint, scene.model.view.setup.structures[seat], set(scene.built[seat]))


def piece_outline(scene: Scene, seat: int, piece: int) -> QRectF:
    structure = scene.model.view.setup.structures[seat]
    return looks.piece_outline(scene.paint, structure, piece, site_pose(scene).bounds)


def loose_piece(scene: Scene, seat: int, piece: int, time: int, pose: Placement) -> Sprite:
    return scene.prop(f"structures/{scene.model.view.setup.structures[seat]}-{piece}", time, pose)


def open_site(scene: Scene, seat: int, expression: Expression) -> tuple[Sprite, Sprite]:
    """Put a seat's building and face on the stage, and return their sprites."""
    scene.open(looks.outdoors(scene.paint))
    return scene.fade_in(building(scene, seat), site_pose(scene)), scene.person(seat, -SIDE, expression)


def build(scene: Scene, event: Built) -> None:
    seat, start, unit = event.seat, scene.now, scene.unit
    site, face = open_site(scene, seat, Expression.CALM)
    money = scene.take_from(seat, event.money)
    for sprite, slot in zip(money, scene.row(len(money), SIDE - 10, -12, 140, 62), strict=True):
        sprite.move(start, 200, slot)
    if money:
        scene.sound(Sound.COINS)
    scene.sound(Sound.WINCH, start + 80)

    outline, landed, hit = piece_outline(scene, seat, event.piece), site.pose, start + 560
    width = max(44 * unit, min(outline.width() * 0.7, 62 * unit))
    hook = Placement(outline.center().x(), outline.top() + 5 * unit - width * 5, width, width * 10)
    crane = scene.add("effects/hook", start, hook)
    piece = loose_piece(scene, seat, event.piece, start, landed)
    piece.clip = None
    for sprite in (crane, piece):
        rest, rise = sprite.pose, outline.bottom()
        sprite.keys[0] = sprite.keys[0]._replace(pose=evolve(rest, x=rest.x + 46 * unit, y=rest.y - rise))
        sprite.move(start, 330, evolve(rest, x=rest.x - 6 * unit, y=rest.y - 20 * unit))
        sprite.move(start, 130, evolve(rest, y=rest.y - 25 * unit), SMOOTH).move(start, 100, rest, FALLING)
    crane.change(hit + 60, 280, FALLING, y=-hook.height / 2)

    scene.built[seat].add(event.piece)
    site = scene.replace(site, building(scene, seat), hit)
    squashed = evolve(landed, width=landed.width * 1.06, height=landed.height * 0.92)
    site.move(hit, 60, evolve(squashed, y=landed.y + landed.height * 0.035)).move(hit, 220, landed, SPRINGING)
    scene.replace(face, scene.face(seat, Expression.HAPPY), hit).pulse(hit, 1.15, 260, tilt=-6)
    scene.sound(Sound.THUD, hit)
    scene.sound(Sound.BUILD, hit + 60)
    for x in (outline.left() - 12 * unit, outline.right() + 12 * unit):
        scene.flash("effects/dust", hit, Placement(x, outline.bottom() - 6 * unit, 55 * unit, 33 * unit), 400)
    scene.burst("star", hit, outline.center(), 10, 130, 22)
    scene.caption(scene.wording.line(event).text, hit)
    scene.now = hit + 440
    scene.still()
    scene.send(money, scene.discards(Deck.ACTION))
    scene.close(linger=80)


def celebrate(scene: Scene, event: Won) -> None:
    seat, start, geometry = event.seat, scene.now, scene.paint.geometry
    scene.open(looks.outdoors(scene.paint), geometry.stage.united(geometry.hands))
    scene.outcome_known = start + 1
    scene.rays(start, 0, 0, 0.35, looks.WHITE)
    scene.built[seat] = set(PIECES)
    whole = site_pose(scene, 0.78)
    small = evolve(zoomed(whole, 0.6), y=whole.y + whole.height * 0.17)
    scene.keep(scene.prop(building(scene, seat), start, small)).move(start, 420, whole, SPRINGING)
    scene.sound(Sound.FANFARE)
    face = scene.person(seat, -SIDE, Expression.HAPPY, 124)
    for bounce in range(3):
        face.pulse(start + 420 + bounce * 480, 1.1, 360, tilt=7 if bounce % 2 else -7)
    _last_word(scene, seat, start + 380)
    title = scene.at(0, 0, 520, 50)
    title = evolve(title, y=scene.area.top() + title.height * 0.7)
    scene.pop_in(scene.lettering(scene.wording.line(event).text, looks.GOLD), start + 200, title)
    for time, x in ((120, 0), (700, -170), (1100, 170)):
        scene.burst("confetti", start + time, scene.at(x, -50, 1).centre, 26, 250, 15, 1200)
    scene.restart_notes(5)
    for order, (x, y) in enumerate(((-125, -70), (135, -55), (-110, 20), (120, 25))):
        time = start + 620 + order * 260
        scene.burst("star", time, scene.at(x, y, 1).centre, 9, 62, 17, 620)
        scene.note(time)
    scene.now += 2300
    scene.still()
    scene.close(fade=1)


def _last_word(scene: Scene, winner: int, time: int) -> None:
    """A rival who won has the trophy and speaks. Otherwise the rival who came closest does."""
    source = scene.model.source
    bots = [seat for seat, player in enumerate(source.players) if player.bot is not None]
    speaker = winner if winner in bots or not bots else max(bots, key=lambda seat: len(scene.built[seat]))
    if speaker == winner:
        scene.pop_in("scene/trophy", time, scene.at(SIDE, -8, 130))
    else:
        scene.person(speaker, SIDE, Expression.SAD, 92)
    # The result screen, which follows, has the first of the rival's lines.
    occasion, player = Occasion.WINS if speaker == winner else Occasion.LOSES, source.players[speaker]
    line = rival_line(player.bot, occasion, 1, source.record.seed)
    if line and scene.paint.presentation.preferences.current.rival_reactions:
        scene.caption(f"{player.name}: {line}", time)
