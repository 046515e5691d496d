"""BLDR's cards, moves and refusals in the player's language."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rules.bldr.cards import FACES, MILLIONS, Card, Structure
from bldr_desktop.rules.bldr.exchange import Kind, Reward, Valid, judge
from bldr_desktop.rules.bldr.moves import (
    Allow,
    Block,
    Buy,
    Discard,
    Draw,
    Exchange,
    Move,
    Rob,
    Take,
    Use,
    Wreck,
)
from bldr_desktop.rules.bldr.reasons import Reason
from bldr_desktop.rules.bldr.seat_rules import SeatRules

translate = QCoreApplication.translate


def money_text(millions: int) -> str:
    return translate("Bldr", "${amount} million").format(amount=millions)


def card_name(card: Card) -> str:
    if card in MILLIONS:
        return money_text(MILLIONS[card])
    if card <= Card.TEN:
        return str(card)
    name = {
        Card.FORKLIFT: translate("Bldr", "Forklift"),
        Card.BULLDOZER: translate("Bldr", "Bulldozer"),
        Card.MIXER: translate("Bldr", "Cement mixer"),
        Card.CRANE: translate("Bldr", "Crane"),
        Card.WILD: translate("Bldr", "Wild"),
        Card.ROBBER: translate("Bldr", "Robber"),
        Card.BALL: translate("Bldr", "Wrecking ball"),
        Card.POLICE: translate("Bldr", "Policeman"),
    }[card]
    return f"{name} ({card})" if card in FACES else name


def in_a_row(items: Iterable[str]) -> str:
    return translate("Bldr", ", ", "between the items of a list").join(items)


def card_names(cards: Iterable[Card]) -> str:
    return in_a_row(map(card_name, cards))


def police_text(rules: SeatRules, attack: Card) -> str:
    """What it takes to stop this attack on a seat with these rules."""
    needed = rules.police_to_stop(attack)
    if attack is Card.ROBBER:
        return translate("Bldr", "It takes %n policeman(s) to stop a robber.", "", needed)
    return translate("Bldr", "It takes %n policeman(s) to stop a wrecking ball.", "", needed)


def card_help(card: Card, rules: SeatRules | None = None) -> str:
    """What the card is for, to a seat with these rules, or else in the printed game."""
    if card is Card.POLICE and rules is not None and rules.perks:
        return f"{police_text(rules, Card.ROBBER)} {police_text(rules, Card.BALL)}"
    if card is Card.WILD or (rules is not None and card in rules.shapes.wilds):
        text = translate("Bldr", "Wild: it stands for any number or machine in a set or a run.")
    elif card is Card.ROBBER:
        text = translate("Bldr", "Robber: drop it on another player to take two of their action cards.")
    elif card is Card.BALL:
        text = translate("Bldr", "Wrecking ball: drop it on a built piece to knock it down.")
    elif card is Card.POLICE:
        text = translate("Bldr", "Policeman: keep him. One stops a robber, and two stop a wrecking ball.")
    elif card is Card.M0:
        text = translate("Bldr", "{card}: worth nothing, but a robber may take it instead of real money.")
    elif card in MILLIONS:
        text = translate("Bldr", "{card}: drop money on one of your pieces to buy it.")
    elif card in FACES:
        text = translate("Bldr", "{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.")
    else:
        text = translate("Bldr", "{card}: match it with the same number, or make a run of three or more.")
    return text.format(card=card_name(card))


def structure_name(structure: Structure) -> str:
    """A building of the city is called what its job is called."""
    job_name = "Café" if structure is Structure.CAFE else structure.replace("-", " ").capitalize()
    return {
        Structure.SKYSCRAPER: translate("Bldr", "Skyscraper"),
        Structure.BRIDGE: translate("Bldr", "Bridge"),
        Structure.STADIUM: translate("Bldr", "Stadium"),
        Structure.LIGHTHOUSE: translate("Bldr", "Lighthouse"),
        Structure.AIRPORT: translate("Bldr", "Airport"),
        Structure.MUSEUM: translate("Bldr", "Museum"),
    }.get(structure) or translated(job_name)


def pieces_built(count: int) -> str:
    return translate("Bldr", "{count} of 4 pieces").format(count=count)


def reward_text(reward: Reward) -> str:
    pieces, cards = reward.pieces, reward.action_cards
    if pieces:
        return translate("Bldr", "%n free piece(s)", "", pieces)
    return translate("Bldr", "%n action card(s)", "", cards)


def reading_name(reading: Valid) -> str:
    """Such as "Run 9 to Bulldozer (Q)"."""
    low, high = card_name(reading.ranks[0]), card_name(reading.ranks[-1])
    if reading.kind is Kind.RUN:
        return translate("Bldr", "Run {low} to {high}").format(low=low, high=high)
    if low != high:
        return translate("Bldr", "Set of {count} machines").format(count=len(reading.ranks))
    rank = low.replace("(", "").replace(")", "")  # no brackets within brackets
    return translate("Bldr", "{count} of a kind ({rank})").format(count=len(reading.ranks), rank=rank)


def group_name(reading: Valid) -> str:
    """Such as "Run of 4", where the cards themselves are in sight."""
    if reading.kind is Kind.RUN:
        return translate("Bldr", "Run of {count}").format(count=len(reading.ranks))
    if len(reading.ranks) == 2:
        return translate("Bldr", "Pair")
    return translate("Bldr", "Set of {count}").format(count=len(reading.ranks))


def reading_text(reading: Valid) -> str:
    """Such as "Run 9 to Bulldozer (Q): 3 action cards"."""
    text = translate("Bldr", "{exchange}: {reward}")
    return text.format(exchange=reading_name(reading), reward=reward_text(reading.reward))


def move_text(move: Move, names: Sequence[str]) -> str:
    """The move as something to do."""
    match move:
        case Draw():
            return translate("Bldr", "Draw a card")
        case Exchange(cards):
            return translate("Bldr", "Exchange {cards}").format(cards=card_names(cards))
        case Take(piece):
            return translate("Bldr", "Take piece {piece}").format(piece=piece)
        case Buy(piece, money):
            return translate("Bldr", "Buy piece {piece} with {money}").format(
                piece=piece, money=card_names(money)
            )
        case Rob(target):
            return translate("Bldr", "Rob {name}").format(name=names[target])
        case Wreck(target, piece):
            return translate("Bldr", "Wreck piece {piece} of {name}").format(piece=piece, name=names[target])
        case Block():
            return translate("Bldr", "Call the police")
        case Allow():
            return translate("Bldr", "Let it happen")
        case Discard(card):
            return translate("Bldr", "Discard {card}").format(card=card_name(card))
        case Use(perk, card, None):
            return translate("Bldr", "{perk}: throw in {card}").format(
                perk=perk_name(perk), card=card_name(card)
            )
        case Use(perk, card, Card() as wanted):
            return translate("Bldr", "{perk}: swap {card} for {wanted}").format(
                perk=perk_name(perk), card=card_name(card), wanted=card_name(wanted)
            )
        case _:
            return translate("Bldr", "End turn")


def draw_text(rules: SeatRules) -> str:
    return move_text(Draw(), ()) if rules.draw == 1 else translate("Bldr", "Draw %n card(s)", "", rules.draw)


def exchange_text(move: Exchange) -> str:
    reading = judge(move.cards)
    return reading_text(reading) if isinstance(reading, Valid) else card_names(move.cards)


def reason_text(reason: Reason, rules: SeatRules) -> str:
    """Why not, in a child's words."""
    return {
        Reason.GAME_OVER: translate("Bldr", "The game is over."),
        Reason.DRAW_FIRST: translate("Bldr", "Draw first."),
        Reason.ALREADY_DREW: translate("Bldr", "You have already drawn this turn."),
        Reason.TAKE_FIRST: translate("Bldr", "Pick your free piece first."),
        Reason.NO_FREE_PIECE: translate("Bldr", "Only six of a kind wins a free piece."),
        Reason.ANSWER_FIRST: translate("Bldr", "The attack needs an answer first."),
        Reason.NO_ATTACK: translate("Bldr", "Keep your policeman until someone attacks you."),
        Reason.NOT_IN_HAND: translate("Bldr", "You do not have those cards."),
        Reason.NOT_PLAYING_CARDS: translate("Bldr", "Only playing cards go in here."),
        Reason.INCOMPLETE: translate("Bldr", "Those cards are not a set or a run yet."),
        Reason.TOO_MANY: translate("Bldr", "Six cards at most. Split a long run in two."),
        Reason.MIXED: translate("Bldr", "Cards must be all the same, or all in a row."),
        Reason.TOO_FAR_APART: translate("Bldr", "Those cards are too far apart for a run."),
        Reason.NO_WRAP: translate("Bldr", "The Crane is the top card. No 2 comes after it."),
        Reason.NOT_MONEY: translate("Bldr", "Only money buys a piece."),
        Reason.TOO_LITTLE: translate("Bldr", "That is not enough money yet."),
        Reason.NOT_EXACT: translate("Bldr", "In this game you must pay the exact price."),
        Reason.NO_SUCH_PIECE: translate("Bldr", "There is no such piece."),
        Reason.ALREADY_BUILT: translate("Bldr", "That piece is already built."),
        Reason.NOT_BUILT: translate("Bldr", "Only a built piece can be wrecked."),
        Reason.NO_SUCH_SEAT: translate("Bldr", "Nobody sits there."),
        Reason.ROB_SELF: translate("Bldr", "You cannot rob yourself."),
        Reason.NOTHING_TO_ROB: translate("Bldr", "They have no action cards to take."),
        Reason.TOO_FEW_POLICE: translate("Bldr", "You have too few policemen."),
        Reason.NO_SUCH_PERK: translate("Bldr", "That perk works by itself."),
        Reason.PERK_SPENT: translate("Bldr", "That perk is not ready again yet."),
        Reason.PERK_REFUSES: translate("Bldr", "That perk does not take that card."),
        Reason.WITHIN_LIMIT: translate(
            "Bldr", "You only discard when you have more than {limit} cards in that hand."
        ),
        Reason.OVER_LIMIT: translate(
            "Bldr", "You may keep {limit} cards in each hand. Play or discard the rest."
        ),
    }[reason].format(limit=rules.hand_limit)
