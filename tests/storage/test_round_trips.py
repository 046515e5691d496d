"""Whatever we write, we can read."""

import json
from datetime import UTC, datetime

import pytest
from attrs import asdict, evolve, fields_dict
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as some

from bldr_desktop.career.profiles import Profile, Roster, tidy_name
from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import LOOKS, MAX_NAME_LENGTH, Help, Player, Record, Standing, new_id
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.registry import GAMES, rules_of
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.bldr.cards import ACTION_CARDS
from bldr_desktop.rules.bldr.house_rules import COPIES, DRAWS, HAND_LIMITS, PRICES, HouseRules
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.block_rush.cards import name_for, parse_card
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.fields import MAX_TEXT_LENGTH, clean_name, tidy_title
from bldr_desktop.rules.game import Feat
from bldr_desktop.storage.bldr.house_rules import RuleSetStore
from bldr_desktop.storage.block_rush.deck_store import DeckStore
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.players import people
from bldr_desktop.storage.players.results import put_result
from bldr_desktop.storage.players.settings import (
    BOT_PACES,
    PERSONAL,
    THEMES,
    Settings,
    load_settings,
    store_settings,
    with_good_fields,
)
from bldr_desktop.storage.saves.save_file import read_header, read_save, write_save
from tests.storage.games import counted, played_on, store_in

in_one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
FLAG, TEXT, LOOK = some.booleans(), some.text(), some.integers(0, LOOKS - 1)
LONG_TEXT = some.builds(str.__mul__, TEXT, some.integers(1, 300))
TITLE = LONG_TEXT.map(tidy_title).filter(bool)
ID = some.uuids().map(lambda uuid: uuid.hex)
NAME = some.text(max_size=MAX_NAME_LENGTH)
TIME = some.datetimes(datetime(1972, 1, 1), datetime(2900, 1, 1), timezones=some.just(UTC))
VALUE = some.none() | FLAG | some.integers() | TEXT | some.lists(some.integers(), max_size=3)
OBJECT = some.dictionaries(TEXT, VALUE, min_size=1, max_size=3)


def maybe(strategy):
    return some.none() | strategy


def tuples(strategy, **sizes):
    return some.lists(strategy, **{"max_size": 3} | sizes).map(tuple)


def by_key(strategy):
    return some.dictionaries(TEXT, strategy, max_size=2)


def whole(kind, **strategies):
    """A field that is added to a stored type must be added here."""
    assert strategies.keys() == fields_dict(kind).keys()
    return some.builds(kind, **strategies)


def players(game, seats):
    bot = maybe(some.sampled_from(bot_names(game)))
    one = whole(
        Player,
        name=NAME,
        bot=bot,
        stand_in=bot,
        was_away=FLAG,
        profile=maybe(ID),
        resigned=FLAG,
        picture=maybe(LOOK),
        colour=maybe(LOOK),
        help=some.sampled_from(Help),
        hinted=FLAG,
    )
    return tuples(one, min_size=seats, max_size=seats)


@pytest.fixture
def fresh(tmp_path):
    return lambda: Folders.under(tmp_path / new_id())


@pytest.mark.parametrize("game", GAMES)
@settings(in_one_folder, max_examples=15)
@given(data=some.data())
def test_a_save_and_the_result_of_its_game(fresh, game, data):
    rules, folders = rules_of(game), fresh()
    seats, seed = data.draw(some.sampled_from(rules.seat_counts)), data.draw(some.integers(0, 2**70))
    setup = rules.setup(seats, {})
    position = played_on(Match.begin(Record(game, setup, seed, ())), 3).state
    record = whole(
        Record,
        game=some.just(game),
        setup=some.just(setup),
        seed=some.just(seed),
        players=players(game, seats),
        id=ID,
        title=some.text(max_size=MAX_TEXT_LENGTH),
        assisted=FLAG,
        created=TIME,
        played=TIME,
        start=maybe(some.just(rules.snapshot(position))),
        challenge=maybe(OBJECT),
        layout=maybe(OBJECT),
        stopped=FLAG,
        open_hands=FLAG,
        family=FLAG,
        unrated=FLAG,
    )
    match = played_on(Match.begin(data.draw(record)), data.draw(some.sampled_from([0, 7, 300])))
    write_save(path := folders.saves / "game.bldr", match)
    back = read_save(path)
    assert (back.record, back.moves, back.state) == (match.record, match.moves, match.state)
    assert read_header(path).standing == match.standing
    owners = {player.profile for player in match.record.players if player.profile and not player.bot}
    store = store_in(folders.data, *(Profile(owner, "Ada") for owner in owners))
    store.index.catch_up()
    assert counted(store) == ([Result.of(match)] if match.is_over and owners else [])


@in_one_folder
@given(data=some.data(), seats=some.integers(1, 4))
def test_a_result(fresh, data, seats):
    def each_seat(strategy):
        return tuples(strategy, min_size=seats, max_size=seats)

    winners = tuples(some.integers(0, seats - 1))
    standing = whole(
        Standing,
        round=some.integers(1, 9999),
        progress=each_seat(some.integers(-(10**9), 10**9)),
        winners=winners,
        stopped=FLAG,
    )
    any_result = whole(
        Result,
        game=some.sampled_from(list(GAMES)),
        fingerprint=ID,
        finished=TIME,
        assisted=FLAG,
        players=players("bldr", seats),
        standing=standing,
        feats=each_seat(maybe(whole(Feat, worth=some.integers(), notation=LONG_TEXT))),
        rules=LONG_TEXT,
        challenge=maybe(OBJECT),
        family=FLAG,
        unrated=FLAG,
        best_key=NAME,
        earlier_ratings=some.dictionaries(some.just("sage"), some.integers(500, 1500)),
    )
    store, result = store_in(fresh().data), data.draw(any_result)
    store.database.change(lambda tables: put_result(tables, result, False))
    assert counted(store) == [result]


@in_one_folder
@given(
    whole(
        Settings,
        theme=some.sampled_from(THEMES),
        language=TEXT,
        animation_speed=some.floats(0.1, 10),
        reduced_motion=FLAG,
        bot_pace=some.sampled_from(BOT_PACES),
        volume=some.integers(0, 100),
        muted=FLAG,
        show_tracker=FLAG,
        sort_hands=FLAG,
        window_geometry=LONG_TEXT,
        last_game=some.sampled_from(list(GAMES)),
        last_setups=by_key(OBJECT),
        tutorials_offered=tuples(TEXT),
        tips_shown=tuples(TEXT),
        rival_reactions=FLAG,
        assists=by_key(FLAG),
        together=OBJECT,
    )
)
def test_the_settings(fresh, chosen):
    store_settings(path := fresh().settings_file, asdict(chosen))
    personal = {name: getattr(chosen, name) for name in PERSONAL}
    assert evolve(load_settings(path), **personal) == chosen
    assert with_good_fields(json.loads(json.dumps(asdict(chosen)))) == (chosen, [])


@in_one_folder
@given(some.dictionaries(LONG_TEXT, some.floats() | some.integers(-9, 10**9), max_size=3), ID, FLAG)
def test_the_bests(fresh, values, owner, lower):
    written, read = (Bests(database) for database in [store_in(fresh().data).database] * 2)
    written.follow((owner,))
    read.follow((owner,))
    kept = {key: value for key, value in values.items() if written.offer(key, value, lower_is_better=lower)}
    assert {key: read.get(key) for key in values} == dict.fromkeys(values) | kept


@in_one_folder
@given(
    tuples(
        whole(
            Profile,
            id=ID,
            name=LONG_TEXT.map(tidy_name).filter(bool),
            picture=LOOK,
            colour=LOOK,
            merged=tuples(ID),
            help=some.sampled_from(Help),
            is_placeholder=FLAG,
            deleted=FLAG,
        ),
        unique_by=lambda profile: profile.id,
    ).map(Roster)
)
def test_the_profiles(fresh, roster):
    assert store_in(fresh().data, *roster.everyone).database.read(people.read_roster) == roster


@in_one_folder
@given(
    LONG_TEXT.map(clean_name).filter(bool),
    whole(
        HouseRules,
        draw=some.sampled_from(DRAWS),
        hand_limit=some.sampled_from(HAND_LIMITS),
        prices=tuples(some.sampled_from(PRICES), min_size=4, max_size=4),
        copies=tuples(some.sampled_from(COPIES), min_size=len(ACTION_CARDS), max_size=len(ACTION_CARDS)),
    ).filter(lambda rules: rules.money >= max(rules.prices)),
    FLAG,
)
def test_a_set_of_house_rules(fresh, name, rules, speed):
    store = RuleSetStore(fresh())
    saved = store.add(RuleSet(name, rules, speed))
    assert (saved.rules, saved.speed) == (rules, speed)
    assert store.read() == ([saved], {})


@in_one_folder
@given(TITLE, some.lists(TITLE, max_size=4, unique_by=str.casefold), some.data())
def test_a_deck(fresh, name, titles, data):
    layouts = data.draw(some.permutations(rules_of("block-rush").setup(2, {})["cards"]))
    cards = tuple(
        evolve(parse_card(line), name=name_for(title)) for line, title in zip(layouts, titles, strict=False)
    )
    store = DeckStore(fresh())
    saved = store.add(NamedDeck(name, cards))
    assert (saved.name, saved.cards) == (name, cards)
    assert store.read() == ([saved], {})
