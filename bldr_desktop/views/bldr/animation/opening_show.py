"""The shows that open something: a game's versus card and deal, and a hand-over."""

from attrs import evolve
from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.bldr.animation.scene import SIDE, Scene
from bldr_desktop.views.bldr.animation.script import FALLING, SMOOTH, SPRINGING, zoomed
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import LIGHT, Timing
from bldr_desktop.views.widgets.portrait import seat_colours

translate = QCoreApplication.translate


def versus(scene: Scene) -> None:
    model, geometry = scene.model, scene.paint.geometry
    players, count = model.source.players, len(model.names)
    order = [(model.home + offset) % count for offset in range(count)]
    colours = [LIGHT.profiles[seat_colours(players)[seat]] for seat in order]
    scene.open(looks.sides(scene.paint, colours), geometry.stage.united(geometry.hands))
    scene.rays(0, 0, -30, 0.07, looks.WHITE)
    band = scene.area.width() / scene.unit / count
    side, clash, turned = min(150, band * 0.76), 380, 800
    drawn = dict(model.view.opening[-1]) if model.view.opening else {}
    scene.sound(Sound.WHOOSH)
    scene.sound(Sound.VERSUS, clash)
    for place, seat in enumerate(order):
        x = (place - (count - 1) / 2) * band
        rest, start = scene.at(x, -38, side), place * 50
        away = evolve(rest, x=rest.x + scene.area.width() * (0.4 if x > 0 else -0.4))
        face = scene.keep(scene.prop(scene.face(seat, Expression.SLY), start, away))
        face.move(start, 300, rest, SPRINGING)
        below = side / 2 - 20
        scene.pop_in(
            scene.lettering(scene.wording.name(seat)), start + 150, scene.at(x, below, band - 24, 34)
        )
        if level := model.seats[seat].level:
            scene.pop_in(scene.lettering(level), start + 200, scene.at(x, below + 25, band - 30, 20))
        if seat in drawn:
            pose = scene.card_at(x + side * 0.4, -side * 0.3 - 38, side * 0.3, angle=10)
            card = scene.keep(scene.card(drawn[seat], Deck.PLAYING, clash, evolve(zoomed(pose, 0), face=-1)))
            card.move(clash, 180, evolve(pose, face=-1), SPRINGING).move(turned - 150, 150, pose, SMOOTH)
            if seat == model.view.turn:
                card.move(turned + 60, 200, zoomed(pose, 1.3), SPRINGING)
                scene.burst("star", turned + 60, pose.centre, 8, 70, 17)
                scene.replace(face, scene.face(seat, Expression.HAPPY), turned + 60)
    for place in range(1, count):
        pose = scene.at((place - count / 2) * band, -30, 92 if count == 2 else 44, angle=-6)
        scene.pop_in("effects/impact", clash, pose)
        word = scene.lettering(translate("Stage", "VS", "versus, between two players"))
        pose = evolve(pose, width=pose.width * 0.8, height=pose.height * 0.6)
        stamp = scene.prop(word, clash - 130, evolve(zoomed(pose, 2.2), opacity=0))
        scene.keep(stamp).move(clash - 130, 130, pose, FALLING)
    scene.sound(Sound.START, turned + 60)
    scene.caption(scene.wording.starts(model.view.turn), turned + 60)
    scene.now = 1650
    scene.still()
    scene.close(fade=1)


def deal(scene: Scene) -> None:
    scene.sound(Sound.DEAL)
    pile = scene.pile(Deck.PLAYING)
    for seat, holds in enumerate(scene.model.view.seats):
        if scene.is_near(seat):
            for order, card in enumerate(holds.playing):
                scene.script.arrivals.append((card, pile, scene.now + order * Timing.STAGGER // 2))
        else:
            backs = [scene.card(None, Deck.PLAYING, scene.now, pile) for _ in range(holds.playing_count)]
            scene.give(seat, Deck.PLAYING, None, backs)
    scene.now += Timing.FLIGHT


def call_everyone(scene: Scene, seat: int) -> None:
    """Before a turn that was played in secret is acted out again."""
    scene.open(looks.spotlight(scene.paint, scene.colour(seat)))
    scene.rays(scene.now, -SIDE, 0, 0.14)
    scene.sound(Sound.START)
    scene.person(seat, -SIDE, Expression.HAPPY)
    call = scene.lettering(translate("Stage", "Everyone, look!"), looks.GOLD)
    scene.pop_in(call, scene.now, scene.at(60, -22, 420, 62))
    whose = translate("Stage", "This is what {name} did.").format(name=scene.model.names[seat])
    scene.pop_in(scene.lettering(whose), scene.now + 150, scene.at(60, 34, 420, 36))
    scene.now += 1000
    scene.close()
