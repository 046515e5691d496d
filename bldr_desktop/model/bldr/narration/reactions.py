"""What a rival would remark on. It is given public events only."""

from collections.abc import Sequence

from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.events import Event

_BIG_EXCHANGE = 4


def reaction(happened: Sequence[Event], seat: int) -> str | None:
    for event in happened:
        match event:
            case events.Built(builder) | events.Blocked(builder) if builder == seat:
                return "gain"
            case events.Exchanged(player, _, reading) if (
                player == seat and reading.reward.worth >= _BIG_EXCHANGE
            ):
                return "gain"
            case events.Attacked(attacker, attack) if attacker == seat != attack.target:
                return "attacks"
            case events.Robbed(_, victim) | events.Wrecked(victim) if victim == seat:
                return "hurt"
            case events.Discarded(player) if player == seat:
                return "slip"
    return None
