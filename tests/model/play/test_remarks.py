import pytest

from bldr_desktop import bots
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr.narration.reactions import reaction
from bldr_desktop.model.play.remarks import Remarks
from bldr_desktop.model.words.rivals import Expression, Occasion, rival_line
from bldr_desktop.rules import bldr
from tests.rules.bldr.positions import match_from, seat, table

PLAYERS = (Player("Ann"), Player("Tumble", "tumble"), Player("Bandit", "bandit"))


def moments(seed):
    """The match after each move of a whole game."""
    match, greedy = Match.new("bldr", PLAYERS, {}, seed), bots.create("greedy")
    yield match
    while not match.is_over:
        match = match.after([greedy.choose(bldr.view(match.state, match.to_move))])
        yield match


def lines_of(remarks, match):
    return [(remark.seat, remark.line) for remark in remarks.on_last_move(match) if remark.line]


@pytest.mark.parametrize("seed", range(3))
def test_no_line_repeats_in_a_game_even_if_it_is_resumed_every_few_moves(qapp, seed):
    unbroken, said, said_resumed = Remarks(reaction), [], []
    for number, match in enumerate(moments(seed)):
        if number % 40 == 0:
            resumed = Remarks(reaction)
        said += lines_of(unbroken, match)
        said_resumed += lines_of(resumed, match)
    assert len(said) == len(set(said)) > 5
    assert said_resumed == said


def test_a_rival_greets_and_sighs_on_falling_behind(qapp):
    match, remarks = match_from(table(seat("M100", [1]), ""), None, "tumble"), Remarks(reaction)
    assert lines_of(remarks, match) == [(1, rival_line("tumble", Occasion.GREETING, 0, match.record.seed))]
    match = match.after([bldr.parse_move("buy 2 M100")])
    assert [remark.expression for remark in remarks.on_last_move(match)] == [Expression.SAD]


def test_a_remark_does_not_depend_on_what_a_robber_took(qapp):
    def remarks(loot):
        match = match_from(table("", "ROBBER", loot, turn=1), None, "tumble", "bandit")
        return Remarks(reaction).on_last_move(match.after(map(bldr.parse_move, ["rob 2", "allow"])))

    assert remarks("M100 M100") == remarks("M0 M0") != []
