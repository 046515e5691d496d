import pytest

from tests.rules.bldr.positions import playthrough_from
from tests.views.bldr.hands_on import Hands


@pytest.fixture
def sit(qtbot, thinker, presentation, english):
    def sit(state, *levels, **more):
        levels = levels or (None, *["greedy"] * (len(state.seats) - 1))
        return Hands.at_new_table(qtbot, playthrough_from(state, *levels), thinker, presentation, **more)

    return sit
