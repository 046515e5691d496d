import pytest

from tests.views.shell.driving import running_app


@pytest.fixture
def app(qapp, scratch_home):
    """The whole app on its start screen: silent, with nothing to wait for, and the tutorials offered."""
    with running_app(scratch_home) as app:
        yield app
