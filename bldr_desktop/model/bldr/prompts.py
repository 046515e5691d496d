"""What to do next, and the questions that the table asks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.narration.recap import standings
from bldr_desktop.model.bldr.narration.wording import NewsLine
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.moves import Buy, Exchange, Move, Rob, Use, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase

translate = QCoreApplication.translate


@frozen
class Choice:
    label: str
    choose: Callable[[], None]


@frozen
class CardChoice:
    card: Card
    gain: int
    """How many more action cards the hand would pay with it."""
    choose: Callable[[], None]


@frozen
class TableQuestion:
    picture: str
    title: str
    text: str
    choices: tuple[Choice, ...]
    hides_table: bool = False
    cards: tuple[CardChoice, ...] = ()
    news: tuple[NewsLine, ...] = ()
    """A recap, which is shown beside the question."""


class LaidOut(NamedTuple):
    """What waits in the zones and on a piece."""

    exchange: bool
    money: bool
    enough_money: bool


def next_step(
    view: View, names: Sequence[str], you: int | None, can_act: bool, laid_out: LaidOut, groups: bool
) -> str:
    """`you` is the seat that is spoken to without its name. With `groups`, the hand shows its exchanges."""
    if you is not None and view.winner == you:
        text = translate("Bldr", "You built all four pieces and won!")
    elif view.winner is not None:
        text = translate("Bldr", "{name} built all four pieces and won!")
    elif view.phase is Phase.ANSWER and view.to_move == you:
        text = translate("Bldr", "Drag your police to the middle, or let it happen.")
    elif view.phase is Phase.ANSWER:
        text = translate("Bldr", "Will {name} call the police?")
    elif not can_act:
        text = translate("Bldr", "{name} is playing…")
    elif view.phase is Phase.DRAW and you is not None:
        text = translate("Bldr", "Your turn! Draw from the playing pile.")
    elif view.phase is Phase.DRAW:
        one, more = (
            translate("Bldr", "Your turn, {name}! Draw a card."),
            translate("Bldr", "Your turn, {name}! Draw your cards."),
        )
        text = one if view.rules.draw == 1 else more
    elif view.phase is Phase.TAKE:
        text = translate("Bldr", "You won a free piece! Drag its card onto your building.")
    else:
        text = _during_play(view, laid_out, groups)
    return text.format(name=names[view.to_move])


def _during_play(view: View, laid_out: LaidOut, groups: bool) -> str:
    def can(kind: type[Move]) -> bool:
        return any(isinstance(move, kind) for move in view.legal_moves)

    if laid_out.enough_money:
        return translate("Bldr", "That is enough! Press Buy to build the piece.")
    if view.own.playing_count > view.rules.hand_limit and not laid_out.exchange:
        return translate("Bldr", "Too many playing cards. Exchange some, or drag one to the discard pile.")
    if view.own.action_count > view.rules.hand_limit:
        return translate("Bldr", "Too many action cards. Play some, or drag one to the discard pile.")
    if laid_out.money:
        return translate("Bldr", "Add more money, or take it back.")
    if can(Buy):
        return translate("Bldr", "You can afford a piece! Drag your money onto it.")
    if laid_out.exchange:
        return translate("Bldr", "Press Exchange to get your reward.")
    if can(Exchange) and groups:
        return translate("Bldr", "Drag a group to the middle, or keep it for a longer set or run.")
    if can(Exchange):
        return translate("Bldr", "Drag a set or a run to the middle, or save your cards and end your turn.")
    if can(Rob):
        return translate("Bldr", "Drag your robber onto a player, or end your turn.")
    if any(isinstance(move, Wreck) and move.target != view.turn for move in view.legal_moves):
        return translate("Bldr", "Drag your wrecking ball onto a built piece, or end your turn.")
    if can(Use):
        return translate("Bldr", "Drag a card onto a lit perk, or end your turn.")
    return translate("Bldr", "Nothing to play just now. End your turn.")


def attack_question(
    view: View, names: Sequence[str], you: int | None, choices: tuple[Choice, ...]
) -> TableQuestion:
    assert view.attack is not None
    attacker, target = names[view.turn], names[view.attack.target]
    if isinstance(view.attack, Wreck):
        named = translate("Bldr", "{target}, look out! {name} is wrecking your piece {piece}.")
        title = (
            named if you is None else translate("Bldr", "Look out! {name} is wrecking your piece {piece}.")
        )
        title = title.format(target=target, name=attacker, piece=view.attack.piece)
    else:
        named = translate("Bldr", "{target}, look out! {name} is robbing you.")
        title = named if you is None else translate("Bldr", "Look out! {name} is robbing you.")
        title = title.format(target=target, name=attacker)
    text = words.police_text(view.setup.rules(view.attack.target), view.attack.card)
    return TableQuestion(f"cards/{view.attack.card}", title, text, choices)


def hand_over_question(name: str, reveal: Callable[[], None]) -> TableQuestion:
    return TableQuestion(
        "scene/hand-over",
        translate("Bldr", "Over to {name}").format(name=name),
        translate("Bldr", "Everyone else, look away!"),
        (Choice(translate("Bldr", "Show my cards"), reveal),),
        hides_table=True,
    )


def missed_win_question(win: Callable[[], None], end: Callable[[], None]) -> TableQuestion:
    return TableQuestion(
        "scene/trophy",
        translate("Bldr", "You can win right now!"),
        translate("Bldr", "Do you really want to end your turn?"),
        (Choice(translate("Bldr", "Build and win"), win), Choice(translate("Bldr", "End turn"), end)),
    )


def hint_question(in_season: bool, keep: Callable[[], None], show: Callable[[], None]) -> TableQuestion:
    for_season = translate("Bldr", "With a hint the whole season is marked as assisted.")
    return TableQuestion(
        "scene/foreman",
        translate("Bldr", "Take a hint?"),
        for_season if in_season else translate("Bldr", "With a hint this game earns no stars."),
        (Choice(translate("Bldr", "Keep playing"), keep), Choice(translate("Bldr", "Show the hint"), show)),
    )


def resume_question(
    view: View, names: Sequence[str], last_round: Sequence[NewsLine], carry_on: Callable[[], None]
) -> TableQuestion:
    return TableQuestion(
        "scene/foreman",
        translate("Bldr", "Welcome back! It is round {number}.").format(number=view.round),
        standings(view, names),
        (Choice(translate("Bldr", "Carry on"), carry_on),),
        news=tuple(last_round),
    )


def swap_question(use: Use, cards: Sequence[CardChoice], keep: Callable[[], None]) -> TableQuestion:
    return TableQuestion(
        f"perks/{use.perk}",
        perk_name(use.perk),
        translate("Bldr", "Which card do you want for your {card}?").format(card=words.card_name(use.card)),
        (Choice(translate("Bldr", "Keep it"), keep),),
        cards=tuple(cards),
    )


def own_wreck_question(wreck: Callable[[], None], keep: Callable[[], None]) -> TableQuestion:
    return TableQuestion(
        "cards/BALL",
        translate("Bldr", "Wreck your own piece?"),
        translate("Bldr", "You would have to buy it again."),
        (Choice(translate("Bldr", "Keep it"), keep), Choice(translate("Bldr", "Wreck it"), wreck)),
    )
