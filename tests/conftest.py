import gc
import os
import sys

import pytest
from hypothesis import settings

from bldr_desktop.shipped import shipped_path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def collect_on_this_thread():
    """As the app does: a Qt object that is collected on the saving thread can crash the process."""
    gc.disable()
    yield
    gc.collect(1)


@pytest.fixture(autouse=True, scope="module")
def collect_everything():
    yield
    gc.collect()


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    """No test touches the real saves."""
    home = tmp_path / "home"
    monkeypatch.setenv("BLDR_DESKTOP_HOME", str(home))
    return home


def by_hand():
    """Settings under which a table makes no move and no offer of its own."""
    from bldr_desktop.model.bldr.assists.switches import Assist

    return {assist.value: False for assist in Assist}


@pytest.fixture
def preferences(qapp):
    """In memory, silent, and with nothing to wait for."""
    from bldr_desktop.model.preferences import Preferences

    preferences = Preferences(None)
    preferences.change(reduced_motion=True, bot_pace="instant", muted=True, assists=by_hand())
    return preferences


@pytest.fixture
def runner(qapp):
    from bldr_desktop.model.play.bot_runner import BotRunner

    runner = BotRunner(in_process=True)
    yield runner
    runner.close()


@pytest.fixture
def english(qapp):
    """With its plurals: "1 card", "2 cards"."""
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    assert translator.load(str(shipped_path("translations", "compiled", "bldr_desktop_en.qm")))
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)
