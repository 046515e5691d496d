import pytest

from tests.rules.bldr.positions import match_from
from tests.views.bldr.driver import TableDriver


@pytest.fixture
def sit(qtbot, runner, presentation, english):
    def sit(state, *levels, **more):
        levels = levels or (None, *["greedy"] * (len(state.seats) - 1))
        return TableDriver.at_new_table(qtbot, match_from(state, *levels), runner, presentation, **more)

    return sit
