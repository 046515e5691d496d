"""The fields and conditions of resources/rulebook/bldr.md."""

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.house_rules_words import summary
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.rules.bldr.cards import ACTION_CARDS, PIECES, Card
from bldr_desktop.rules.bldr.exchange import Kind, Reward
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.setup import read_setup
from bldr_desktop.rules.game import Json


def rule_book_values(stored: Json | None, seat: int | None = None) -> dict[str, object]:
    """For this set-up or the printed game, as they hold for the reader's seat with its perks."""
    setup = read_setup(stored or BLDR.setup(2, {}))
    changed, deck, rules = setup.house_rules.options(), setup.action_deck, setup.rules(seat)
    attacks = [card for card in (Card.ROBBER, Card.BALL) if card in deck]
    police = [card for card in attacks if rules.police_to_stop(card) != rules.table.police_to_stop(card)]
    return {
        **{str(card): deck.count(card) for card in ACTION_CARDS},
        **{f"price_{piece}": rules.price(piece) for piece in PIECES},
        **{f"house_{key}": True for key in changed},
        **{
            f"{kind.name.lower()}_{length}": _payout_text(row.get(kind))
            for length, row in rules.payouts.items()
            for kind in Kind
        },
        "changes": summary(setup.house_rules),
        "draw": rules.draw,
        "hand_limit": rules.hand_limit,
        "action_cards": len(deck),
        "other_deck": setup.speed or "action_deck" in changed,
        "attacks": bool(attacks),
        "exact_payment": rules.exact_payment,
        "own_perks": [f"**{perk_name(perk)}:** {perk_text(perk)}" for perk in rules.perks],
        "perk_prices": rules.prices != rules.table.prices,
        "perk_draw": rules.draw != rules.table.draw,
        "perk_police": [words.police_text(rules, card) for card in police],
    }


def _payout_text(reward: Reward | None) -> str:
    if reward is None:
        return "–"
    return f"**{words.reward_text(reward)}**" if reward.pieces else words.reward_text(reward)
