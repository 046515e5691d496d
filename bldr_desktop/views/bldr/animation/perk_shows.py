"""Perks that fire: each leaves its owner's panel and lights up on the stage, one after another."""

from collections.abc import Sequence

from bldr_desktop.model.bldr.narration.wording import gain_text
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.rules.bldr.events import Exchanged, PerkFired
from bldr_desktop.rules.bldr.perks import perk_named
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.bldr.animation.scene import FADE_MS, SIDE, Scene
from bldr_desktop.views.bldr.animation.script import SMOOTH, SPRINGING, STEADY, Sprite, zoomed
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import Sound

_FLIGHT_MS = 150
_FIRST_MS, _QUICKEST_MS, _QUICKENING = 400, 220, 0.85
"""Each perk of a chain has a little less time than the one before."""


def boost(scene: Scene, event: Exchanged, fired: Sequence[PerkFired], title: Sprite) -> None:
    """In an exchange's show, each perk adds its share to the count of cards to come."""
    reward = event.reading.reward
    count = reward.action_cards - sum(perk.action_cards for perk in fired)
    pile = scene.fade_in("cards/back-action", scene.card_at(SIDE, -22, 50, angle=6))
    figure = scene.fade_in(scene.lettering(f"×{count}"), scene.at(SIDE, 42, 110, 52))
    step, badges, parts = min(92, 340 / len(fired)), [], []
    for order, perk in enumerate(fired):
        x = (order - (len(fired) - 1) / 2) * step
        badge, lit = _light(scene, perk, scene.at(x, -6, step * 0.86))
        title = scene.replace(title, scene.lettering(perk_name(perk.perk), _colour(perk)), lit)
        title.pulse(lit, 1.12, 150)
        if perk.action_cards:
            count += perk.action_cards
            share = scene.lettering(f"{perk.action_cards:+}".replace("-", "−"), _colour(perk))
            parts.append(scene.pop_in(share, lit, scene.at(x, 54, step, 42)))
            figure = scene.replace(figure, scene.lettering(f"×{count}", _colour(perk)), lit + 60)
            figure.pulse(lit + 60, 1.45, 170)
            pile.pulse(lit + 60, 1.15, 170, tilt=8)
        badges.append(badge)
        scene.now += _time_for(scene, perk, order)
    scene.now += 160
    scene.still()
    for sprite in (pile, figure, *parts):
        sprite.change(scene.now, FADE_MS, STEADY, opacity=0)
    for perk, badge in zip(fired, badges, strict=True):
        badge.move(scene.now, 200, _home(scene, perk), SMOOTH)
    scene.replace(title, scene.title(event), scene.now)


def fire(scene: Scene, fired: Sequence[PerkFired]) -> None:
    """Perks outside an exchange need no backdrop."""
    scene.clear_won()
    for order, perk in enumerate(fired):
        badge, lit = _light(scene, perk, scene.at(0, -34, 92))
        # An active perk takes a card for what it gives, so only its coins are a plain gain.
        gain = gain_text(perk) if perk.coins or not perk_named(perk.perk).active else ""
        words = [(perk_name(perk.perk), looks.WHITE, 32), *([(gain, _colour(perk), 62)] if gain else [])]
        scene.now += _FLIGHT_MS + _time_for(scene, perk, order)
        scene.still()
        for text, colour, y in words:
            pose = scene.at(0, y, 440, 34)
            label = scene.add(scene.lettering(text, colour), lit, zoomed(pose, 0.5))
            label.move(lit, 150, pose, SPRINGING).change(scene.now, FADE_MS, STEADY, opacity=0)
        badge.move(scene.now, 200, _home(scene, perk), SMOOTH)


def _light(scene: Scene, perk: PerkFired, pose: Placement) -> tuple[Sprite, int]:
    """The badge, and when it lights up."""
    lit, is_drawback = scene.now + _FLIGHT_MS, perk_named(perk.perk).drawback
    scene.flash(looks.glow(_colour(perk)), lit - 40, zoomed(pose, 2.3), 460)
    badge = scene.add(f"perks/{perk.perk}", scene.now, _home(scene, perk)).move(scene.now, _FLIGHT_MS, pose)
    if is_drawback:
        badge.shake(lit, 7 * scene.unit)
        scene.sound(Sound.REFUSE, lit)
    else:
        badge.pulse(lit, 1.3, 210, tilt=-10)
        scene.burst("coin" if perk.coins or perk.millions else "star", lit, pose.centre, 8, 95, 19, 420)
        scene.sound(Sound.PERK, lit)
        scene.note(lit)
    return badge, lit


def _time_for(scene: Scene, perk: PerkFired, order: int) -> int:
    share = 1 if scene.is_near(perk.seat) else 0.75
    return max(_QUICKEST_MS, round(_FIRST_MS * share * _QUICKENING**order))


def _home(scene: Scene, perk: PerkFired) -> Placement:
    return Placement.of(scene.board.perk_rect(perk.seat, perk.perk))


def _colour(perk: PerkFired) -> str:
    return looks.RED if perk_named(perk.perk).drawback else looks.GOLD
