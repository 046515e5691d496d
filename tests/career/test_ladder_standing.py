import pytest

from bldr_desktop.career.ladder import LadderStanding, ladder_opponent
from bldr_desktop.career.statistics import Tally
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rivals import ladder

IDS = [rival.id for rival in ladder("bldr")]
ADA, DASH = Player("Ada"), Player("Dash", "dash")


@pytest.mark.parametrize(
    ("beaten", "following"),
    [
        ([], "puddle"),
        (["puddle"], "wheelie"),
        (["puddle", "dash"], "nutmeg"),
        (["sage", "hoist"], "timber"),
        (IDS, "sage"),
    ],
)
def test_the_next_rival_is_the_one_above_the_strongest_beaten(beaten, following):
    by_bot = {"bandit": Tally(3, 0), "expert": Tally(1, 1)} | dict.fromkeys(beaten, Tally(2, 1))
    standing = LadderStanding.of("bldr", by_bot, None)
    assert (standing.next_rival.id, standing.beaten) == (following, len(beaten))


@pytest.mark.parametrize(("rating", "height"), [(None, None), (400, 0), (765, 2), (796, 2.5), (1400, 11)])
def test_a_rating_stands_between_the_rivals_around_it(rating, height):
    assert LadderStanding.of("bldr", {}, rating).height == height


@pytest.mark.parametrize(
    ("players", "options", "opponent"),
    [
        ((ADA, DASH), {}, "dash"),
        ((DASH, ADA), {"structures": ["barn", "bank"]}, "dash"),
        ((ADA, DASH), {"draw": 2}, None),
        ((ADA, Player("Rex", "expert")), {}, None),
        ((ADA, DASH, Player("Sage", "sage")), {}, None),
        ((ADA, Player("Ben")), {}, None),
    ],
)
def test_a_ladder_game_is_one_person_against_one_rival_by_the_printed_rules(players, options, opponent):
    found = ladder_opponent(Match.new("bldr", players, options, 1))
    assert (found and found.id) == opponent
