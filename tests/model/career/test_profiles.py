import json
import shutil
import subprocess
import sys

import pytest

from bldr_desktop.career.profiles import name_key
from bldr_desktop.match.record import Player
from bldr_desktop.model.career.profiles import Profiles, scale_of
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.registry import GAMES
from bldr_desktop.rivals import bot_names
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players.bests import Bests
from bldr_desktop.storage.players.results import write_result
from tests.career.results import result
from tests.storage.fixtures import drive
from tests.storage.games import SAMPLES

__all__ = ["drive"]
BOT = Player("Rivet", "normal")


class Computer:
    def __init__(self, home):
        self.folders = Folders.under(home)
        self.folders.statistics.mkdir(parents=True)

    def launch(self):
        self.preferences, self.bests = Preferences(self.folders.settings_file), Bests(self.folders.bests_file)
        return Profiles(self.folders, self.preferences, self.bests)

    def finish(self, *players, **details):
        played = result(*players, **details)
        write_result(self.folders.statistics / f"{played.fingerprint}.json", played)


@pytest.fixture
def computer(qapp, tmp_path):
    return Computer(tmp_path / "one")


def games(profiles):
    profiles.results()
    return {profile.name: len(profiles.games(of=profile)) for profile in profiles.roster.profiles}


@pytest.mark.parametrize("other", ["Ｋｅｎ", "KEN", " ken\u00a0", "K\u200ben", "\u212aen"])
def test_names_that_read_alike_are_the_same(other):
    assert name_key(other) == name_key("Ken") != name_key("Kén")


def test_a_first_launch_needs_no_form_and_no_file_and_keeps_its_player(computer, tmp_path):
    first = computer.launch().player
    assert (first.name, computer.folders.profiles_file.exists()) == ("Player 1", False)
    assert computer.launch().player == first
    assert Computer(tmp_path / "other").launch().player.profile != first.profile


def test_the_released_versions_files_become_profiles_with_nothing_lost(computer):
    folders = computer.folders
    shutil.copy(SAMPLES / "result-1.json", folders.statistics)
    shutil.copy(SAMPLES / "bests-1.json", folders.bests_file)
    seats = [{"level": None, "person_name": name, "bot_name": ""} for name in ("Tim", "zoë")]
    setup = {"count": 2, "seats": seats, "options": {"paces": ["normal", "slow"]}}
    stored = json.loads((SAMPLES / "settings-1.json").read_bytes()) | {"last_setups": {"block-rush": setup}}
    folders.settings_file.write_text(json.dumps(stored))
    computer.finish(Player("Max"), Player("ZOË"))
    computer.finish(Player("Zoë"), BOT)
    for _ in range(2):
        profiles = computer.launch()
        assert games(profiles) == {"Zoë": 3, "Max": 1, "Tim": 0}
        assert (profiles.current.name, computer.bests.get("practice/gate")) == ("Zoë", 8250)
        assert computer.preferences.current.tutorials_offered == ("bldr",)
        assert profiles.even_match("block-rush").record.setup["paces"] == ["slow", "normal"]


def test_the_stored_sample_of_the_profiles_is_read(computer):
    shutil.copy(SAMPLES / "profiles-1.json", computer.folders.profiles_file)
    for version in (1, 2):
        shutil.copy(SAMPLES / f"result-{version}.json", computer.folders.statistics)
    assert games(computer.launch()) == {"Zoë B": 2}


def test_games_follow_a_rename_and_not_the_name(computer):
    computer.finish(Player("Zoë"), BOT)
    profiles = computer.launch()
    computer.finish(profiles.player, BOT)
    profiles.edit(profiles.current, name="Zed")
    profiles.add("Zoë")
    assert games(computer.launch()) == {"Zed": 2, "Zoë": 0}


def test_a_merge_joins_games_and_keeps_the_better_bests(computer):
    profiles = computer.launch()
    first, second = profiles.current, profiles.add("Ben")
    for profile, seconds, points in ((first, 9, 30), (second, 7, 20)):
        profiles.switch(profile)
        assert computer.bests.get("gate") is None
        computer.bests.offer("gate", seconds, lower_is_better=True)
        computer.bests.offer("solo", points, lower_is_better=False)
        computer.finish(profile.player, BOT)
    profiles.merge(second, first)
    assert games(computer.launch()) == {"Player 1": 2}
    assert (computer.bests.get("gate"), computer.bests.get("solo")) == (7, 30)


def test_a_deleted_profile_stays_deleted_and_others_keep_their_games(computer):
    computer.finish(Player("Zoë"), Player("Max"))
    profiles = computer.launch()
    profiles.delete(profiles.roster.named("Zoë"))
    profiles = computer.launch()
    assert games(profiles) == {"Max": 1}
    profiles.delete(profiles.current)
    assert games(computer.launch()) == {"Player 1": 0}


def test_each_profile_has_its_own_pace_and_assists(computer):
    profiles = computer.launch()
    first, second = profiles.current, profiles.add("Ben")
    computer.preferences.change(bot_pace="slow", assists={"draw": False}, theme="dark")
    profiles.switch(second)
    profiles, now = computer.launch(), computer.preferences.current
    assert (profiles.current, now.bot_pace, now.assists, now.theme) == (second, "normal", {}, "dark")
    profiles.switch(first)
    now = computer.preferences.current
    assert (now.bot_pace, now.assists) == ("slow", {"draw": False})


def test_a_damaged_file_of_profiles_is_made_again_from_the_results(computer):
    profiles = computer.launch()
    computer.finish((ben := profiles.add("Ben", picture=5)).player, BOT)
    computer.folders.profiles_file.write_text("{")
    assert computer.launch().player == ben.player


def test_a_newer_versions_profiles_are_left_untouched(computer):
    computer.folders.profiles_file.write_text(newer := '{"version": 99}')
    profiles = computer.launch()
    profiles.add("Ben")
    assert (len(profiles.roster.profiles), computer.folders.profiles_file.read_text()) == (2, newer)


def test_a_profile_that_the_disk_refused_is_written_with_the_next(computer, drive):
    profiles = computer.launch()
    drive.fill()
    profiles.add("Ben")
    drive.fault = None
    profiles.add("Cy")
    assert list(games(computer.launch())) == ["Player 1", "Ben", "Cy"]


def test_two_running_copies_keep_each_others_profiles(computer):
    one, other = computer.launch(), computer.launch()
    one.add("Ben")
    other.add("Cy")
    assert list(games(computer.launch())) == ["Player 1", "Ben", "Cy"]


@pytest.mark.parametrize("game", GAMES)
def test_play_moves_up_the_ladder_with_wins_in_that_game_only(computer, game):
    profiles = computer.launch()
    before = {key: profiles.even_rival(key) for key in GAMES}
    computer.finish(*profiles.even_match(game).record.players, game=game)
    assert {key for key in GAMES if profiles.even_rival(key).rating > before[key].rating} == {game}
    assert set(scale_of(game).bots) == set(bot_names(game))


def test_a_rival_is_told_apart_from_a_person_of_its_name(computer):
    profiles = computer.launch()
    name = profiles.even_rival("bldr").name
    profiles.edit(profiles.current, name=name.upper())
    assert [player.name for player in profiles.even_match("bldr").record.players] == [
        name.upper(),
        f"{name} 2",
    ]


def test_the_rating_library_is_not_part_of_the_launch():
    code = "import sys, bldr_desktop.app, bldr_desktop.views.screens.start.screen; print(*sys.modules)"
    assert "openskill" not in subprocess.check_output([sys.executable, "-c", code], text=True)
