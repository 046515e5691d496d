"""Why a line or a build cannot be a card, or a card cannot join a deck."""

from enum import Enum

_LONGEST_QUOTE = 80


class Flaw(Enum):
    """The value says it in English."""

    NOTATION = "this is not a building card, such as gate 1 blue R|0 B|2 Y-0"
    BLOCK_NOTATION = "one of its words is not a pictured block, such as R|0 or G-1.5"
    LONG_NAME = "a card's name has at most 40 characters"
    BLOCK_COUNT = "a card must show 3 to 10 blocks"
    PARTLY_GREY = "a card must be all in colours or all grey"
    COLOUR_TWICE = "a block cannot be in two places"
    TOO_LARGE = "the structure does not fit on a card, which is 12 units wide and 10 high"
    CROOKED = "every block must lie flat or stand upright"
    APART = "the blocks must make one connected structure"
    FALLS = "the structure does not stand when it is built block by block"
    SAME_LAYOUT = "another card has the same layout, mirrored or not"
    SAME_NAME = "another card has the same name"
    DECK_FULL = "a deck holds at most 500 cards"


class CardError(ValueError):
    def __init__(self, flaw: Flaw, line: str = "") -> None:
        super().__init__(flaw, line)
        self.flaw = flaw
        self.line = "".join(each if each.isprintable() else " " for each in line[:_LONGEST_QUOTE])
        """The start of the card's line, if it has one."""

    def __str__(self) -> str:
        return f"{self.line}: {self.flaw.value}" if self.line else self.flaw.value
