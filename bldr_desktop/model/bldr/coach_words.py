"""The coach's advice, in a child's words."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hint import Hint, Why
from bldr_desktop.bots.bldr.report import Highlight, Report, Slip
from bldr_desktop.model.bldr.words import card_names, money_text, move_text
from bldr_desktop.model.words.formats import percent
from bldr_desktop.rules.bldr.moves import End, Move, Rob, Wreck

translate = QCoreApplication.translate


def hint_text(hint: Hint, names: Sequence[str]) -> str:
    """What to do, and why."""
    reason = reason_for(hint, names)
    if isinstance(hint.move, End):
        return translate("Coach", "{reason} End your turn.").format(reason=reason)
    return translate("Coach", "{move}. {reason}").format(move=move_text(hint.move, names), reason=reason)


def played_text(move: Move, names: Sequence[str]) -> str:
    return translate("Coach", "Played: {move}").format(move=move_text(move, names))


def better_text(better: Hint, names: Sequence[str]) -> str:
    return translate("Coach", "Better: {advice}").format(advice=hint_text(better, names))


def round_text(turns_played: int, seats: int) -> str:
    return translate("Coach", "Round {number}").format(number=turns_played // seats + 1)


def cost_text(slip: Slip) -> str:
    return translate("Coach", "Cost {share} of the chance to win").format(share=percent(slip.cost))


def gain_text(best: Highlight) -> str:
    return translate("Coach", "Best decision: worth {share}").format(share=percent(best.gain))


def passed_up_text(best: Highlight, names: Sequence[str]) -> str:
    return translate("Coach", "Instead of: {move}").format(move=move_text(best.passed_up, names))


def luck_text(report: Report) -> str:
    return translate("Coach", "About {share} of this game was luck.").format(share=percent(report.luck_share))


def reason_for(hint: Hint, names: Sequence[str]) -> str:
    return _reasons(hint.number)[hint.why].format(
        cards=card_names(hint.cards),
        money=money_text(hint.number),
        name=names[hint.move.target] if isinstance(hint.move, Rob | Wreck) else "",
    )


def _reasons(n: int) -> dict[Why, str]:
    return {
        Why.TURN_BEGINS: translate("Coach", "Every turn starts that way."),
        Why.WINS: translate("Coach", "You can win this turn!"),
        Why.FREE_PIECES: translate("Coach", "Six of a kind wins you %n free piece(s).", "", n),
        Why.COULD_WIN: translate("Coach", "You get %n action card(s), and with luck your last piece.", "", n),
        Why.MAKES_ROOM: translate("Coach", "Your hand is full, and this pays %n action card(s).", "", n),
        Why.NO_TIME: translate(
            "Coach", "A rival needs just one more piece, so take %n action card(s) now.", "", n
        ),
        Why.PAYS_BEST: translate("Coach", "Nothing in your hand pays more: %n action card(s).", "", n),
        Why.PAYS: translate("Coach", "It pays %n action card(s).", "", n),
        Why.DEAREST_PIECE: translate("Coach", "No piece you need costs more, so you save {money}."),
        Why.FREE_PIECE: translate("Coach", "You save {money}."),
        Why.NO_WASTE: translate("Coach", "That is the exact price, so nothing is wasted."),
        Why.TOO_MANY_TO_KEEP: translate("Coach", "It wastes {money}, but you have too many cards to keep."),
        Why.LEAST_WASTE: translate("Coach", "It wastes {money}, but you have no closer way to pay for it."),
        Why.SAFE_FROM_ROBBERS: translate("Coach", "It wastes {money}, but a piece cannot be robbed."),
        Why.CANNOT_BE_STOPPED: translate("Coach", "{name} cannot have the police to stop you."),
        Why.FULLEST_HAND: translate("Coach", "{name} has %n action card(s), and no rival has more.", "", n),
        Why.HAS_CARDS: translate("Coach", "{name} has %n action card(s) to take from.", "", n),
        Why.LEADER: translate("Coach", "No rival has built more, and that piece costs {money}."),
        Why.SETS_BACK: translate("Coach", "That piece costs {money} to build again."),
        Why.SAVES_CARDS: translate("Coach", "One policeman stops the robber."),
        Why.SAVES_PIECE: translate("Coach", "Two policemen save a piece worth {money}."),
        Why.CANNOT_BLOCK: translate("Coach", "You do not have enough policemen to stop it."),
        Why.SAVE_POLICE: translate("Coach", "Your police may be worth more later."),
        Why.NOT_NEEDED: translate("Coach", "You have too many cards, and yours pay just as much without it."),
        Why.OVER_LIMIT: translate("Coach", "You have too many cards, and the others are worth keeping."),
        Why.KEEP_FOR_RUN: translate("Coach", "Keep {cards}, as %n unseen card(s) would make a run.", "", n),
        Why.KEEP_FOR_SET: translate("Coach", "Keep {cards}, as %n unseen card(s) would make a set.", "", n),
        Why.KEEP_TO_GROW: translate(
            "Coach", "Keep {cards}, as %n unseen card(s) would make them pay more.", "", n
        ),
        Why.KEEP_FROM_ROBBERS: translate("Coach", "Keep {cards} for now: robbers cannot take playing cards."),
        Why.WOULD_WASTE: translate("Coach", "Keep your money: buying now would waste at least {money}."),
        Why.BALLS_ABOUT: translate(
            "Coach", "Keep your money: %n wrecking ball(s) could still hit a new piece.", "", n
        ),
        Why.SAVE_MONEY: translate("Coach", "Keep your money: more cards will give you more ways to pay."),
        Why.SAVE_ATTACK: translate("Coach", "Keep your {cards} for a better moment."),
        Why.SWAP_PAYS: translate("Coach", "Your hand then pays %n action card(s) more.", "", n),
        Why.PERK_BRINGS: translate("Coach", "You get %n card(s) for this one.", "", n),
        Why.PERK_READY: translate("Coach", "The perk is ready, and this card can be spared."),
        Why.NOTHING_TO_DO: translate("Coach", "You have nothing to exchange or buy."),
    }
