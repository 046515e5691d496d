"""The shows in which cards change hands: draws, discards and exchanges."""

from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.groups import in_reading_order
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.cards import MILLIONS, Card, Cards, Deck, total
from bldr_desktop.rules.bldr.events import Drew, Exchanged
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.bldr.animation.scene import HEIGHT, SIDE, Scene
from bldr_desktop.views.bldr.animation.script import SMOOTH, SPRINGING, Look, Sprite, zoomed
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import Timing

translate = QCoreApplication.translate

GLANCE_MS = 70
"""All that another seat's draw holds the game up for."""
_BIG_REWARD = 4
_BIG_MONEY = 50


def draw(scene: Scene, seat: int, deck: Deck, count: int, cards: Cards | None) -> None:
    scene.sound(Sound.DRAW)
    if cards and scene.is_near(seat):
        scene.clear_won()
        sprites = [scene.card(card, deck, scene.now, scene.pile(deck)) for card in cards]
        slots = scene.row(count, 0, HEIGHT / 2 - 56, 360, 80)
        for order, (sprite, slot) in enumerate(zip(sprites, slots, strict=True)):
            sprite.move(scene.now + order * Timing.STAGGER, 190, slot)
        scene.now = sprites[-1].end
        scene.give(seat, deck, cards, sprites)
    else:
        backs = [scene.card(None, deck, scene.now, scene.pile(deck)) for _ in range(count)]
        scene.give(seat, deck, None, backs)
        scene.now += GLANCE_MS


def recover(scene: Scene, seat: int, card: Card) -> None:
    """Everyone sees which card it is."""
    scene.clear_won()
    scene.sound(Sound.DRAW)
    sprite = scene.card(card, card.deck, scene.now, scene.discards(card.deck))
    sprite.move(scene.now, 220, scene.card_at(0, 0, 88))
    scene.now += 420
    scene.give(seat, card.deck, (card,), [sprite])


def reshuffle(scene: Scene, deck: Deck) -> None:
    scene.sound(Sound.SHUFFLE)
    for order in range(6):
        start, goal = scene.now + order * 35, scene.pile(deck)
        origin = evolve(scene.discards(deck), face=-1)
        lifted = origin.towards(goal, 0.5)
        lifted = evolve(lifted, x=lifted.x + (order - 2.5) * scene.paint.px(9), angle=(order - 2.5) * 9)
        scene.card(None, deck, start, origin).move(start, 150, lifted).move(start, 150, goal, SMOOTH)
    scene.now += Timing.NUDGE


def discard(scene: Scene, seat: int, card: Card) -> None:
    was_let_go = any(card is played for played, _ in scene.played)
    sprites = scene.take_from(seat, (card,))
    scene.sound(Sound.DROP)
    if not was_let_go:
        sprites[0].move(scene.now, 180, scene.card_at(0, 0, 84, angle=-4))
        scene.now += 300
    scene.send(sprites, scene.discards(card.deck))
    scene.now += Timing.SLIDE if was_let_go else Timing.NUDGE


def lay_out(
    scene: Scene,
    event: Exchanged,
) -> tuple[Sprite, list[Sprite]]:
    """Open an exchange's show and count its cards off. Returns the sprites of its title and its cards."""
    is_close = scene.is_near(event.seat)
    count, reward, start = len(event.cards), event.reading.reward, scene.now
    scene.open(looks.spotlight(scene.paint, scene.colour(event.seat)))
    scene.sound(Sound.DROP)
    if not is_close:
        mood = Expression.HAPPY if reward.worth >= _BIG_REWARD else Expression.SLY
        scene.person(event.seat, -SIDE, mood, 100)
    title = scene.pop_in(scene.title(event), start, scene.at(0, -84, 480, 34))
    rules = scene.model.view.setup.rules(event.seat)
    sprites = scene.take_from(event.seat, in_reading_order(event.cards, rules))
    for sprite, slot in zip(sprites, scene.row(count, 0, 0, 340, 80), strict=True):
        sprite.move(start, 170, slot)
    scene.now += 170
    if count > 2:
        step = 130 if reward.pieces else 70 if is_close else 55
        for sprite in sprites:
            sprite.pulse(scene.now, 1.2, 150, tilt=-5)
            scene.note(scene.now)
            scene.burst("spark", scene.now, sprite.pose.centre, 5, 75, 20, 330)
            scene.now += step
        scene.now += 60
    return title, sprites


def set_aside(scene: Scene, seat: int, played: Sequence[Sprite]) -> None:
    """Clear the middle. The player's own cards stay in sight, in a fan."""
    if not scene.is_near(seat):
        scene.send(played, scene.discards(Deck.PLAYING))
        return
    for order, sprite in enumerate(played):
        side = order - (len(played) - 1) / 2
        sprite.move(scene.now, 170, scene.card_at(-SIDE + side * 13, 6 + side**2, 54, angle=side * 8))


def pay_out(scene: Scene, event: Exchanged, played: Sequence[Sprite], drew: Drew | None) -> None:
    """End the show that `lay_out` began."""
    played = [sprite for sprite in played if sprite.pose != scene.discards(Deck.PLAYING)]
    if event.reading.reward.pieces:
        _win_pieces(scene, event, played)
    elif drew is not None and drew.cards and scene.is_near(event.seat):
        _turn_rewards(scene, event, played, drew.cards)
    else:
        _deal_face_down(scene, event, played, drew)
    scene.close()


def _turn_rewards(scene: Scene, event: Exchanged, played: Sequence[Sprite], cards: Cards) -> None:
    count, is_big = len(cards), len(cards) >= _BIG_REWARD
    set_aside(scene, event.seat, played)
    money = total(scene.model.view.seats[event.seat].action)
    coin = scene.fade_in("effects/coin", scene.at(SIDE, -18, 54))
    figure = scene.fade_in(_money(scene, money), scene.at(SIDE, 34, 130, 46))
    if is_big:
        scene.rays(scene.now, 0, 8, 0.14)
    scene.sound(Sound.DEAL)
    rewards = [scene.card(card, Deck.ACTION, scene.now, scene.pile(Deck.ACTION)) for card in cards]
    for order, (sprite, slot) in enumerate(zip(rewards, scene.row(count, 0, 10, 350, 92), strict=True)):
        sprite.move(scene.now + order * 25, 150, evolve(slot, face=-1))
    scene.now += 150 + 20 * count
    scene.restart_notes(len(played) - 1)
    step = 130 if len(played) == 2 else min(190, 900 // count)
    share = min(1, _BIG_REWARD / count)
    for card, sprite in zip(cards, rewards, strict=True):
        rest, turned = evolve(sprite.pose, face=1), scene.now + 60
        lifted = evolve(zoomed(rest, 1.18), y=rest.y - 8 * scene.unit)
        sprite.move(scene.now, 110, lifted, SMOOTH).move(scene.now, 130, rest, SPRINGING)
        scene.note(turned)
        worth = MILLIONS.get(card)
        if worth is None:
            scene.burst("star", turned, rest.centre, round(7 * share), 100, 22)
        elif worth:
            scene.burst("coin", turned, rest.centre, round((3 + worth / 12) * share), 80 + worth / 2, 22)
            coin.pulse(turned, 1.3, min(step, 150), tilt=12)
            for tick in (1, 2, 3):
                figure = scene.replace(figure, _money(scene, money + worth * tick // 3), turned + tick * 20)
            figure.pulse(figure.end, 1.25, step - 45)
            money += worth
        if worth and worth >= _BIG_MONEY:
            scene.sound(Sound.COINS, turned)
        scene.now += step
    scene.now += 280 if is_big else 260 if count == 1 else 130
    scene.still()
    scene.send(played, scene.discards(Deck.PLAYING))
    scene.give(event.seat, Deck.ACTION, cards, rewards)


def _money(scene: Scene, millions: int) -> Look:
    return scene.lettering(translate("Stage", "${amount}", "millions").format(amount=millions), looks.GOLD)


def _deal_face_down(scene: Scene, event: Exchanged, played: Sequence[Sprite], drew: Drew | None) -> None:
    count, start = drew.count if drew else 0, scene.now
    backs = [scene.card(None, Deck.ACTION, start, scene.pile(Deck.ACTION)) for _ in range(count)]
    for order, sprite in enumerate(backs):
        side = (order - (count - 1) / 2) * min(1, 4 / count)
        pose = scene.card_at(SIDE + side * 13, -14 + side**2, 54, angle=side * 8, face=-1)
        sprite.move(start + order * 30, 170, pose)
    colour = looks.GOLD if count else looks.RED
    scene.pop_in(scene.lettering(f"+{count}", colour), start + 100, scene.at(SIDE, 54, 100, 44))
    scene.sound(Sound.EXCHANGE if count else Sound.REFUSE, start + 100)
    if count >= _BIG_REWARD:
        scene.rays(start, 0, 0, 0.14)
    scene.now += 520 + 20 * count
    scene.still()
    scene.send(played, scene.discards(Deck.PLAYING))
    scene.give(event.seat, Deck.ACTION, None, backs)


def _win_pieces(scene: Scene, event: Exchanged, played: Sequence[Sprite]) -> None:
    """The cards draw together, tremble, and burst into building cards."""
    reward, middle = event.reading.reward, scene.at(0, 4, 1).centre
    scene.sound(Sound.WHOOSH)
    for order, sprite in enumerate(played):
        pose = scene.card_at(0, 4, 76, angle=(order - len(played) / 2) * 5)
        sprite.move(scene.now, 200, pose, SMOOTH).shake(scene.now, 5 * scene.unit)
    scene.now = max((sprite.end for sprite in played), default=scene.now)
    for sprite in played:
        sprite.move(scene.now, Timing.FLIGHT, scene.discards(Deck.PLAYING))
    scene.sound(Sound.FANFARE)
    scene.rays(scene.now, 0, 0, 0.3)
    scene.flash("effects/impact", scene.now, scene.at(0, 4, 300), 380)
    for slot in scene.row(reward.pieces, 0, -6, 240, 82):
        scene.pop_in("cards/back-building", scene.now + 60, slot).pulse(scene.now + 600, 1.12, 300, tilt=4)
    prize = scene.lettering(words.reward_text(reward), looks.GOLD)
    scene.pop_in(prize, scene.now + 200, scene.at(0, 76, 480, 48))
    scene.burst("confetti", scene.now, middle, 44, 330, 13, 1300)
    for order, x in enumerate((-170, 170)):
        scene.burst("star", scene.now + 300 + order * 200, scene.at(x, -10, 1).centre, 9, 90, 26, 700)
    scene.now += 1350
    scene.still()
