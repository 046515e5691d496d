import random

import pytest

from bldr_desktop.model.bldr.narration.recap import recap
from bldr_desktop.model.bldr.narration.wording import Wording
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.events import events_for
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.shipped import shipped_path
from tests.rules.bldr.positions import NAMES, seat, table


def recap_of(state, *moves):
    happened = []
    for move in moves:
        state, events = bldr.apply(state, bldr.parse_move(move))
        happened += events_for(events, 0)
    return [(line.text, line.picture) for line in recap(happened, Wording(NAMES, state.setup.structures, 0))]


def test_a_recap_has_one_event_to_a_line_with_its_picture(english):
    state = table(seat("M20", [2]), "K K M100 ROBBER ROBBER BALL", "POLICE", turn=1, action_pile="M0 M0")
    moves = ["exchange K K", "rob 0", "allow", "rob 2", "block", "wreck 0 2", "allow", "buy 1 M100"]
    assert recap_of(state, *moves) == [
        ("Bob robbed you and took: $20 million", "cards/ROBBER"),
        ("Cy stopped Bob’s robber.", "cards/POLICE"),
        ("Bob wrecked your piece 2.", "cards/BALL"),
        ("Bob built piece 1.", f"structures/{state.setup.structures[1]}-card-1"),
        ("Bob got 2 action cards.", "cards/back-action"),
    ]


def test_a_recap_of_draws_alone_is_empty(english):
    assert recap_of(table("", "2", turn=1, phase="draw"), "draw", "end") == []


def test_a_recap_tells_of_a_rivals_perks(english):
    state = table(
        {**seat(), "perks": []}, {**seat("3"), "perks": ["step-ladder"]}, turn=1, playing_discard="4"
    )
    assert recap_of(state, "use step-ladder 3 4") == [
        ("Bob took from the piles: 4", "cards/4"),
        ("Bob used Stepladder.", "perks/step-ladder"),
    ]


@pytest.mark.parametrize("seed", range(6))
def test_every_event_has_words_and_a_picture_and_a_lone_player_is_never_named(english, seed):
    chance = random.Random(seed)
    state = bldr.new_game(3, seed=seed, perks=[chance.sample(sorted(PERKS), 8) for _ in range(3)])
    wording = Wording(NAMES, state.setup.structures, 0)
    for _ in range(300):
        if not (moves := bldr.legal_moves(state)):
            break
        state, events = bldr.apply(state, chance.choice(moves))
        for line in map(wording.line, events_for(events, 0)):
            assert "Ann" not in line.text
            assert "{" not in line.text
            assert not line.picture or shipped_path("resources", "art", f"{line.picture}.svg").is_file()
