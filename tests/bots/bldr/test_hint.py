import pickle
from collections import Counter

import pytest

from bldr_desktop import bots
from bldr_desktop.bots.bldr.hand_values import cash_in, reward
from bldr_desktop.bots.bldr.hint import Why, explain, hint
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import Card, total, without
from bldr_desktop.rules.bldr.exchange import Kind, judge
from bldr_desktop.rules.bldr.moves import Block, Buy, Discard, End, Exchange, Rob, Wreck
from tests.bots.bldr.tables import movers_view, seat, table, varied_states


def is_true(given, state):
    """Checks a reason against the whole state, hidden cards included."""
    move, cards, n, price = given.move, given.cards, given.number, state.setup.rules(None).price
    me, legal, after = state.seats[state.to_move], bldr.legal_moves(state), bldr.apply(state, move)[0]
    others = [one for at, one in enumerate(state.seats) if at != state.to_move]
    target = state.seats[getattr(move, "target", 0)]
    hidden = [*state.playing.draw, *(card for one in others for card in one.playing)]
    paid = len(after.seats[state.turn].action) - len(me.action)
    wastes = {buy: total(buy.money) - price(buy.piece) for buy in legal if isinstance(buy, Buy)}
    owing = sum(state.setup.prices) - sum(map(price, me.built))

    def outs(*kinds):
        better = [card for card in hidden if reward((*cards, card)).worth > reward(cards).worth]
        return 0 < n == len(better) and all(judge((*cards, card)).kind in kinds for card in better)

    def wins():
        now = after
        while now.winner is None and now.turn == state.turn:
            now, _ = bldr.apply(now, hint(movers_view(now)).move)
        return now.winner == state.turn

    hidden_action = sorted(total([card]) for one in others for card in one.action + state.action.draw)
    checks = {
        Why.TURN_BEGINS: lambda: state.phase == "draw",
        Why.WINS: wins,
        Why.FREE_PIECES: lambda: after.free_pieces == n,
        Why.COULD_WIN: lambda: paid == n and total(me.action) + sum(hidden_action[-n:]) >= owing,
        Why.MAKES_ROOM: lambda: paid == n and len(me.playing) + state.setup.draw > state.setup.hand_limit,
        Why.PAYS_BEST: lambda: (
            paid == n == max(reward(e.cards).worth for e in legal if isinstance(e, Exchange))
        ),
        Why.NO_TIME: lambda: paid == n and any(len(one.built) == 3 for one in others),
        Why.PAYS: lambda: paid == n,
        Why.DEAREST_PIECE: lambda: n == price(move.piece) == max(price(take.piece) for take in legal),
        Why.FREE_PIECE: lambda: n == price(move.piece),
        Why.NO_WASTE: lambda: wastes[move] == 0,
        Why.TOO_MANY_TO_KEEP: lambda: wastes[move] == n and End() not in legal,
        Why.LEAST_WASTE: lambda: (
            wastes[move] == n == min(w for b, w in wastes.items() if b.piece == move.piece)
        ),
        Why.SAFE_FROM_ROBBERS: lambda: wastes[move] == n,
        Why.CANNOT_BE_STOPPED: lambda: Block() not in bldr.legal_moves(after),
        Why.FULLEST_HAND: lambda: n == len(target.action) == max(len(one.action) for one in others),
        Why.HAS_CARDS: lambda: n == len(target.action),
        Why.LEADER: lambda: n == price(move.piece) and len(target.built) == max(len(o.built) for o in others),
        Why.SETS_BACK: lambda: n == price(move.piece),
        Why.SAVES_CARDS: lambda: isinstance(state.attack, Rob) and move == Block(),
        Why.SAVES_PIECE: lambda: n == price(state.attack.piece) and move == Block(),
        Why.CANNOT_BLOCK: lambda: Block() not in legal,
        Why.SAVE_POLICE: lambda: Block() in legal and move != Block(),
        Why.NOT_NEEDED: lambda: cash_in(without(me.playing, cards))[0] == cash_in(me.playing)[0],
        Why.OVER_LIMIT: lambda: isinstance(move, Discard) and End() not in legal,
        Why.KEEP_FOR_RUN: lambda: outs(Kind.RUN),
        Why.KEEP_FOR_SET: lambda: outs(Kind.NUMBERS, Kind.FACES),
        Why.KEEP_TO_GROW: lambda: Exchange(cards) in legal and outs(*Kind),
        Why.KEEP_FROM_ROBBERS: lambda: Exchange(cards) in legal,
        Why.WOULD_WASTE: lambda: n == min(wastes.values()),
        Why.BALLS_ABOUT: lambda: n == sum((one.action for one in others), state.action.draw).count(Card.BALL),
        Why.SAVE_MONEY: lambda: bool(wastes),
        Why.SAVE_ATTACK: lambda: any(isinstance(m, Rob | Wreck) and (m.card,) == cards for m in legal),
        Why.SWAP_PAYS: lambda: n == cash_in(after.seats[state.turn].playing)[0] - cash_in(me.playing)[0] > 0,
        Why.PERK_BRINGS: lambda: n == paid + len(after.seats[state.turn].playing) - len(me.playing) + 1,
        Why.PERK_READY: lambda: move in legal and cards == (move.card,),
        Why.NOTHING_TO_DO: lambda: not any(isinstance(other, Exchange | Buy) for other in legal),
    }
    return checks[given.why]()


def rare_states():
    six, _ = bldr.apply(table(seat("7 7 7 7 W W")), bldr.parse_move("exchange 7 7 7 7 W W"))
    return [
        six,
        table(seat()),
        table(seat("3 7 K", "POLICE") | {"perks": ["step-ladder", "magnet", "whistle", "odd-jobs"]}),
        table(seat("7 7 7 7 W W")),
        table(seat("7 7", "M50", built=[2, 3, 4])),
        table(seat("7 7"), playing_discard=["7", "7", "W", "W"]),
        table(seat(action="M50 M10"), action_discard=["BALL"] * 3),
        table(seat(action="M50 M10")),
        table(seat(), seat(action="POLICE POLICE", built=[4]), phase="answer", pending="wreck 1 4"),
    ]


def test_every_reason_is_true_and_lights_cards_in_the_hand():
    met = set()
    for state in varied_states() + rare_states():
        view = movers_view(state)
        for move in view.legal_moves:
            if not (isinstance(move, Wreck) and move.target == state.turn):
                given = explain(view, move)
                met.add(given.why)
                assert is_true(given, state), (given, bldr.to_position(state))
                assert not Counter(given.cards) - Counter(view.own.playing + view.own.action)
    assert met == set(Why)


def test_a_reason_to_wait_is_true_whichever_move_it_answers():
    for state in varied_states()[::3] + rare_states():
        view = movers_view(state)
        if End() in view.legal_moves:
            for played in set(view.legal_moves) - {End()}:
                given = explain(view, End(), instead_of=played)
                assert is_true(given, state), (played, given, bldr.to_position(state))


@pytest.mark.parametrize(
    ("played", "why", "lit"),
    [
        ("exchange 3 3", Why.KEEP_TO_GROW, "3 3"),
        ("exchange K K", Why.KEEP_TO_GROW, "K K"),
        ("buy 3 M100", Why.BALLS_ABOUT, "M100"),
        ("rob 1", Why.SAVE_ATTACK, "ROBBER"),
        ("wreck 1 1", Why.SAVE_ATTACK, "BALL"),
    ],
)
def test_a_reason_to_wait_is_about_the_move_that_was_played(played, why, lit):
    view = movers_view(table(seat("3 3 K K", "M100 ROBBER BALL"), seat(action="M10", built=[1])))
    given = explain(view, End(), instead_of=bldr.parse_move(played))
    assert (given.why, " ".join(map(str, given.cards))) == (why, lit)


def test_the_hint_is_the_experts_move_and_can_cross_to_the_window():
    for view in map(movers_view, varied_states()[::20]):
        assert pickle.loads(pickle.dumps(hint(view))).move == bots.create("expert").choose(view)


def test_a_seven_and_an_eight_are_kept_for_the_cards_that_make_a_run():
    given = hint(movers_view(table(seat("2 7 8"), playing_discard=["6"])))
    assert (given.move, given.cards) == (End(), (Card.SEVEN, Card.EIGHT))
    assert (given.why, given.number) == (Why.KEEP_FOR_RUN, 9)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="no move"):
        hint(bldr.view(table(seat()), 1))


def test_a_hint_to_end_the_turn_with_money_in_hand_says_why_to_keep_it():
    assert explain(bldr.view(table(seat("7 7", "M50 M20")), 0), End()).why is Why.WOULD_WASTE
