import json
import shutil

import pytest
from attrs import evolve

from bldr_desktop.career.result import Result
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, new_id
from bldr_desktop.rules.block_rush.moves import Build, TimeUp
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.players.results import VERSION, write_result
from bldr_desktop.storage.saves.counting import loss_by_deleting
from tests.storage.games import PLAYERS, SAMPLES, finished, played_on, shelve


def files(store):
    return sorted(path.name for path in store.folders.statistics.iterdir())


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_stored_sample_of_each_version_is_read(store, version):
    store.folders.statistics.mkdir(parents=True)
    shutil.copy(SAMPLES / f"result-{version}.json", store.folders.statistics)
    [result] = store.results()
    assert (result.players[0].name, result.feats[0].notation.split()[0]) == ("Zoë", "exchange")
    assert (result.players[0].profile is None) == (version == 1)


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


def test_a_long_feat_is_counted_and_nothing_is_set_aside(store, long_turns):
    shelve(store, long_turns)
    assert store.results() == store.results() == [Result.of(long_turns)]
    assert files(store) == [f"{long_turns.record.id}.json"]


def test_results_that_were_wrongly_set_aside_come_back_once(store):
    sample, name = json.loads((SAMPLES / "result-1.json").read_bytes()), new_id()
    sample["feats"][0]["notation"] = "gate " * 50
    store.folders.statistics.mkdir(parents=True)
    for twin in (".json", ".json (2)", ".json (3)"):
        (store.folders.statistics / f"{name}{twin}.damaged").write_text(json.dumps(sample))
    (store.folders.statistics / "x.json.damaged").write_text("{")
    assert len(store.results()) == len(store.results()) == 1
    assert files(store) == [f"{name}.json", "x.json.damaged"]


def test_a_result_that_could_not_be_read_is_not_written(store):
    with pytest.raises(SaveError):
        write_result(store.folders.statistics / "x.json", evolve(Result.of(finished()), feats=()))
    assert not store.folders.statistics.exists()


def in_round(number, **details):
    game = finished(**details)
    return game.rewound(next(n for n, state in enumerate(game.states) if game.game.round(state) == number))


@pytest.mark.parametrize("game", ["bldr", "block-rush"])
def test_a_deleted_rated_game_is_lost_until_it_is_put_back(store, game):
    trashed = store.trash.put(shelve(store, in_round(3, game=game)))
    [lost] = store.results()
    assert (lost.players[0].resigned, lost.standing.winners) == (True, (1,))
    path = store.trash.put_back(trashed)
    assert store.results() == []
    store.trash.erase(store.trash.put(path))
    assert len(store.results()) == 1


def test_finishing_a_copy_does_not_undo_the_loss(store):
    game = in_round(3)
    store.trash.put(shelve(store, game))
    shelve(store, played_on(game).amended(played=store.results()[0].finished.replace(year=2900)))
    assert [result.players[0].resigned for result in store.results()] == [True]


def test_other_games_are_deleted_at_no_cost(store):
    quick = played_on(Match.new("bldr", PLAYERS, {"draw": 2}, 1), 40)
    assert quick.state.round > 2
    bots = (Player("A", "easy"), Player("B", "easy"))
    for game in (in_round(2), in_round(3, assisted=True), in_round(3, players=bots), quick):
        store.trash.put(shelve(store, game))
    assert store.results() == []


def test_deleting_one_of_two_copies_costs_nothing(store):
    game = in_round(3)
    first, second = shelve(store, game), shelve(store, game.amended(id=new_id()))
    store.trash.put(first)
    assert store.results() == []
    assert loss_by_deleting(store.folders, second) is not None
