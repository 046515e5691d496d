from datetime import timedelta

import pytest
from attrs import evolve

from bldr_desktop.career.deleting import Cost
from bldr_desktop.career.profiles import Profile
from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id, now
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.rules.block_rush.moves import Build, TimeUp
from bldr_desktop.storage.players import results
from bldr_desktop.storage.players.schema import DERIVED
from bldr_desktop.storage.saves.save_file import write_save
from tests.career.results import record_after, result
from tests.storage.games import PLAYERS, ZOE, count, counted, enrol, finished, played_on, record_of, shelve

FRIENDS = (Player(ZOE.name, profile="another Zoë"), PLAYERS[1])


def totals(store):
    return store.database.read(lambda tables: [sorted(tables.rows(f"SELECT * FROM {t}")) for t in DERIVED])


@pytest.fixture(scope="module")
def long_turns():
    """A novice on the slow pace who builds a card every five seconds."""
    options = {"variant": "novice", "paces": ["slow"], "beginners": [True]}
    match = Match.new("block-rush", PLAYERS[:1], options, 1)
    while not match.is_over:
        state, legal = match.state, match.game.legal_moves(match.state)
        if TimeUp() not in legal:
            move = legal[0]
        else:
            then = state.used_ms + 5000
            move = Build(then, state.card.solution()) if then < state.limit_ms else TimeUp()
        match = match.after([move])
    assert len(Result.of(match).feats[0].notation) > 200
    return match


def test_a_long_feat_is_counted(store, long_turns):
    shelve(store, long_turns)
    assert counted(store) == [Result.of(long_turns)]


def test_adding_up_game_by_game_gives_what_a_replay_of_history_gives(store):
    enrol(store, ben := Profile("ben", "Ben"))
    job = {"id": "barn", "kind": "job", "met": [True, False]}
    for winner in (0, 1, 1, 0):
        count(store, result(*PLAYERS, winner=winner), result(ben.player, *PLAYERS, winner=winner))
        count(store, result(*PLAYERS, challenge=job), result(*PLAYERS, rules="draw=2"))
    before = totals(store)
    store.database.change(results.replay)
    assert totals(store) == before
    assert record_of(store).finished() == {"": 12, "job": 4}


def test_a_result_and_its_rating_are_one_transaction(store, monkeypatch):
    monkeypatch.setattr(results, "rating_steps", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        count(store, result(*PLAYERS))
    monkeypatch.undo()
    count(store, second := result(*PLAYERS))
    assert (counted(store), record_of(store).rated_games("bldr")) == ([second], 1)


def test_order_comes_from_the_record_and_not_from_the_clock(store):
    shelve(store, game := finished())
    before, last_year = totals(store), now() - timedelta(365)
    shelve(store, played_on(game.rewound(20), luck=3).amended(id=new_id(), assisted=True, played=last_year))
    assert (counted(store), totals(store)) == ([Result.of(game)], before)
    count(store, later := evolve(result(*PLAYERS), finished=last_year))
    store.database.change(results.replay)
    assert counted(store) == [Result.of(game), later]


@pytest.mark.parametrize("profile", ["another Zoë", None])
@pytest.mark.parametrize("kind", [None, "job", "daily"])
def test_a_guest_of_the_same_name_changes_nothing(store, tmp_path, profile, kind):
    about = kind and {"id": "daily-2026-12-30" if kind == "daily" else "barn", "kind": kind, "goals": ["win"]}
    shelve(store, finished(challenge=about))
    before = totals(store), counted(store)
    theirs = finished(seed=2, players=(Player(ZOE.name, profile=profile), PLAYERS[1]), challenge=about)
    write_save(tmp_path / "theirs.bldr", theirs)
    store.import_save(tmp_path / "theirs.bldr")
    assert (totals(store), counted(store)) == before


@pytest.mark.parametrize(
    ("changes", "is_best"),
    [
        ({}, True),
        ({"assisted": True}, False),
        ({"challenge": {"kind": "job", "id": "castle"}}, False),
        ({"players": FRIENDS[:1]}, False),
        ({"players": (evolve(PLAYERS[0], was_away=True),)}, False),
    ],
)
def test_only_ones_own_fair_solo_score_is_a_best(store, changes, is_best):
    shelve(store, game := finished("block-rush", players=PLAYERS[:1]).amended(**changes))
    bests = Bests(store.database)
    bests.follow(ZOE.ids)
    assert bests.get("block-rush/solo/normal") == (game.state.scores[0] if is_best else None)


def test_a_claimed_seat_counts_in_that_game_only(store):
    path = shelve(store, game := finished(players=FRIENDS))
    store.index.claim(game.record, 0, ZOE.id)
    shelve(store, finished(players=FRIENDS))
    assert record_of(store).rated_games("bldr") == 1
    assert store.open(path)[0].record.players[0].profile == ZOE.id


def in_round(number, **details):
    game = finished(**details)
    return game.rewound(next(n for n, state in enumerate(game.states) if game.game.round(state) == number))


@pytest.mark.parametrize("game", ["bldr", "block-rush"])
def test_a_deleted_rated_game_is_lost_until_it_is_put_back(store, game):
    trashed = store.trash.put(shelve(store, in_round(3, game=game)))
    [lost] = counted(store)
    assert (lost.players[0].resigned, lost.standing.winners) == (True, (1,))
    path = store.trash.put_back(trashed)
    assert counted(store) == []
    store.trash.erase(store.trash.put(path))
    assert len(counted(store)) == 1


@pytest.mark.parametrize("erased", [False, True])
@pytest.mark.parametrize("way", ["import", "open", "copy by hand"])
def test_a_deleted_game_is_given_up_only_until_it_is_back_in_play(store, tmp_path, way, erased):
    path = shelve(store, game := in_round(3))
    store.export(path, exported := tmp_path / "out.bldr")
    trashed = store.trash.put(path)
    if erased:
        store.trash.erase(trashed)
    if way == "copy by hand":
        write_save(store.folders.saves / "mine.bldr", game)
        store.index.catch_up()
    else:
        (store.open if way == "open" else store.import_save)(exported)
    assert (counted(store), record_of(store).rating("bldr")) == ([], None)
    shelve(store, ended := played_on(game))
    assert counted(store) == [Result.of(ended)]


def test_taking_a_loss_back_leaves_the_later_games_as_if_it_had_never_been(store):
    count(store, first := result(*PLAYERS))
    trashed = store.trash.put(shelve(store, in_round(3)))
    later = store.trash.put(shelve(store, in_round(4)))
    count(store, last := result(*PLAYERS), result(*PLAYERS, challenge={"id": "barn", "kind": "job"}))
    store.trash.put_back(trashed)
    partly_replayed = totals(store)
    store.database.change(results.replay)
    assert totals(store) == partly_replayed
    store.trash.put_back(later)
    never = record_after([first, last], ZOE)
    assert record_of(store).rating_curve("bldr") == never.rating_curve("bldr")
    assert record_of(store).career("bldr") == never.career("bldr")


def test_other_games_are_deleted_at_no_cost(store):
    quick = played_on(Match.new("bldr", PLAYERS, {"draw": 2}, 1), 40)
    assert quick.state.round > 2
    bots = (Player("A", "easy"), Player("B", "easy"))
    for game in (
        in_round(2),
        in_round(3, assisted=True),
        in_round(3, players=bots),
        in_round(3, players=FRIENDS),
        quick,
    ):
        store.trash.put(shelve(store, game))
    assert counted(store) == []


def test_deleting_one_of_two_copies_costs_nothing(store):
    game = in_round(3)
    first, second = shelve(store, game), shelve(store, game.amended(id=new_id()))
    store.trash.put(first)
    assert counted(store) == []
    assert store.trash.cost(second) is Cost.LOSS
