import pytest

from bldr_desktop.views.bldr.table import drop_area
from tests.rules.bldr.positions import match_from
from tests.views.bldr.driver import TableDriver


@pytest.fixture
def sit(qtbot, runner, presentation, english):
    def sit(state, *levels, **more):
        levels = levels or (None, *["greedy"] * (len(state.seats) - 1))
        return TableDriver.at_new_table(qtbot, match_from(state, *levels), runner, presentation, **more)

    return sit


@pytest.fixture
def default_assists(preferences, monkeypatch):
    preferences.change(assists={})
    monkeypatch.setattr(drop_area, "SHY_MS", 0)
