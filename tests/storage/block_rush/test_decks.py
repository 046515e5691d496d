import json
from random import Random

import pytest
from attrs import evolve

from bldr_desktop.rules.block_rush.cards import name_for
from bldr_desktop.rules.block_rush.deck import DECK, classic_cards
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.storage.block_rush import deck_options
from bldr_desktop.storage.block_rush.deck_file import NamedDeck, read_deck, write_deck
from bldr_desktop.storage.block_rush.deck_store import DeckStore, read_playable_deck
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders

CARDS = classic_cards()
LINES = "\n".join(DECK[:3])


@pytest.fixture
def folders(tmp_path):
    return Folders.under(tmp_path / "遊び é")


@pytest.fixture
def file(tmp_path):
    def holding(content):
        path = tmp_path / "mine.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return holding


@pytest.mark.parametrize("seed", range(20))
def test_whatever_deck_is_written_reads_back_the_same(tmp_path, seed):
    luck = Random(seed)

    def title(start):
        return start + "".join(luck.choices('aZ "\\%20#{[|-<&é遊😀\n\t\0\x85\ud83d', k=luck.randrange(50)))

    cards = [
        evolve(card.in_grey() if luck.random() < 0.3 else card, name=name_for(title(f"{number}.")))
        for number, card in enumerate(luck.sample(CARDS, luck.randrange(12)))
    ]
    store = DeckStore(Folders.under(tmp_path))
    saved = store.save(NamedDeck(title("x"), tuple(cards)))
    assert store.decks() == [saved]
    assert saved.cards == tuple(cards)


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        LINES.replace("\n", "\r\n").encode("utf-8-sig"),
        LINES.encode("utf-16"),
        "# mine\n\n  " + LINES.swapcase().replace(" ", " \t\xa0") + "\n\n",
        LINES.replace("R|0 B|2 Y-0", "R|1 B|3 Y-1"),
        json.dumps({" Cards": DECK[:3]}).encode("utf-8-sig"),
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(file, content):
    assert read_deck(file(content)) == NamedDeck("mine", CARDS[:3])


@pytest.mark.parametrize(
    ("content", "flaw"),
    [
        ("Dear Tom,", Flaw.NOTATION),
        ("a 1 red |0 -0 -0", Flaw.FALLS),
        ("a 1 red -0 -1 |3 |1", Flaw.FALLS),
        ("a 1 red -0 -0 |5", Flaw.APART),
        ("a 1 red -0 -0 |0\nb 1 red -0 -0 |2", Flaw.SAME_LAYOUT),
        ("a 1 red -0 -0 |0\na 1 red -0 -0 |1", Flaw.SAME_NAME),
        ("x\n" * 501, Flaw.DECK_FULL),
        ('"' * 400_000, Flaw.NOTATION),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_card_is_refused_with_its_flaw(file, content, flaw):
    with pytest.raises(CardError) as caught:
        read_playable_deck(file(content))
    assert caught.value.flaw is flaw
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("", Fault.EMPTY),
        ('{"cards": []}', Fault.EMPTY),
        ('{"cards": ["gate 1', Fault.CUT),
        ('{"draw": 2}', Fault.FOREIGN),
        ('{"cards": [1]}', Fault.CONTRADICTORY),
        ('{"cards": [], "version": 2}', Fault.NEWER),
        (b"\x89PNG\r\n", Fault.GARBLED),
        (" " * 500_001, Fault.OVER_LIMIT),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_file_is_refused_with_its_fault(file, content, fault):
    with pytest.raises(SaveError) as caught:
        read_playable_deck(file(content))
    assert caught.value.reason is fault


def test_the_classic_deck_is_imported_once_however_often_it_is_offered(folders, tmp_path):
    store = DeckStore(folders)
    write_deck(tmp_path / "out.json", NamedDeck("All", CARDS))
    assert store.add_file(tmp_path / "out.json") == store.add_file(tmp_path / "out.json")
    assert [deck.cards for deck in store.decks()] == [CARDS]


def test_two_decks_never_share_a_name(folders):
    store = DeckStore(folders)
    first = store.save(NamedDeck("Mine"))
    assert [store.save(deck).name for deck in (NamedDeck("MINE"), first)] == ["MINE 2", "Mine"]


def test_a_deleted_deck_can_be_imported_again_and_a_damaged_one_is_left_alone(folders):
    store = DeckStore(folders)
    gone, damaged = (store.save(NamedDeck(name, CARDS[:2])) for name in "ab")
    damaged.path.write_text("{")
    store.delete(gone)
    decks, faults = store.read()
    assert (decks, list(faults), damaged.path.read_text()) == ([], [damaged.path], "{")
    assert store.add_file(next(folders.data.glob("decks/deleted/*"))).cards == gone.cards


def test_the_deck_argument_names_a_kind_a_file_or_an_own_deck(folders, file):
    DeckStore(folders).save(NamedDeck("Family", CARDS[:2]))
    assert deck_options.options_for("Classic", folders, 1) == {}
    own = {"cards": list(DECK[:2]), "deck": "own/Family", "repeat_cards": True}
    assert deck_options.options_for("family", folders, 1) == own
    assert deck_options.options_for(str(file(LINES)), folders, 1)["cards"] == list(DECK[:3])
    with pytest.raises(ValueError, match="not classic, fresh, a file"):
        deck_options.options_for("nothing", folders, 1)
