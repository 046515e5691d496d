"""What to do next, and the questions that the table asks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.rules.bldr.cards import HAND_LIMIT
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

translate = QCoreApplication.translate


@frozen
class Choice:
    label: str
    choose: Callable[[], None]


@frozen
class TableQuestion:
    picture: str
    title: str
    text: str
    choices: tuple[Choice, ...]
    hides_table: bool = False


class LaidOut(NamedTuple):
    """What waits in the zones and on a piece."""

    exchange: bool
    money: bool
    enough_money: bool


def next_step(view: View, names: Sequence[str], can_act: bool, laid_out: LaidOut) -> str:
    if view.winner is not None:
        text = translate("Bldr", "{name} built all four pieces and won!")
    elif view.phase is Phase.ANSWER:
        text = translate("Bldr", "Will {name} call the police?")
    elif not can_act:
        text = translate("Bldr", "{name} is playing…")
    elif view.phase is Phase.DRAW:
        text = translate("Bldr", "Your turn, {name}! Draw a card.")
    elif view.phase is Phase.TAKE:
        text = translate("Bldr", "You won a free piece! Pick one under your structure.")
    else:
        text = _during_play(view, laid_out)
    return text.format(name=names[view.to_move])


def _during_play(view: View, laid_out: LaidOut) -> str:
    def can(kind: type[Move]) -> bool:
        return any(isinstance(move, kind) for move in view.legal_moves)

    if laid_out.enough_money:
        return translate("Bldr", "That is enough! Press Buy to build the piece.")
    if view.own.playing_count > HAND_LIMIT and not laid_out.exchange:
        return translate("Bldr", "Too many playing cards. Exchange some, or drag one to the discard pile.")
    if view.own.action_count > HAND_LIMIT:
        return translate("Bldr", "Too many action cards. Play some, or drag one to the discard pile.")
    if laid_out.money:
        return translate("Bldr", "Add more money, or take it back.")
    if can(Buy):
        return translate("Bldr", "You can afford a piece! Drag money onto its price.")
    if laid_out.exchange:
        return translate("Bldr", "Press Exchange to get your reward.")
    if can(Exchange):
        return translate("Bldr", "Drag a set or a run into a zone, or save your cards and end your turn.")
    if can(Rob):
        return translate("Bldr", "Drag your robber onto a player, or end your turn.")
    if any(isinstance(move, Wreck) and move.target != view.turn for move in view.legal_moves):
        return translate("Bldr", "Drag your wrecking ball onto a built piece, or end your turn.")
    return translate("Bldr", "Nothing to play just now. End your turn.")


def attack_question(view: View, names: Sequence[str], choices: tuple[Choice, ...]) -> TableQuestion:
    assert view.attack is not None
    attacker, target = names[view.turn], names[view.attack.target]
    if isinstance(view.attack, Wreck):
        title = translate("Bldr", "{target}, look out! {name} is wrecking your piece {piece}.")
        title = title.format(target=target, name=attacker, piece=view.attack.piece)
        text = translate("Bldr", "Two policemen stop a wrecking ball.")
    else:
        title = translate("Bldr", "{target}, look out! {name} is robbing you.")
        title = title.format(target=target, name=attacker)
        text = translate("Bldr", "One policeman stops a robber.")
    return TableQuestion(f"cards/{view.attack.card}", title, text, choices)


def hand_over_question(name: str, reveal: Callable[[], None]) -> TableQuestion:
    return TableQuestion(
        "scene/hand-over",
        translate("Bldr", "Over to {name}").format(name=name),
        translate("Bldr", "Everyone else, look away!"),
        (Choice(translate("Bldr", "Show my cards"), reveal),),
        hides_table=True,
    )


def own_wreck_question(wreck: Callable[[], None], keep: Callable[[], None]) -> TableQuestion:
    return TableQuestion(
        "cards/BALL",
        translate("Bldr", "Wreck your own piece?"),
        translate("Bldr", "You would have to buy it again."),
        (Choice(translate("Bldr", "Keep it"), keep), Choice(translate("Bldr", "Wreck it"), wreck)),
    )
