import pytest

from bldr_desktop.model.bldr.assists.hold import alarm, new_chance
from bldr_desktop.rules import bldr
from tests.rules.bldr.positions import seat, table


@pytest.mark.parametrize(
    ("before", "now", "reason"),
    [
        (table("7 7"), table("7 7 K"), ""),
        (table("7 7 M100"), table("7 7 2 M100"), ""),
        (table("7 7"), table("7 7 7"), "better exchange"),
        (table("7 7 7 K"), table("7 7 7 K K"), ""),
        (table("M50"), table("M50 M10"), "afford"),
        (table("2 2 4 6 8 10 Q A"), table("2 2 4 6 8 10 Q A M0"), ""),
        (table("2 2 3 5 6 8 9 Q"), table("2 2 3 5 6 8 9 Q A"), "full"),
        (table("ROBBER", "M10"), table("ROBBER", "M10 M20"), "target"),
        (table("BALL"), table("BALL", seat("", [1])), "target"),
    ],
)
def test_a_hold_ends_for_what_the_player_could_not_do_before(before, now, reason):
    found = new_chance(bldr.view(before, 0), bldr.view(now, 0))
    assert (reason in found, bool(found)) == (True, bool(reason))


@pytest.mark.parametrize(
    ("built", "move", "reason"),
    [
        ([1], "buy 3 M100", ""),
        ([1, 2], "buy 3 M100", "one more piece"),
        ([], "rob 0", "attacked"),
        ([], "rob 2", ""),
    ],
)
def test_a_hold_ends_for_an_attack_on_the_player_or_a_rival_on_the_last_piece(built, move, reason):
    state, events = bldr.apply(table("M10", seat("M100 ROBBER", built), "M10", turn=1), bldr.parse_move(move))
    found = alarm(bldr.view(state, 0), events)
    assert (reason in found, bool(found)) == (True, bool(reason))
