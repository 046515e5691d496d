"""A puzzle's idea and difficulty, and why a try fails, in a child's words."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.puzzles.grading import Idea
from bldr_desktop.bots.bldr.puzzles.mistakes import Cause, Mistake
from bldr_desktop.model.bldr.words import money_text
from bldr_desktop.rules.bldr.moves import Rob, Wreck

translate = QCoreApplication.translate


def idea_name(idea: Idea) -> str:
    return {
        Idea.SPLIT: translate("Puzzle", "Splitting a hand"),
        Idea.WILD: translate("Puzzle", "Placing a wild"),
        Idea.PAY: translate("Puzzle", "Paying without waste"),
        Idea.POLICE: translate("Puzzle", "Drawing out a policeman"),
        Idea.SIX: translate("Puzzle", "Six of a kind"),
    }[idea]


def difficulty_name(rating: int) -> str:
    names = {
        1200: translate("Puzzle", "Easy"),
        1450: translate("Puzzle", "Medium"),
        1700: translate("Puzzle", "Hard"),
    }
    return next((name for below, name in names.items() if rating < below), translate("Puzzle", "Very hard"))


def rating_text(rating: int, before: int) -> str:
    text = translate("Puzzle", "Your puzzle rating: {rating}").format(rating=rating)
    return text if rating == before else f"{text} ({rating - before:+})".replace("(-", "(−")


def mistake_text(mistake: Mistake, names: Sequence[str], exact_payment: bool) -> str:
    """What the move did, and why the turn cannot be won after it."""
    n, move = mistake.number, mistake.move
    if mistake.cause is Cause.ENDED:
        return translate("Puzzle", "You ended the turn with %n piece(s) still to build.", "", n)
    cause = {
        Cause.FEWER_CARDS: translate("Puzzle", "Your hand could have won %n more action card(s).", "", n),
        Cause.CASHED_SIX: translate("Puzzle", "Six of a kind wins no action cards."),
        Cause.LOST_SIX: translate("Puzzle", "That breaks up six of a kind."),
        Cause.WASTED: translate("Puzzle", "That wastes {money}."),
        Cause.BLOCKED: translate("Puzzle", "{name} called the police."),
    }.get(mistake.cause, "")
    if mistake.funds < mistake.owed:
        effect = translate("Puzzle", "Now you can get {funds} at most, and you need {owed}.")
    elif exact_payment:
        effect = translate("Puzzle", "Now your money cannot make the exact price of every piece left.")
    else:
        effect = translate("Puzzle", "Now your money cannot cover every piece left, as no change is given.")
    return f"{cause} {effect}".strip().format(
        money=money_text(n),
        name=names[move.target] if isinstance(move, Rob | Wreck) else "",
        funds=money_text(mistake.funds),
        owed=money_text(mistake.owed),
    )
