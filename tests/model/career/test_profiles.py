import subprocess
import sys

import pytest

from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.career.profiles import name_key
from bldr_desktop.match.record import Player
from bldr_desktop.model import retries
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.registry import GAMES
from bldr_desktop.rivals import bot_names
from bldr_desktop.storage.files.errors import Fault
from bldr_desktop.storage.files.folders import Folders
from tests.career.results import result
from tests.storage.fixtures import drive
from tests.storage.games import count, shelve, unfinished

__all__ = ["drive"]
BOT = Player("Rivet", "normal")


class Computer:
    def __init__(self, home):
        self.folders = Folders.under(home)

    def launch(self):
        self.autosave = Autosave(self.folders)
        self.preferences = Preferences(self.folders.settings_file, self.autosave.retries)
        self.bests = Bests(self.autosave.store.database)
        return Profiles(self.autosave, self.preferences, self.bests)

    def launch_with(self, *names):
        profiles = self.launch()
        return profiles, *map(profiles.add, names)

    def finish(self, *players, **details):
        count(self.autosave.store, result(*players, **details))


@pytest.fixture
def computer(qapp, tmp_path):
    return Computer(tmp_path / "one")


def games(profiles):
    return {each.name: sum(profiles.record(each).finished().values()) for each in profiles.roster.profiles}


@pytest.mark.parametrize("other", ["Ｋｅｎ", "KEN", " ken\u00a0", "K\u200ben", "\u212aen"])
def test_names_that_read_alike_are_the_same(other):
    assert name_key(other) == name_key("Ken") != name_key("Kén")


def test_a_first_launch_needs_no_form_and_no_file_and_keeps_its_player(computer, tmp_path):
    first = computer.launch().player
    assert (first.name, computer.folders.data.exists()) == ("Player 1", False)
    computer.autosave.store.database.create()
    assert computer.launch().player == first
    assert Computer(tmp_path / "other").launch().player.profile != first.profile


@pytest.mark.parametrize(("has_played", "names"), [(False, ["Ben"]), (True, ["Player 1", "Ben"])])
def test_player_1_gives_way_to_a_real_name_only_while_unused(computer, has_played, names):
    profiles = computer.launch()
    if has_played:
        shelve(computer.autosave.store, unfinished(players=(profiles.player, BOT)))
    assert profiles.add("Ben").name == "Ben"
    assert list(games(computer.launch())) == names


def test_games_follow_a_rename_and_not_the_name(computer):
    profiles, zoe = computer.launch_with("Zoë")
    computer.finish(zoe.player, BOT)
    profiles.edit(zoe, name="Zed")
    profiles.add("Zoë")
    computer.finish(zoe.player, BOT)
    assert games(computer.launch()) == {"Zed": 2, "Zoë": 0}


def test_a_merge_joins_games_and_documents_and_keeps_the_better_bests(computer):
    profiles, first, second = computer.launch_with("Ada", "Ben")
    for profile, seconds, points in ((first, 9, 30), (second, 7, 20)):
        profiles.switch(profile)
        assert computer.bests.get("gate") is None
        computer.bests.offer("gate", seconds, lower_is_better=True)
        computer.bests.offer("solo", points, lower_is_better=False)
        computer.finish(profile.player, BOT)
        profiles.keep("season", profile.name, {"coins": points})
    shares = []
    profiles.merge(second, first, shares.append)
    assert shares == [0, 0.5]
    profiles = computer.launch()
    assert (games(profiles), profiles.record().rated_games("bldr")) == ({"Ada": 2}, 2)
    assert (computer.bests.get("gate"), computer.bests.get("solo")) == (7, 30)
    assert profiles.record().documents("season") == {"Ada": {"coins": 30}, "Ben": {"coins": 20}}
    profiles.keep("season", "Ben", None)
    assert list(profiles.record().documents("season")) == ["Ada"]


@pytest.mark.parametrize(
    ("lower", "beaten"), [(True, [True, False, True, False]), (False, [True, False, False, True])]
)
def test_only_a_better_value_is_a_best(lower, beaten):
    bests = Bests()
    assert [bests.offer("a", value, lower_is_better=lower) for value in (5, 5, 4, 6)] == beaten


def test_a_deleted_profile_stays_deleted_and_others_keep_their_games(computer):
    profiles, zoe, other = computer.launch_with("Zoë", "Max")
    computer.finish(zoe.player, other.player)
    profiles.delete(zoe)
    profiles = computer.launch()
    assert games(profiles) == {"Max": 1}
    profiles.delete(profiles.current)
    assert games(computer.launch()) == {"Player 1": 0}


def test_each_profile_has_its_own_pace_and_assists(computer):
    profiles, first, second = computer.launch_with("Ada", "Ben")
    computer.preferences.change(bot_pace="slow", assists={"draw": False}, theme="dark")
    profiles.switch(second)
    profiles, now = computer.launch(), computer.preferences.current
    assert (profiles.current, now.bot_pace, now.assists, now.theme) == (second, "normal", {}, "dark")
    profiles.switch(first)
    now = computer.preferences.current
    assert (now.bot_pace, now.assists) == ("slow", {"draw": False})


def test_renames_merges_and_deletions_outlast_a_damaged_record(computer):
    profiles, ada, ben, cy = computer.launch_with("Ada", "Ben", "Cy")
    computer.finish(ben.player, BOT)
    profiles.edit(ada, name="Adele")
    profiles.merge(ben, ada)
    profiles.delete(cy)
    computer.folders.record_file.write_text("{")
    assert games(computer.launch()) == {"Adele": 1}


WRITES = {
    "player": (
        lambda computer, profiles: profiles.add("Ben"),
        lambda _, profiles: profiles.roster.named("Ben"),
    ),
    "best": (
        lambda computer, _: computer.bests.offer("gate", 5, lower_is_better=True),
        lambda computer, _: computer.bests.get("gate"),
    ),
    "result": (
        lambda computer, profiles: computer.finish(profiles.player, BOT),
        lambda _, profiles: profiles.record().rating("bldr"),
    ),
    "season": (
        lambda _, profiles: profiles.keep("season", "1", {}),
        lambda _, profiles: profiles.record().documents("season"),
    ),
    "own setting": (
        lambda computer, _: computer.preferences.change(show_tracker=True),
        lambda computer, _: computer.preferences.current.show_tracker,
    ),
    "shared setting": (
        lambda computer, _: computer.preferences.change(muted=True),
        lambda computer, _: computer.preferences.current.muted,
    ),
}


@pytest.mark.parametrize("then", ["waits", "quits"])
@pytest.mark.parametrize(("write", "read"), WRITES.values(), ids=WRITES)
def test_what_a_full_disk_refuses_is_announced_holds_and_is_written_later(
    computer, drive, qtbot, monkeypatch, write, read, then
):
    monkeypatch.setattr(retries, "RETRY_SECONDS", 0.01)
    profiles, _ = computer.launch_with("Ada")
    assert not read(computer, profiles)
    drive.fill()
    with qtbot.waitSignal(computer.autosave.failing) as announced:
        write(computer, profiles)
    assert (announced.args[0].reason, computer.autosave.flush()) == (Fault.DISK_FULL, False)
    assert read(computer, profiles)
    drive.fault = None
    if then == "quits":
        assert computer.autosave.flush()
    else:
        qtbot.waitSignal(computer.autosave.recovered).wait()
    assert read(computer, computer.launch())


def test_a_stale_list_of_players_is_never_written_back(computer):
    stale, _ = computer.launch_with("Ada")
    computer.launch().add("Ben")
    stale.add("Cy")
    assert list(games(computer.launch())) == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize("game", GAMES)
def test_play_moves_up_the_ladder_with_wins_in_that_game_only(computer, game):
    profiles = computer.launch()
    before = {key: profiles.even_rival(key) for key in GAMES}
    computer.finish(*profiles.match_against(game).record.players, game=game)
    assert {key for key in GAMES if profiles.even_rival(key).rating > before[key].rating} == {game}
    assert set(scale_of(game).bots) == set(bot_names(game))


def test_a_rival_is_told_apart_from_a_person_of_its_name(computer):
    profiles = computer.launch()
    name = profiles.even_rival("bldr").name
    profiles.edit(profiles.current, name=name.upper())
    assert [player.name for player in profiles.match_against("bldr").record.players] == [
        name.upper(),
        f"{name} 2",
    ]


def test_the_rating_library_is_not_part_of_the_launch():
    code = "import sys, bldr_desktop.app, bldr_desktop.views.screens.start.screen; print(*sys.modules)"
    assert "openskill" not in subprocess.check_output([sys.executable, "-c", code], text=True)
