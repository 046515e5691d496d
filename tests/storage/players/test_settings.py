import json
import shutil

import pytest

from bldr_desktop.storage.players.bests import Bests
from bldr_desktop.storage.players.settings import Settings, load_settings, store_settings
from tests.storage.games import SAMPLES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.json"


def set_aside_texts(path):
    return [file.read_text() for file in path.parent.glob("*.damaged")]


def test_the_stored_sample_of_the_settings_is_read(path):
    settings = load_settings(shutil.copy(SAMPLES / "settings-1.json", path))
    assert (settings.theme, settings.volume, settings.tutorials_offered) == ("dark", 40, ("bldr",))
    assert set_aside_texts(path) == []


@pytest.mark.parametrize("text", ["", '{"theme": "da', "[]", '{"a":' + "[" * 5000], ids=len)
def test_damaged_settings_are_set_aside_for_the_defaults(path, text):
    path.write_text(text)
    assert load_settings(path) == Settings()
    assert set_aside_texts(path) == [text]


@pytest.mark.parametrize(
    "bad",
    [{"volume": 900}, {"muted": 1}, {"bot_pace": []}, {"last_setups": {"bldr": 1}}, {"animation_speed": 0}],
)
def test_one_bad_setting_does_not_cost_the_others(path, bad):
    path.write_text(text := json.dumps({"theme": "dark"} | bad))
    assert load_settings(path) == load_settings(path) == Settings(theme="dark")
    assert set_aside_texts(path) == [text]


def test_a_newer_versions_settings_survive(path):
    path.write_text(json.dumps(newer := {"version": 7, "theme": "sepia", "hats": True}))
    assert load_settings(path) == Settings()
    store_settings(path, {"volume": 5})
    assert json.loads(path.read_text()) == newer | {"volume": 5}


def test_a_folder_in_place_of_a_file_stops_nothing(path):
    path.mkdir()
    assert load_settings(path) == Settings()
    assert Bests(path).offer("gate", 9, lower_is_better=True)


def test_the_stored_sample_of_the_bests_is_read(path):
    assert Bests(shutil.copy(SAMPLES / "bests-1.json", path)).get("practice/gate") == 8250


@pytest.mark.parametrize(
    ("lower", "beaten"), [(True, [True, False, True, False]), (False, [True, False, False, True])]
)
def test_only_a_better_value_is_a_record(lower, beaten):
    bests = Bests()
    assert [bests.offer("a", value, lower_is_better=lower) for value in (5, 5, 4, 6)] == beaten


def test_two_running_copies_keep_each_others_bests(path):
    first, second = Bests(path), Bests(path)
    assert second.get("gate") is None
    first.offer("gate", 5, lower_is_better=True)
    first.offer("solo", 12, lower_is_better=False)
    assert not second.offer("gate", 7, lower_is_better=True)
    assert (Bests(path).get("gate"), Bests(path).get("solo")) == (5, 12)


def test_a_best_that_the_disk_refused_is_written_with_the_next(path, drive):
    bests = Bests(path)
    drive.fill()
    assert bests.offer("gate", 5, lower_is_better=True)
    drive.fault = None
    bests.offer("tower", 9, lower_is_better=True)
    assert Bests(path).get("gate") == 5


def test_damaged_bests_are_set_aside(path):
    path.write_text("{")
    assert Bests(path).offer("gate", 5, lower_is_better=True)
    assert set_aside_texts(path) == ["{"]


def test_a_newer_versions_bests_are_left_untouched(path):
    path.write_text(text := '{"version": 2, "records": []}')
    assert Bests(path).offer("gate", 5, lower_is_better=True)
    assert path.read_text() == text
