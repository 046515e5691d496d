"""What a rival has cause to remark on."""

from collections.abc import Sequence

from bldr_desktop.rules.block_rush.events import Event, Rejected, TurnScored


def reaction(events: Sequence[Event], seat: int) -> str | None:
    """Only turns and rejections, as a remark on every card would be chatter."""
    for event in events:
        match event:
            case Rejected(attempt) if attempt.seat == seat:
                return "attacks"
            case Rejected(_, receiver) if receiver == seat:
                return "hurt"
            case TurnScored(scorer, _, points) if scorer == seat:
                return "gain" if points else "slip"
    return None
