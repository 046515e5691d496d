"""The sample homes were written by the two earlier releases; the second began as a copy of the first.

The JSON file beside each holds what the second release itself shows for that home.
"""

import json
import shutil
from datetime import date

import pytest
from attrs import evolve

from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.registry import GAMES
from bldr_desktop.storage.old_homes import import_old_home
from bldr_desktop.storage.player_record import PlayerRecord
from bldr_desktop.storage.players import people
from bldr_desktop.storage.players.settings import load_settings, with_good_fields
from bldr_desktop.storage.saves.save_file import write_save
from tests.storage.games import SAMPLES, counted, finished, played_on, shelve, store_in

TODAY = date(2026, 12, 31)
both_releases = pytest.mark.parametrize("release", [1, 2])


@pytest.fixture
def old_home(tmp_path):
    return lambda release, name="home": shutil.copytree(SAMPLES / f"home-{release}", tmp_path / name)


def imported(home):
    store = store_in(home)
    if store.database.is_blank:
        import_old_home(store.database)
    store.index.catch_up()
    return store


def records(store):
    profiles = store.database.read(people.read_roster).profiles
    return {profile.name: PlayerRecord(store.database, profile) for profile in profiles}


def shown(store):
    home = store.database.read(lambda tables: people.read_documents(tables, (people.HOME,), people.SETTING))
    settings = load_settings(store.folders.settings_file)
    facts = {
        "current": store.database.read(people.read_roster).get(home[people.CURRENT]).name,
        "players": {name: facts_of(record) for name, record in records(store).items()},
        "computer": {key: getattr(settings, key) for key in ("theme", "volume", "language", "muted")},
    }
    return json.loads(json.dumps(facts))


def facts_of(record):
    careers, calendar, bests = map(record.career, GAMES), record.calendar("bldr"), Bests(record.database)
    bests.follow(record.profile.ids)
    settings, _ = with_good_fields(record.documents(people.SETTING))
    keys = [f"block-rush/{key}" for key in ("card/gate", "card/podium", "solo/normal")]
    return {
        "look": [record.profile.picture, record.profile.colour],
        "finished": sum(record.finished().values()),
        "ratings": {game: round(rating.value, 3) for game in GAMES if (rating := record.rating(game))},
        "careers": {
            game: [*career.tally, career.longest_streak, career.streak, career.assisted]
            for game, career in zip(GAMES, careers, strict=True)
        },
        "stars": record.stars(),
        "puzzles": [record.puzzles().rating, len(record.puzzles().solved)],
        "days": [calendar.status(date(2026, 12, day)).name for day in range(27, 32)],
        "streak": calendar.streak(TODAY),
        "bests": {key: best for key in keys if (best := bests.get(key)) is not None},
        "settings": {
            key: getattr(settings, key)
            for key in ("bot_pace", "show_tracker", "animation_speed", "tutorials_offered")
        },
    }


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@both_releases
def test_a_home_opens_as_its_release_showed_it_and_keeps_its_files(old_home, release):
    before = contents(home := old_home(release))
    expected = json.loads((SAMPLES / f"home-{release}.json").read_bytes())
    for _ in range(2):
        now = shown(imported(home))
        assert (now, list(now["players"])) == (expected, list(expected["players"]))
    assert before.items() <= contents(home).items()


@both_releases
def test_an_import_that_was_cut_off_anywhere_is_done_whole_the_next_time(old_home, release):
    home, steps = old_home(release), []
    import_old_home(store_in(old_home(release, "whole")).database, steps.append)
    assert steps == sorted(steps)
    for last in range(1, len(steps), 5):
        with pytest.raises(ZeroDivisionError):
            import_old_home(store_in(home).database, lambda share, last=last: 1 / (steps[last - 1] - share))
    assert shown(imported(home)) == shown(store_in(home.with_name("whole")))


def test_a_second_process_that_imports_at_the_same_time_adds_nothing(old_home):
    expected = shown(store := imported(old_home(1)))
    import_old_home(store.database)
    assert shown(store) == expected


@pytest.mark.parametrize(("release", "names"), [(1, {"Zoë"}), (2, {"Zoë", "Tom"})])
def test_a_game_in_progress_still_counts_for_its_player(old_home, release, names):
    store = imported(old_home(release))
    before = {name: record.rated_games("bldr") for name, record in records(store).items()}
    for path in store.index.unfinished():
        shelve(store, played_on(store.open(path)[0]))
    assert {
        name for name, record in records(store).items() if record.rated_games("bldr") > before[name]
    } == names


def test_a_game_deleted_before_the_upgrade_can_still_be_put_back(old_home):
    store = imported(old_home(2))
    before, [deleted] = len(counted(store)), store.trash.entries()
    store.trash.put_back(deleted.path)
    assert len(counted(store)) == before - 1


def test_a_namesake_who_also_began_with_the_first_release_is_a_guest(old_home, tmp_path):
    """The second release made such a person's id from their name."""
    old_ids = [
        each["id"] for each in json.loads((SAMPLES / "home-2" / "profiles.json").read_bytes())["profiles"]
    ]
    expected = shown(store := imported(old_home(2)))
    write_save(tmp_path / "theirs.bldr", finished(players=(Player("Zoë", profile=old_ids[0]), Player("Max"))))
    store.import_save(tmp_path / "theirs.bldr")
    assert shown(store) == expected


def test_two_copies_of_a_home_agree_on_who_is_who(old_home):
    one, other = (records(imported(old_home(1, name))) for name in "ab")
    assert [record.profile for record in one.values()] == [record.profile for record in other.values()]


def test_a_set_up_keeps_its_people_and_a_pace_becomes_a_level_of_help(old_home):
    first, second = records(imported(old_home(1, "a"))), records(imported(old_home(2, "b")))
    seats = first["Zoë"].documents(people.SETTING)["last_setups"]["block-rush"]["seats"]
    assert [seat["profile"] for seat in seats[:2]] == [first["Tim"].profile.id, first["Zoë"].profile.id]
    levels = [first["Tim"], second["Tim"], second["Tom"], second["Zoë"]]
    assert [record.profile.help for record in levels] == [Help.LOT, Help.LOT, Help.SOME, Help.NONE]


def test_the_statistics_of_a_deck_pass_from_its_name_to_its_id(old_home):
    [deck] = (home := old_home(2)).glob("decks/*.json")
    assert records(imported(home))["Tom"].rules_played("block-rush") == ["", f"deck/{deck.stem}"]


@pytest.mark.parametrize(
    "damage", ["", "{", "[]", '{"profiles": [3], "bests": 1, "last_setups": {"bldr": 2}}']
)
@pytest.mark.parametrize("name", ["profiles.json", "bests.json", "settings.json"])
def test_a_damaged_old_file_costs_no_game(old_home, name, damage):
    ((home := old_home(2)) / name).write_text(damage)
    (home / "statistics" / "junk.json").write_text(damage)
    assert len(counted(imported(home))) == len(counted(imported(old_home(2, "sound"))))


def test_a_result_that_was_set_aside_or_never_written_counts(old_home):
    expected = [evolve(each, players=(), best_key="") for each in counted(imported(old_home(1, "sound")))]
    home = old_home(1)
    saved = {path.stem for path in home.glob("saves/*")}
    for path in home.glob("statistics/*"):
        path.unlink() if path.stem in saved else path.rename(f"{path}.damaged")
    assert [evolve(each, players=(), best_key="") for each in counted(imported(home))] == expected
