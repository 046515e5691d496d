"""What a rival says on each occasion, and the face that goes with it."""

from enum import StrEnum

from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rivals import cast
from bldr_desktop.rules.chance import mix


class Expression(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    SLY = "sly"
    SHOCKED = "shocked"
    SAD = "sad"


class Occasion(StrEnum):
    """The values are keys in resources/rivals/cast.json."""

    GREETING = "greeting"
    GAIN = "gain"
    ATTACKS = "attacks"
    HURT = "hurt"
    SLIP = "slip"
    BEHIND = "behind"
    WINS = "wins"
    LOSES = "loses"

    @property
    def expression(self) -> Expression:
        return _EXPRESSIONS[self]


_EXPRESSIONS = {
    Occasion.GREETING: Expression.CALM,
    Occasion.GAIN: Expression.HAPPY,
    Occasion.ATTACKS: Expression.SLY,
    Occasion.HURT: Expression.SHOCKED,
    Occasion.SLIP: Expression.SHOCKED,
    Occasion.BEHIND: Expression.SAD,
    Occasion.WINS: Expression.HAPPY,
    Occasion.LOSES: Expression.SAD,
}


def rival_line(bot: str | None, occasion: Occasion, said: int, seed: int) -> str | None:
    """The next line of a rival who has used `said` for this occasion in the game with this seed.

    `None` once they are used up, so that none repeats, and for anyone who is not a rival.
    """
    lines = cast().get(bot or "", {}).get(occasion, ())
    if said >= len(lines):
        return None
    return translated(lines[(mix(seed, occasion.value) + said) % len(lines)])
