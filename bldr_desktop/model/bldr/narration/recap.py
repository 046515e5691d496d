"""Sums up several moves, one event to a line. It is given only events that the viewer may know."""

from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.narration.wording import NewsLine, Wording
from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import POLICE_TO_STOP, Card, Deck
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Attack, Rob
from bldr_desktop.rules.bldr.seat_view import View

translate = QCoreApplication.translate


def recap(happened: Iterable[Event], wording: Wording) -> list[NewsLine]:
    """What the other seats built and how their attacks ended, then what each won, and then their perks."""
    lines: list[NewsLine] = []
    won: Counter[int] = Counter()
    perks: dict[tuple[int, str], NewsLine] = {}
    attacker: int | None = None
    for event in happened:
        match event:
            case events.Drew(seat, Deck.ACTION, count):
                won[seat] += count
            case events.PerkFired(seat, perk):
                perks[seat, perk] = wording.line(event)
            case events.Attacked(seat):
                attacker = seat
            case events.Built(seat, piece):
                text = translate("Recap", "{name} built piece {piece}.")
                text = text.format(name=wording.names[seat], piece=piece)
                lines.append(NewsLine(seat, text, wording.line(event).picture))
            case events.Wrecked(owner, piece) if attacker not in (None, owner):
                assert attacker is not None
                lines.append(_wrecked(attacker, owner, piece, wording))
            case events.Blocked(_, attack) if attacker is not None:
                lines.append(_stopped(attacker, attack, wording))
            case events.Robbed() | events.Wrecked() | events.Blocked() | events.Recovered():
                lines.append(wording.line(event))
    lines += [
        wording.line(events.Drew(seat, Deck.ACTION, count, None)) for seat, count in won.items() if count
    ]
    return [line for line in (*lines, *perks.values()) if line.seat != wording.you]


def _wrecked(attacker: int, owner: int, piece: int, wording: Wording) -> NewsLine:
    if owner == wording.you:
        text = translate("Recap", "{name} wrecked your piece {piece}.")
    else:
        text = translate("Recap", "{name} wrecked {target}’s piece {piece}.")
    text = text.format(name=wording.names[attacker], target=wording.names[owner], piece=piece)
    return NewsLine(attacker, text, f"cards/{Card.BALL}")


def _stopped(attacker: int, attack: Attack, wording: Wording) -> NewsLine:
    if attacker == wording.you:
        robber = translate("Recap", "{name} stopped your robber.")
        ball = translate("Recap", "{name} stopped your wrecking ball.")
    else:
        robber = translate("Recap", "{name} stopped {attacker}’s robber.")
        ball = translate("Recap", "{name} stopped {attacker}’s wrecking ball.")
    text = robber if isinstance(attack, Rob) else ball
    text = text.format(name=wording.names[attack.target], attacker=wording.names[attacker])
    return NewsLine(attack.target, text, f"cards/{Card.POLICE}")


def standings(view: View, names: Sequence[str]) -> str:
    """Who has built how much."""
    wording = Wording(names, view.setup.structures, view.seat)
    each = translate("Recap", "{name}: {pieces}", "such as Ann: 2 of 4 pieces")
    return "\n".join(
        each.format(name=wording.name(seat), pieces=words.pieces_built(len(holds.built)))
        for seat, holds in enumerate(view.seats)
    )


def why_it_landed(asked: View) -> str:
    """For a viewer who was attacked in `asked` and had no choice; otherwise empty."""
    if asked.attack is None or len(asked.legal_moves) != 1:
        return ""
    if (needed := asked.rules.police_to_stop(asked.attack.card)) != POLICE_TO_STOP[asked.attack.card]:
        return translate("Recap", "You needed %n policeman card(s) to stop it.", "", needed)
    if isinstance(asked.attack, Rob):
        return translate("Recap", "One policeman stops a robber; you had none.")
    if Card.POLICE in asked.own.action:
        return translate("Recap", "A wrecking ball takes two policemen; you had one.")
    return translate("Recap", "A wrecking ball takes two policemen; you had none.")
