import json
import random

import pytest

from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.house_rules import HouseRules, UnwinnableError
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH
from bldr_desktop.storage.bldr.house_rules import (
    RuleSetStore,
    options_for,
    presets,
    read_rule_set,
    write_rule_set,
)
from bldr_desktop.storage.files.folders import Folders
from tests.rules.bldr.test_house_rules import any_rules


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "home")


@pytest.fixture
def store(folders):
    return RuleSetStore(folders)


def test_the_presets_differ_and_can_be_played_at_every_table():
    keys = [BLDR.rules_key(BLDR.setup(players, each.options())) for each in presets() for players in (2, 4)]
    assert keys[0] == "" and len(set(keys)) == len(presets())


@pytest.mark.parametrize("seed", range(20))
def test_a_written_set_reads_back(seed, tmp_path):
    chance = random.Random(seed)
    name = "".join(chance.choices('aZ"\\/<b>&é遊🏗', k=chance.randint(1, MAX_TITLE_LENGTH)))
    written = RuleSet(name, any_rules(chance), speed=chance.random() < 0.5)
    write_rule_set(tmp_path / "set.json", written)
    assert read_rule_set(tmp_path / "set.json") == written


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_typed_in_notepad_reads_like_a_clean_one(encoding, tmp_path):
    path = tmp_path / "Gran.json"
    path.write_bytes('{\r\n "Hand limit": 10.0,\r\n "ACTION-DECK": {" ball": 0}\r\n}\r\n'.encode(encoding))
    found = read_rule_set(path)
    assert (found.name, found.options()) == ("Gran", {"hand_limit": 10, "action_deck": {"BALL": 0}})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[1]", "a rules file is a JSON object"),
        ('{"draw": 2', "cut short"),
        ('{"draws": 2}', "'draws' is not a house rule"),
        ('{"draw": 2, "Draw": 3}', "given twice"),
        ('{"draw": "2"}', "whole number"),
        ('{"speed": 1}', "true or false"),
        ('{"name": 7}', "must be text"),
        (json.dumps({"name": "x" * 41}), "at most 40"),
        pytest.param(json.dumps({"name": "x" * 70_000}), "at most 64 kB", id="huge"),
        ('{"prices": [55, 80, 100, 120], "exact_payment": true}', "nobody could win"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause_and_not_kept(text, cause, tmp_path, store):
    (path := tmp_path / "set.json").write_text(text)
    with pytest.raises(ValueError, match=cause):
        store.add_file(path)
    assert store.read() == ([], {})


def test_no_set_takes_the_name_of_another_or_of_a_preset(store):
    names = [store.add(RuleSet(name, HouseRules(draw=3))).name for name in ("Ours", " ours\n", "Quick")]
    assert names == ["Ours", "ours 2", "Quick 2"]
    assert store.replace(store.items()[0], store.items()[0]).name == "Ours"
    assert len(store.items()) == 3


def test_saving_over_a_set_that_changed_meanwhile_keeps_both(store):
    stale = store.add(RuleSet("Ours"))
    store.replace(stale, RuleSet("Ours", HouseRules(draw=3)))
    store.replace(stale, RuleSet("Ours", HouseRules(draw=2)))
    assert [(each.name, each.rules.draw) for each in store.items()] == [("Ours", 3), ("Ours 2", 2)]


def test_importing_a_file_twice_adds_one_set(store, tmp_path):
    write_rule_set(tmp_path / "set.json", RuleSet("Ours", HouseRules(draw=3)))
    assert store.add_file(tmp_path / "set.json") == store.add_file(tmp_path / "set.json")
    store.delete(*store.items())
    assert store.items() == []


def test_rules_that_nobody_could_win_are_not_saved(store):
    with pytest.raises(UnwinnableError):
        store.add(RuleSet("Poor", HouseRules(copies=(0,) * 9)))


def test_a_damaged_set_is_reported_and_left_alone(store):
    kept, damaged = store.add(RuleSet("Kept")), store.add(RuleSet("Damaged")).path
    damaged.write_text("{")
    sets, faults = store.read()
    assert (sets, list(faults), damaged.read_text()) == ([kept], [damaged], "{")


def test_the_command_line_takes_a_preset_an_own_set_or_a_file(store, folders):
    saved = store.add(RuleSet("Our Rules", HouseRules(hand_limit=6), exact_payment=True))
    assert options_for(" Quick", folders) == {"draw": 2}
    assert options_for("our rules", folders) == {"hand_limit": 6, "exact_payment": True}
    assert options_for(str(saved.path), folders) == saved.options()
    with pytest.raises(ValueError, match=r"printed, quick, peaceful.*Our Rules"):
        options_for("qiuck", folders)
