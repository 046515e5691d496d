"""Picks the show for each of a move's events."""

from collections import deque
from collections.abc import Sequence

from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.views.bldr.animation import attack_shows, building_shows, card_shows, perk_shows
from bldr_desktop.views.bldr.animation.scene import Scene


def act_out(scene: Scene, happened: Sequence[Event], turn: int) -> None:
    """Add the shows of these events, which came in this seat's turn."""
    waiting = deque(happened)
    while waiting:
        match event := waiting.popleft():
            case events.Drew(seat, deck, count, cards):
                card_shows.draw(scene, seat, deck, count, cards)
            case events.Reshuffled(deck):
                card_shows.reshuffle(scene, deck)
            case events.Exchanged():
                _exchange(scene, event, waiting)
            case events.Discarded(seat, card):
                card_shows.discard(scene, seat, card)
            case events.Recovered(seat, card):
                card_shows.recover(scene, seat, card)
            case events.PerkFired():
                perk_shows.fire(scene, [event, *_perks_next(waiting)])
            case events.Built():
                building_shows.build(scene, event)
            case events.Won():
                building_shows.celebrate(scene, event)
            case events.Attacked():
                attack_shows.threaten(scene, event)
            case events.Blocked():
                attack_shows.block(scene, event, turn)
            case events.Robbed():
                attack_shows.rob(scene, event)
            case events.Wrecked():
                attack_shows.wreck(scene, event, turn)
            case events.TurnBegan(seat):
                turn = seat


def _perks_next(waiting: deque[Event]) -> list[events.PerkFired]:
    fired = []
    while waiting and isinstance(event := waiting[0], events.PerkFired):
        fired.append(event)
        waiting.popleft()
    return fired


def _exchange(scene: Scene, event: events.Exchanged, waiting: deque[Event]) -> None:
    """One show takes in the exchange, the perks that changed it and its reward."""
    title, played = card_shows.lay_out(scene, event)
    if fired := _perks_next(waiting):
        card_shows.set_aside(scene, event.seat, played)
        perk_shows.boost(scene, event, fired, title)
    drew = None
    while waiting and drew is None:
        match waiting[0]:
            case events.Drew(_, Deck.ACTION) as reward:
                drew = reward
            case events.Reshuffled(Deck.ACTION):
                pass
            case _:
                break
        waiting.popleft()
    card_shows.pay_out(scene, event, played, drew)
