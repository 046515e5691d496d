import pytest

from bldr_desktop.model.career.bests import Bests
from bldr_desktop.views.style.presentation import Presentation
from tests.views.driving import running_app


@pytest.fixture
def presentation(preferences):
    presentation = Presentation(preferences, Bests(None))
    yield presentation
    presentation.sounds.close()


@pytest.fixture
def app(qapp, scratch_home):
    """The whole app on its start screen: silent, with nothing to wait for, and the tutorials offered."""
    with running_app(scratch_home) as app:
        yield app
