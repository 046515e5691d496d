"""The moves and their notation. Times are milliseconds used since the turn's start signal."""

import re
from typing import TypeAlias

from attrs import field, frozen

from bldr_desktop.rules.block_rush.blocks import COLOURS, Pose, in_order


@frozen
class Roll:
    def __str__(self) -> str:
        return "roll"


@frozen
class Start:
    def __str__(self) -> str:
        return "start"


@frozen
class Tick:
    """Notes the time used and the work so far, so that a game resumes exactly there."""

    ms: int
    poses: tuple[Pose, ...] = field(default=(), converter=in_order)

    def __str__(self) -> str:
        return " ".join(map(str, ("tick", self.ms, *self.poses)))


@frozen
class Build:
    """Finishes the card in hand with these resting blocks."""

    ms: int
    poses: tuple[Pose, ...] = field(converter=in_order)

    def __str__(self) -> str:
        return " ".join(map(str, ("build", self.ms, *self.poses)))


@frozen
class Reject:
    ms: int

    def __str__(self) -> str:
        return f"reject {self.ms}"


@frozen
class TimeUp:
    def __str__(self) -> str:
        return "timeup"


Move: TypeAlias = Roll | Start | Tick | Build | Reject | TimeUp


def parse_move(text: str) -> Move:
    match text.lower().split() if isinstance(text, str) else None:
        case ["roll"]:
            return Roll()
        case ["start"]:
            return Start()
        case ["timeup"]:
            return TimeUp()
        case ["reject", ms]:
            return Reject(_milliseconds(ms))
        case ["tick" | "build" as word, ms, *places] if len(places) <= len(COLOURS):
            kind = Tick if word == "tick" else Build
            return kind(_milliseconds(ms), tuple(map(Pose.parse, places)))
    raise ValueError(f"{text!r:.40} is not a Block Rush move")


def _milliseconds(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,8}", word):
        raise ValueError(f"{word[:20]!r} is not a time in milliseconds")
    return int(word)
