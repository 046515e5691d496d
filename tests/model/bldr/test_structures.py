import pytest

from bldr_desktop.career.share_code import write_code
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr.words import structure_name
from bldr_desktop.rules.bldr.cards import PIECES, Structure
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.challenges import shipped_challenges

JOBS = [job for job in shipped_challenges("job") if job.game == "bldr"]


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.id)
def test_a_job_builds_its_own_building(job):
    players = [Player("Ada"), *(Player(rival, rival) for rival in job.rivals)]
    own = job.match(players, seed=1).state.setup.structures[0]
    assert (own, structure_name(own)) == (job.id, job.name)


@pytest.mark.parametrize("structure", Structure)
def test_a_structure_has_four_different_pieces_with_their_plans_and_cards(structure):
    names = [f"{structure}-{kind}{piece}.svg" for kind in ("", "plan-", "card-") for piece in PIECES]
    assert len({shipped_path("resources", "art", "structures", name).read_bytes() for name in names}) == 12


def test_an_ordinary_games_buildings_do_not_lengthen_its_code():
    players = (Player("Ada"), Player("Dash", "dash"))
    plain, varied = (Match.new("bldr", players, looks, 7) for looks in ({}, {"structures": ["barn", "bank"]}))
    assert write_code(varied.record) == write_code(plain.record)
    assert varied.state.seats == plain.state.seats
