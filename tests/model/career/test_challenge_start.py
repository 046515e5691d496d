import json
import textwrap
from datetime import UTC, date, datetime, time, timedelta
from hashlib import sha256
from random import Random

import pytest

from bldr_desktop.bots.par import played_by
from bldr_desktop.career.challenge import read_challenge, write_challenge
from bldr_desktop.career.challenge_rules import challenge_rules
from bldr_desktop.career.daily import DailyDeal, DayStatus
from bldr_desktop.career.deleting import Cost
from bldr_desktop.career.goals import Goal, goals_of
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.share_code import (
    CodeError,
    DamagedCodeError,
    NoCodeError,
    OtherVersionError,
    read_code,
    write_code,
)
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.career.challenge_start import (
    challenge_of,
    find_challenge,
    match_for,
    new_match,
    shared_match,
)
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.career.city import read_city_plan
from bldr_desktop.registry import GAMES
from bldr_desktop.rules.bldr import cards
from bldr_desktop.storage.challenges import daily_deal, shipped_challenge, shipped_challenges
from bldr_desktop.storage.player_record import PlayerRecord
from bldr_desktop.storage.saves.save_file import read_save, write_save
from bldr_desktop.storage.saves.writer import save_path
from tests.career.challenge_games import ADA, PROFILE
from tests.storage.games import shelve, store_in

JOBS = shipped_challenges("job")
DAY = date(2027, 1, 25)
OWN = {"id": "cottage", "game": "bldr", "rivals": ["dash"], "seed": 7, "goals": ["rounds <= 20"]}


@pytest.fixture
def folders(tmp_path):
    return store_in(tmp_path, PROFILE).folders


def saved(folders, match):
    return shelve(store_in(folders.data), match)


def record_in(folders, profile=PROFILE):
    return PlayerRecord(store_in(folders.data).database, profile)


def calendar(folders, profile=PROFILE):
    return record_in(folders, profile).calendar("bldr")


def opened(folders, argument, game):
    return match_for(find_challenge(argument, game), record_in(folders))


def from_file(folders, content):
    path = folders.data / "own.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return opened(folders, str(path), None)


def test_every_lot_has_a_job_with_three_goals_and_a_twist_of_its_own():
    assert [job.id for job in JOBS] == list(read_city_plan().lots)
    assert len({job.line for job in JOBS}) == len(JOBS) >= 45
    assert {len(job.goals) for job in JOBS} == {3}
    assert len({each.id for each in shipped_challenges()}) == len(shipped_challenges())


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.id)
def test_a_job_can_be_written_saved_and_shared(job, folders):
    assert read_challenge(json.loads(json.dumps(write_challenge(job)))) == job
    match = new_match(job, ADA)
    friends = shared_match(read_code(write_code(match.record)), record_in(folders))
    reopened = read_save(saved(folders, match))
    assert reopened.state == friends.state == match.state
    assert goals_of(reopened) == goals_of(friends) == job.goals
    assert challenge_of(reopened.record) == job
    assert friends.record.challenge["kind"] == "other"


def test_a_win_builds_even_if_a_kill_came_before_it_was_counted(folders):
    won = next(game for seed in range(99) if (game := played_by("greedy", JOBS[0], seed)).winners == (0,))
    write_save(save_path(folders, won.record.id), won.amended(players=(ADA, *won.record.players[1:])))
    store_in(folders.data).index.catch_up()
    assert record_in(folders).city()[0].is_built


def test_a_head_start_is_kept_while_the_rest_is_dealt_afresh():
    hands = {new_match(shipped_challenge("barn"), ADA).state.seats[0] for _ in range(8)}
    assert len(hands) > 1
    assert all(len(h.playing) == 5 and {5, 6, 7} <= set(h.playing) and h.built == (4,) for h in hands)


def test_a_player_who_needs_more_time_keeps_their_pace():
    match = new_match(shipped_challenge("playground"), ADA, {"paces": ["slow", "slow"], "variant": "expert"})
    assert (match.record.setup["paces"], match.record.setup["variant"]) == (["slow", "normal"], "standard")


@pytest.mark.parametrize("game", GAMES)
def test_every_measure_has_words(game, qapp):
    measures = challenge_rules(game).measures
    texts = {ChallengeWords().goal(game, Goal(name, each.at_most, 7)) for name, each in measures.items()}
    assert len(texts) == len(measures)
    assert all("7" in text for text in texts)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_players_file_is_played_but_builds_nothing(folders, encoding):
    text = json.dumps(OWN | {"game": " BLDR", "rivals": ["Dash"]}, indent=1).replace("\n", "\r\n")
    record = from_file(folders, text.encode(encoding)).record
    assert (record.seed, record.players[1].bot, record.challenge["kind"]) == (7, "dash", "other")
    assert new_match(challenge_of(record), ADA).record.seed == 7


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"hello", "not a challenge"),
        (b'{"id": "x", "ga', "cut short"),
        (b" " * 200_000, "at most 100 kB"),
        ({"challenges": [OWN, OWN]}, "2 challenges"),
        (OWN | {"game": "chess"}, "unknown game"),
        (OWN | {"rivals": ["nobody"]}, "unknown rival"),
        (OWN | {"rivals": []}, "number of rivals"),
        (OWN | {"goals": ["win"] * 4}, "number of goals"),
        (OWN | {"prize": 1}, "does not belong"),
        (OWN | {"rules": {"draw": 9}}, "draw must be"),
        (OWN | {"head_start": [{}]}, "each seat"),
        (OWN | {"head_start": [{"playing": ["W"] * 3}, {}]}, "3 of W"),
        (OWN | {"position": {"seats": [{}, {}, {}]}}, "3 seats"),
        (OWN | {"position": {"seats": [{"built": [1, 2, 3, 4]}, {}], "phase": "over"}}, "over before"),
        (OWN | {"game": "block-rush", "goals": ["win"], "rules": {"only": ["blue", "red"]}}, "no card"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(folders, content, cause):
    with pytest.raises(ValueError, match=f"own.json: .*{cause}"):
        from_file(folders, content)


def test_any_value_in_any_field_gives_a_game_or_a_message(folders):
    chance, values = Random(1), [None, True, -1, 10**30, "", "x" * 999, [], [[]], [{}], [None], {}, {"a": []}]
    for job in (shipped_challenge("cottage"), shipped_challenge("castle")):
        for key in (*write_challenge(job), "seed", "position", "solution", "details"):
            for value in chance.sample(values, 8):
                try:
                    match = from_file(folders, write_challenge(job) | {key: value})
                except ValueError as error:
                    assert len(str(error)) < 500
                else:
                    assert not match.is_over


@pytest.mark.parametrize(("argument", "cause"), [("nowhere", "no challenge"), ("daily-2027-02-30", "no day")])
def test_an_unknown_challenge_is_named(folders, argument, cause):
    with pytest.raises(ValueError, match=cause):
        opened(folders, argument, None)


def test_every_day_from_2026_to_2036_keeps_the_deal_that_it_was_released_with():
    days = (date(2026, 1, 1) + timedelta(days) for days in range(4018))
    seeds = " ".join(str(daily_deal("bldr", day).seed) for day in days)
    assert sha256(seeds.encode()).hexdigest()[:16] == "02a5c6d20e82baab"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("day", [date(2025, 12, 31), DAY, date(2037, 1, 1)])
def test_no_bot_is_asked_for_a_daily_deal(folders, monkeypatch, game, day):
    monkeypatch.delattr("bldr_desktop.bots.create")
    assert opened(folders, f"daily-{day}", game).record.seed == daily_deal(game, day).seed


def test_a_first_try_is_resumed_and_counts_even_if_its_save_is_deleted(folders):
    first = opened(folders, "daily-2027-01-25", "bldr")
    assert not first.record.assisted
    path, trash = saved(folders, first), store_in(folders.data).trash
    assert (calendar(folders).status(DAY), trash.cost(path)) == (DayStatus.BEGUN, Cost.DAILY_TRY)
    assert opened(folders, "Daily-2027-01-25", None) == save_path(folders, first.record.id)
    trashed = trash.put(path)
    assert calendar(folders).status(DAY) is DayStatus.ABANDONED
    assert calendar(folders, Profile("ben", "Ben")).status(DAY) is DayStatus.NEW
    assert calendar(folders, Profile("ben", "Ben", merged=("ada",))).status(DAY) is DayStatus.ABANDONED
    second = opened(folders, "daily-2027-01-25", "bldr")
    assert second.record.assisted
    assert second.state == first.state
    saved(folders, second.after(played_by("greedy", daily_deal("bldr", DAY)).moves))
    assert calendar(folders).status(DAY) is DayStatus.ABANDONED
    assert opened(folders, "daily-2027-01-25", "bldr").record.assisted
    assert trash.put_back(trashed) == calendar(folders).unfinished_save(DAY)
    saved(folders, first.ended())
    assert calendar(folders).streak(DAY) == 1


def test_a_clock_that_goes_back_loses_no_result_and_no_streak(folders):
    for day in (DAY, DAY + timedelta(1)):
        match = opened(folders, f"daily-{day}", "bldr").amended(played=datetime.combine(day, time(), UTC))
        saved(folders, match.after(played_by("greedy", daily_deal("bldr", day)).moves))
    last_year = DAY - timedelta(365)
    assert calendar(folders).status(DAY) is DayStatus.WON
    assert calendar(folders).last_day(last_year) == DAY + timedelta(1)
    assert calendar(folders).streak(last_year) == 2


def test_a_code_gives_the_same_game_under_any_rules_and_seating(folders):
    chance = Random(2)
    choices = {
        "bldr": [{}, {"draw": 3, "exact_payment": True}, {"action_deck": {"BALL": 0}, "hand_limit": 6}],
        "block-rush": [{}, {"variant": "expert"}, {"cards": ["mine 1 blue R|0 B|2 Y-0"], "first": 1}],
    }
    for game, options in [(key, each) for key in choices for each in choices[key]] * 3:
        bots = [None, *chance.choices([None, "sage", "easy"], k=chance.randint(1, 3))]
        chance.shuffle(bots)
        match = Match.new(game, [Player("x", bot) for bot in bots], options, chance.randint(-99, 2**48))
        message = (
            "Beat that!\r\n> " + "\r\n> ".join(textwrap.wrap(write_code(match.record).upper(), 20)) + " Bye"
        )
        friends = shared_match(read_code(message), record_in(folders))
        assert (friends.state, friends.record.setup) == (match.state, match.record.setup)
        assert [player.bot for player in friends.record.players] == bots
        assert friends.record.players[bots.index(None)] == ADA


def test_a_team_of_four_and_its_rival_have_a_code_too(folders):
    players = [*(Player(name) for name in "abcd"), Player("Dash", "dash")]
    match = Match.new("block-rush", players, {"team": [0, 1, 2, 3]}, 5)
    assert shared_match(read_code(write_code(match.record)), record_in(folders)).state == match.state


def test_ones_own_code_is_a_known_deal_even_once_its_save_is_erased(folders):
    match = Match.new("bldr", [ADA, Player("Dash", "dash")], {}, 5)
    deal, store = read_code(write_code(match.record)), store_in(folders.data)
    assert not shared_match(deal, record_in(folders)).record.assisted
    store.trash.erase(store.trash.put(saved(folders, match)))
    assert shared_match(deal, record_in(folders)).record.assisted
    assert not shared_match(deal, record_in(folders, Profile("ben", "Ben"))).record.assisted


def test_a_daily_deals_code_is_its_date(folders):
    code = write_code(opened(folders, "daily-2027-01-25", "block-rush").record)
    assert code == "block-rush-daily-2027-01-25"
    assert read_code(f"Block Rush · {code} 10 points") == DailyDeal("block-rush", DAY)


def test_a_bad_code_is_refused_with_its_cause(monkeypatch):
    code = write_code(Match.new("bldr", [ADA, Player("Dash", "dash")], {}, 5).record)
    for text, error in [
        ("hello", NoCodeError),
        (code[:-1], DamagedCodeError),
        (code.replace("-5-", "-6-"), DamagedCodeError),
        (code * 9999, CodeError),
    ]:
        with pytest.raises(error):
            read_code(text)
    monkeypatch.setattr(cards, "PRICES", (50, 80, 100, 120))
    with pytest.raises(OtherVersionError):
        read_code(code)


@pytest.mark.parametrize("mail", ["Try {new}\n\n> Beat {old}", "> Beat {old}\n\nTry {new}", "{new} or {old}"])
@pytest.mark.parametrize(
    "old", ["bldr-daily-2027-01-25", write_code(Match.new("bldr", [ADA, ADA], {}, 4).record)]
)
def test_a_mail_with_two_codes_opens_the_new_one(mail, old):
    new = write_code(Match.new("bldr", [ADA, Player("Dash", "dash")], {}, 5).record)
    assert read_code(mail.format(new=new, old=old)).seed == 5
    with pytest.raises(DamagedCodeError):
        read_code(mail.format(new=new.replace("-5-", "-6-"), old=old))


def test_a_challenges_keys_read_as_those_of_a_rules_file(folders):
    typed = {
        "ID": "mine",
        "Game": "BLDR",
        "Rivals": ["dash"],
        "Rules": {"Hand limit": 6},
        "Text": {"Name": "Tight"},
    }
    record = from_file(folders, typed).record
    assert (record.setup["hand_limit"], record.title) == (6, "Tight")
