import copy
import json
from contextlib import suppress

import pytest

from bldr_desktop import bots
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.registry import GAMES
from bldr_desktop.rules.bldr import cards
from bldr_desktop.storage.files import json_text
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.saves import header
from bldr_desktop.storage.saves import save_file as saves
from bldr_desktop.storage.saves.save_file import (
    Encoder,
    decode,
    read_header,
    read_save,
    read_snapshot,
    write_save,
)
from tests.storage.games import PLAYERS, SAMPLES, document_of, finished, played_on, unfinished

both_games = pytest.mark.parametrize("game", GAMES)


def refusal(content):
    with pytest.raises(SaveError) as raised:
        decode(content if isinstance(content, bytes) else json.dumps(content).encode())
    assert len(str(raised.value).splitlines()) == 1
    return raised.value


@both_games
def test_a_game_comes_back_exactly_as_it_was(game, tmp_path):
    players = (Player("<b>Zoë & Co</b> 🏗", stand_in="normal", was_away=True), Player("../CON", bot="expert"))
    saved = finished(game, players=players, title='a "long"\none', assisted=True)
    write_save(tmp_path / "a.bldr", saved)
    assert read_save(tmp_path / "a.bldr") == saved


def test_a_game_resumes_in_the_middle_of_an_attack():
    whole = finished()
    count = next(n for n, state in enumerate(whole.states) if state.to_move != state.turn)
    assert decode(Encoder().encode(whole.rewound(count))).state == whole.states[count]


def test_an_old_game_keeps_its_prices(monkeypatch):
    saved = finished()
    data = Encoder().encode(saved)
    monkeypatch.setattr(cards, "PRICES", (500, 600, 700, 800))
    assert Match.new("bldr", PLAYERS, {}, 1).record.setup != saved.record.setup
    assert decode(data).state == saved.state


def test_a_large_seed_survives_an_editor_that_reads_numbers_as_floats():
    saved = Match.new("bldr", PLAYERS, {}, 2**64 - 3)
    edited = json.dumps(json.loads(Encoder().encode(saved), parse_int=float))
    assert decode(edited.encode()) == saved


def test_a_kept_encoder_follows_undo_and_other_moves():
    encoder, start = Encoder(), unfinished(moves=30)
    for stage in (start, start.rewound(12), played_on(start.rewound(5), 40, luck=9), start):
        assert encoder.encode(stage) == Encoder().encode(stage)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: text.replace('"draw"', '" DRAW "').encode(),
    ],
)
@both_games
def test_a_save_that_went_through_an_editor_opens_the_same(game, resave, tmp_path):
    saved, path = unfinished(game), tmp_path / "a.bldr"
    write_save(path, saved)
    clean = read_header(path)
    path.write_bytes(resave(path.read_text("utf-8")))
    assert read_save(path) == saved
    assert read_header(path) == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"name": "Zoë"}'.encode("cp1252"), "not UTF-8 text"),
        ("{\n\xa0 }".encode(), "line 2, column 1"),
    ],
)
def test_text_that_is_not_json_gets_its_cause(content, cause):
    assert cause in str(refusal(content))


@both_games
def test_a_game_begun_from_a_position_saves_and_reopens(game):
    earlier = unfinished(game)
    match = played_on(Match.begin(earlier.record, earlier.state), 12)
    reopened = decode(Encoder().encode(match))
    assert (reopened, reopened.state) == (match, match.state)
    assert match.game.snapshot(reopened.states[0]) == match.game.snapshot(earlier.state)


def test_a_file_cut_anywhere_says_so():
    data = Encoder().encode(unfinished()).rstrip()
    assert {refusal(data[:length]).reason for length in range(4, len(data) - 1, 3)} == {Fault.CUT}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", Fault.EMPTY),
        (bytes(4096), Fault.EMPTY),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", Fault.ENCODING),
        (b"[1, 2]", Fault.FOREIGN),
        (b'{"name": "a shopping list"}', Fault.FOREIGN),
        (b'{"a": 1,, "b": 2}', Fault.GARBLED),
        (b'Here it is: {"version": 1}', Fault.FOREIGN),
        (b'{"a": NaN}', Fault.GARBLED),
        (b'{"seed": 1, "seed": 2}', Fault.CONTRADICTORY),
        (b'{"a":' + b"[" * 40 + b"]" * 40 + b"}", Fault.OVER_LIMIT),
        (b'{"a":' + b"[" * 100_000, Fault.OVER_LIMIT),
        (b'{"a":' + b"9" * 5000 + b"}", Fault.OVER_LIMIT),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_save_is_named(content, reason):
    assert refusal(content).reason is reason


@pytest.mark.parametrize(
    ("changes", "reason", "cause"),
    [
        ({"version": 4}, Fault.NEWER, "version"),
        ({"rules_version": 2}, Fault.NEWER, "rules_version"),
        ({"game": "chess"}, Fault.CONTRADICTORY, "chess"),
        ({"id": "../../x"}, Fault.CONTRADICTORY, "id"),
        ({"seed": True}, Fault.CONTRADICTORY, "seed"),
        ({"played": "Tuesday"}, Fault.CONTRADICTORY, "played"),
        ({"moves": ["draw", "draw"]}, Fault.CONTRADICTORY, "move 2, 'draw'"),
        ({"moves": ["draw", "fly\naway"]}, Fault.CONTRADICTORY, "move 2"),
        ({"moves": ["draw"]}, Fault.CONTRADICTORY, "snapshot"),
        ({"setup": {}}, Fault.CONTRADICTORY, "set-up"),
        ({"standing": {"round": 1, "progress": [4, 0], "winners": [0]}}, Fault.CONTRADICTORY, "standing"),
        ({"players": [{"name": "A"}]}, Fault.CONTRADICTORY, "1 players"),
        ({"players": [{"name": "A", "bot": "wizard"}] * 2}, Fault.CONTRADICTORY, "wizard"),
        ({"players": [{"name": "A" * 201}] * 2}, Fault.OVER_LIMIT, "name"),
        ({"moves": ["draw"] * (saves.MAX_MOVES + 1)}, Fault.OVER_LIMIT, "moves"),
        ({"moves": ["x" * 5000]}, Fault.OVER_LIMIT, "move"),
    ],
)
def test_a_faulty_field_is_named(changes, reason, cause):
    error = refusal(document_of(unfinished()) | changes)
    assert error.reason is reason
    assert cause in str(error)


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "a.bldr").open("wb") as file:
        file.truncate(json_text.MAX_BYTES + 1)
    with pytest.raises(SaveError, match="larger than 16 MB"):
        read_save(tmp_path / "a.bldr")


def places(value):
    for key in value if isinstance(value, dict) else range(min(len(value), 2)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@both_games
@pytest.mark.parametrize(
    "value", [None, True, -1, 10**30, 0.5, "", "\ud800", "7", [], [[]], {}, [{}]], ids=ascii
)
def test_any_value_in_any_place_opens_or_is_refused_in_words(game, value, tmp_path):
    document, path = document_of(unfinished(game, moves=3)), tmp_path / "a.bldr"
    tried = 0
    for holder, key in list(places(document)):
        holder[key], original = copy.deepcopy(value), holder[key]
        path.write_text(json.dumps(document))
        for read in (read_save, read_snapshot):
            with suppress(SaveError):
                read(path)
        holder[key] = original
        tried += 1
    assert tried > 50


@both_games
def test_the_snapshot_shows_the_same_table_as_the_moves(game, tmp_path):
    saved = unfinished(game)
    write_save(tmp_path / "a.bldr", saved)
    assert saved.game.snapshot(read_snapshot(tmp_path / "a.bldr")) == saved.game.snapshot(saved.state)


@both_games
@pytest.mark.parametrize("version", range(1, header.format_version() + 1))
def test_the_stored_sample_of_each_version_opens(game, version):
    sample = read_save(SAMPLES / f"{game}-{version}.bldr")
    assert [player.name for player in sample.record.players] == ["Zoë", "Robo"]
    assert sample.winners


def test_an_old_save_passes_through_each_later_migration(monkeypatch, tmp_path):
    def adding(word):
        return lambda document: document | {"title": document["title"] + word}

    monkeypatch.setattr(header, "MIGRATIONS", ())
    write_save(tmp_path / "1.bldr", unfinished(title="one"))
    monkeypatch.setattr(header, "MIGRATIONS", (adding(" two"),))
    write_save(tmp_path / "2.bldr", unfinished(title="two"))
    monkeypatch.setattr(header, "MIGRATIONS", (adding(" two"), adding(" three")))
    assert read_save(tmp_path / "1.bldr").record.title == "one two three"
    assert read_header(tmp_path / "2.bldr").record.title == "two three"


@both_games
def test_every_bot_can_be_saved(game):
    for name in bots.names(game):
        match = Match.new(game, [Player("Zoë"), Player("Robo", name)], {}, 1)
        assert decode(Encoder().encode(match)) == match
