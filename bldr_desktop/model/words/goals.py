"""A goal in its own game's words."""

from bldr_desktop.career.goals import Goal
from bldr_desktop.model.bldr import goal_words as bldr
from bldr_desktop.model.block_rush import goal_words as block_rush


def goal_text(game: str, goal: Goal) -> str:
    return {"bldr": bldr.goal_text, "block-rush": block_rush.goal_text}[game](goal)
