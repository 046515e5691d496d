import pytest

from bldr_desktop.storage.bests import Bests
from bldr_desktop.views.presentation import Presentation


@pytest.fixture
def presentation(preferences):
    presentation = Presentation(preferences, Bests(None))
    yield presentation
    presentation.sounds.close()
