import pytest

from bldr_desktop.career.challenge_rules import challenge_rules
from bldr_desktop.career.goals import GoalTracker, Outcome, goals_met, is_failed, parse_goal
from bldr_desktop.career.result import Result
from bldr_desktop.rules.block_rush.moves import Build, Reject, Roll, Start, Tick, TimeUp
from tests.career.challenge_games import ONE_PIECE_TO_GO, challenge, played


def measured(match):
    events = [event for step in match.events(0, len(match.moves)) for event in step]
    measures = challenge_rules(match.record.game).measures
    return {name: measure.read(match.state, events) for name, measure in measures.items()}


def test_each_goal_is_judged_by_itself_and_kept_in_the_result():
    goals = ["win", "overpaid <= 30", "overpaid <= 40"]
    match = played(challenge(position=ONE_PIECE_TO_GO, goals=goals), "buy 1 M100")
    assert Result.of(match).challenge["met"] == [True, False, True]


def test_no_star_comes_without_the_first():
    match = played(challenge(position=ONE_PIECE_TO_GO, goals=["run >= 3", "win"]), "buy 1 M100")
    assert goals_met(match) == (False, False)


def test_no_star_comes_without_the_win():
    position = {"seats": ONE_PIECE_TO_GO["seats"][::-1], "turn": 1}
    assert goals_met(played(challenge(position=position, goals=["attacks <= 0"]), "buy 1 M100")) == (False,)


def test_a_limit_on_rounds_fails_as_the_last_turn_is_ended():
    job = challenge(position=ONE_PIECE_TO_GO, goals=["rounds <= 2"])
    moves = ("end", "draw", "end", "draw")
    assert not is_failed(played(job, *moves))
    assert goals_met(played(job, *moves, "buy 1 M100")) == (True,)
    assert is_failed(played(job, *moves, "end"))


def test_a_missed_second_goal_does_not_end_the_game():
    assert not is_failed(played(challenge(position=ONE_PIECE_TO_GO, goals=["win", "rounds <= 1"]), "end"))


def test_the_tracker_follows_an_undo():
    job = challenge(position={"seats": [{"playing": ["2", "3", "4"]}, {}]}, goals=["win", "run >= 3"])
    tracker, match = GoalTracker(), played(job, "exchange 2 3 4")
    assert tracker.progress(match)[1].outcome is Outcome.REACHED
    assert tracker.progress(match.rewound(0))[1].outcome is Outcome.OPEN


def test_bldr_measures_count_the_players_deeds_and_not_the_rivals():
    own = {
        "playing": ["2", "3", "4", "5", "K", "K"],
        "action": ["M100", "M100", "ROBBER", "BALL", "BALL", "POLICE"],
    }
    rival = {"playing": ["9", "9", "9"], "action": ["M10", "M10"], "built": [3]}
    pile = ["M0", "M0", "M20", "M20", "M20", "ROBBER", "BALL"]
    match = played(
        challenge(position={"seats": [own, rival], "action_pile": pile}),
        *("buy 1 M100", "buy 2 M100", "rob 1", "allow", "wreck 1 3", "allow", "wreck 0 1"),
        *("exchange 2 3 4 5", "exchange K K", "end"),
        *("draw", "exchange 9 9 9", "rob 0", "block", "wreck 0 2", "allow"),
    )
    assert measured(match) == {
        **{"rounds": 2, "lead": 0, "run": 4, "set": 2, "overpaid": 60, "pieces_in_a_turn": 2},
        **{"exchanges": 2, "discards": 0, "attacks": 3, "pieces_lost": 2},
        **{"robberies": 1, "blocks": 1, "wrecks": 1},
    }


def test_block_rush_times_a_card_from_when_it_was_turned_over():
    rules = {"variant": "expert", "only": ["big", "red", "wide", "coloured"]}
    match = played(challenge(game="block-rush", rules=rules, head_start=[{"points": 1}, {"points": 2}]))
    match = match.after([Roll(), Start(), Reject(2000), Tick(8000, ())])
    card = match.state.card
    match = match.after([Build(8500, card.solution()), TimeUp()])
    assert measured(match) == {
        **{"points": 1 + card.points, "lead": card.points - 2, "cards": 1, "hard_cards": card.points == 3},
        **{"best_turn": card.points, "worst_turn": card.points, "fastest": 7, "rejects": 1},
    }


@pytest.mark.parametrize("text", ["rounds <= 12", " ROUNDS<=12 ", "Rounds\t<=  12"])
def test_a_goal_is_read_whatever_its_case_and_spacing(text):
    assert str(parse_goal("bldr", text)) == "rounds <= 12"


@pytest.mark.parametrize(
    ("text", "cause"), [("points >= 3", "no measure"), ("rounds >= 3", "wrong way"), (3, "not a goal")]
)
def test_a_bad_goal_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_goal("bldr", text)
