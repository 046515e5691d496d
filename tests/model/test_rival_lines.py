import re

import pytest

from bldr_desktop.match.record import Player
from bldr_desktop.model.words.rivals import Expression, Occasion, rival_line
from bldr_desktop.rivals import cast
from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.style.art import avatar


@pytest.mark.parametrize("rival", cast())
def test_a_rival_says_each_line_once_and_then_keeps_quiet(rival):
    for occasion in Occasion:
        lines = cast()[rival][occasion]
        said = [rival_line(rival, occasion, count, seed=7) for count in range(len(lines) + 1)]
        assert sorted(said[:-1]) == sorted(lines) != []
        assert said[-1] is None


def test_no_two_lines_are_alike_and_none_speaks_of_a_card():
    lines = [line for text in cast().values() for occasion in Occasion for line in text[occasion]]
    assert len(set(lines)) == len(lines)
    assert [line for line in lines if re.search(r"\b(cards?|hand|wild|pair|million)\b", line)] == []


def test_games_open_with_different_lines_and_only_rivals_have_any():
    assert len({rival_line("dash", Occasion.GREETING, 0, seed) for seed in range(20)}) == 2
    assert rival_line("expert", Occasion.GREETING, 0, 1) is rival_line(None, Occasion.WINS, 0, 1) is None


@pytest.mark.parametrize("rival", cast())
def test_a_rival_has_a_different_picture_for_each_expression(rival):
    names = [avatar(Player("", rival), 1, expression) for expression in Expression]
    pictures = {shipped_path("resources", "art", f"{name}.svg").read_bytes() for name in names}
    assert len(pictures) == len(Expression)
