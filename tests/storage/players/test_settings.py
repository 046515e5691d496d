import json
import shutil

import pytest

from bldr_desktop.storage.players.settings import Settings, load_settings, store_settings
from tests.storage.games import SAMPLES


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.json"


def set_aside_texts(path):
    return [file.read_text() for file in path.parent.glob("*.damaged")]


def test_the_stored_sample_of_the_settings_is_read(path):
    settings = load_settings(shutil.copy(SAMPLES / "settings-1.json", path))
    assert (settings.theme, settings.volume) == ("dark", 40)
    assert set_aside_texts(path) == []


@pytest.mark.parametrize("text", ["", '{"theme": "da', "[]", '{"a":' + "[" * 5000], ids=len)
def test_damaged_settings_are_set_aside_for_the_defaults(path, text):
    path.write_text(text)
    assert load_settings(path) == Settings()
    assert set_aside_texts(path) == [text]


@pytest.mark.parametrize(
    "bad",
    [{"volume": 900}, {"muted": 1}, {"last_game": []}, {"together": 1}, {"language": 0}],
)
def test_one_bad_setting_does_not_cost_the_others(path, bad):
    path.write_text(text := json.dumps({"theme": "dark"} | bad))
    assert load_settings(path) == load_settings(path) == Settings(theme="dark")
    assert set_aside_texts(path) == [text]


def test_settings_that_were_typed_in_another_case_or_spacing_read_like_clean_ones(path):
    path.write_bytes(b'\xef\xbb\xbf{"Theme": " Dark",\r\n"Last game": "Block-Rush"}')
    assert load_settings(path) == Settings(theme="dark", last_game="block-rush")
    store_settings(path, {"theme": "light"})
    assert (load_settings(path).theme, set_aside_texts(path)) == ("light", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"volume": "40", "muted": null}', '"muted" cannot be null, "volume" cannot be the text "40"'),
        ('{"theme": "dark",\n// mine\n}', "line 2, column 1"),
        ('{"theme": "dark", "Theme": "light"}', '"theme" is given twice'),
    ],
)
def test_damage_is_reported_with_its_cause_and_the_place_of_the_old_file(path, text, cause):
    path.write_text(text)
    reports = []
    load_settings(path, reports.append)
    assert [(cause in str(each.error), each.kept_as.read_text()) for each in reports] == [(True, text)]


def test_a_newer_versions_settings_survive(path):
    path.write_text(json.dumps(newer := {"version": 7, "theme": "sepia", "hats": True}))
    assert load_settings(path) == Settings()
    store_settings(path, {"volume": 5})
    assert json.loads(path.read_text()) == newer | {"volume": 5}


def test_a_folder_in_place_of_a_file_stops_nothing(path):
    path.mkdir()
    assert load_settings(path) == Settings()
