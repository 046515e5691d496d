import pytest

from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.events import events_for
from tests.rules.bldr.positions import cards, hand, legal, play, seat, table


def known(state, observer, holder):
    return bldr.view(state, observer).seats[holder].action


def test_the_target_always_answers_even_with_no_policeman():
    state = play(table("ROBBER", "M10"), "rob 1")
    position = bldr.to_position(state)
    assert (state.to_move, legal(state)) == (1, ["allow"])
    assert (position["turn"], position["pending"], position["action_discard"]) == (0, "rob 1", ["ROBBER"])


@pytest.mark.parametrize(("held", "taken"), [("M10", 1), ("M10 M20", 2), ("M10 M20 M30 M50", 2)])
def test_a_robber_takes_two_cards_or_the_only_one(held, taken):
    state = play(table("ROBBER", held), "rob 1", "allow")
    assert len(state.seats[0].action) == taken
    assert sorted(state.seats[0].action + state.seats[1].action) == list(cards(held))
    assert state.to_move == 0


def test_one_policeman_stops_a_robber_and_both_are_spent():
    state = play(table("ROBBER", "M10 POLICE POLICE"), "rob 1", "block")
    assert (hand(state, 0), hand(state, 1)) == ("", "M10 POLICE")
    assert bldr.to_position(state)["action_discard"] == ["POLICE", "ROBBER"]


def test_it_takes_two_policemen_to_stop_a_wrecking_ball():
    weak = play(table("BALL", seat("POLICE", [4])), "wreck 1 4")
    assert legal(weak) == ["allow"]
    with pytest.raises(bldr.IllegalMoveError, match="two stop a wrecking ball"):
        play(weak, "block")
    state = play(table("BALL", seat("POLICE POLICE", [4])), "wreck 1 4", "block")
    assert (state.seats[1].built, hand(state, 1)) == ((4,), "")


def test_blocking_is_a_choice():
    state = play(table("BALL", seat("POLICE POLICE", [1, 4])), "wreck 1 4", "allow")
    assert (state.seats[1].built, hand(state, 1)) == ((1,), "POLICE POLICE")


def test_your_own_ball_lands_at_once_and_the_piece_can_be_bought_again():
    state = play(table(seat("BALL M100 POLICE POLICE", [2])), "wreck 0 2")
    assert (state.seats[0].built, state.phase) == ((), "play")
    assert "buy 2 M100" in legal(state)


def test_only_the_thief_and_the_victim_learn_which_cards_were_taken():
    state, events = bldr.apply(play(table("ROBBER", "M10 M20", ""), "rob 1"), bldr.parse_move("allow"))
    seen = [events_for(events, viewer)[0].cards for viewer in (0, 1, 2, None)]
    assert seen == [cards("M10 M20"), cards("M10 M20"), None, None]
    assert (known(state, 1, 0), known(state, 2, 0)) == (cards("M10 M20"), ())


def test_a_known_card_is_forgotten_once_it_is_played():
    state = play(table("ROBBER", "M10 M100"), "rob 1", "allow", "buy 3 M100")
    assert known(state, 1, 0) == cards("M10")


@pytest.mark.parametrize(("extra", "follows"), [("", "M10 M20"), ("M30", "")])
def test_a_third_seat_follows_known_cards_only_when_a_whole_hand_is_taken(extra, follows):
    state = play(
        table(f"ROBBER {extra}", "ROBBER", "M10 M20"), "rob 2", "allow", "end", "draw", "rob 0", "allow"
    )
    assert (known(state, 2, 0), known(state, 2, 1)) == ((), cards(follows))
