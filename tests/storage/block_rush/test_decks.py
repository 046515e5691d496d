import json
from random import Random

import pytest
from attrs import evolve

from bldr_desktop.rules.block_rush.cards import name_for
from bldr_desktop.rules.block_rush.deck import DECK, classic_cards
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.storage.block_rush import deck_options
from bldr_desktop.storage.block_rush.deck_file import read_deck, write_deck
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
    saved = store.add(NamedDeck(title("x"), tuple(cards)))
    assert store.items() == [saved]
    assert saved.cards == tuple(cards)


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        LINES.replace("\n", "\r\n").encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.replace("R|0 B|2 Y-0", "R | 0 B| 2 Y – 0"),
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
        (f'"{"x" * 41}" 1 red -0 -0 |0', Flaw.LONG_NAME),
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
        (b"\x89PNG\r\n", Fault.ENCODING),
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
    assert [deck.cards for deck in store.items()] == [CARDS]


def test_two_decks_never_share_a_name(folders):
    store = DeckStore(folders)
    first = store.add(NamedDeck("Mine"))
    assert store.add(NamedDeck("MINE")).name == "MINE 2"
    assert store.change(first, lambda kept: kept).name == "Mine"


def test_an_edit_of_a_stale_copy_keeps_the_cards_that_were_added_meanwhile(folders):
    store = DeckStore(folders)
    stale = store.add(NamedDeck("Mine", CARDS[:2]))
    store.change(stale, lambda kept: evolve(kept, cards=CARDS[:22]))
    store.change(stale, lambda kept: kept.with_card(CARDS[22]))
    assert [deck.cards for deck in store.items()] == [CARDS[:23]]


def test_statistics_follow_a_deck_through_a_new_name_and_do_not_pass_to_its_namesake(folders):
    def key(deck):
        return BLOCK_RUSH.rules_key(BLOCK_RUSH.setup(2, deck.options()))

    store = DeckStore(folders)
    first = store.add(NamedDeck("Mine", CARDS[:20]))
    renamed = store.change(first, lambda kept: evolve(kept, name="Ours"))
    namesake = store.add(NamedDeck("Mine", CARDS[:20]))
    assert key(first) == key(renamed) != key(namesake)
    store.delete(renamed)
    assert key(store.add_file(next(folders.data.glob("decks/deleted/*")))) == key(first)


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("“Tom’s table”", "Tom’s table"),
        ("„Tisch“", "Tisch"),
        ("« La table »", "La table"),
        ("café", "café"),
        ("Tom's table 2", "Tom's table 2"),
        ('"a 1 red b"', "a 1 red b"),
    ],
)
def test_a_cards_name_reads_as_people_type_it(file, written, title):
    assert read_deck(file(f"{written} 1 Blue R|0 B|2 Y-0")).cards[0].name == name_for(title)


def test_a_file_in_an_old_windows_encoding_is_refused_with_that_cause_and_the_line(file):
    with pytest.raises(SaveError, match=r"not UTF-8.*line 4"):
        read_deck(file(f"{LINES}\ncafé 1 red -0 -0 |0".encode("cp1252")))


def test_a_deleted_deck_can_be_imported_again_and_a_damaged_one_is_left_alone(folders):
    store = DeckStore(folders)
    gone, damaged = (store.add(NamedDeck(name, CARDS[:2])) for name in "ab")
    damaged.path.write_text("{")
    store.delete(gone)
    decks, faults = store.read()
    assert (decks, list(faults), damaged.path.read_text()) == ([], [damaged.path], "{")
    assert store.add_file(next(folders.data.glob("decks/deleted/*"))).cards == gone.cards


def test_the_deck_argument_names_a_kind_a_file_or_an_own_deck(folders, file):
    family = DeckStore(folders).add(NamedDeck("Family", CARDS[:2]))
    assert deck_options.options_for("Classic", folders, 1) == {}
    own = {"cards": list(DECK[:2]), "deck": "own/Family", "repeat_cards": True}
    assert deck_options.options_for("family", folders, 1) == own | {"deck_id": family.path.stem}
    assert deck_options.options_for(str(file(LINES)), folders, 1)["cards"] == list(DECK[:3])
    with pytest.raises(ValueError, match="not classic, fresh, a file"):
        deck_options.options_for("nothing", folders, 1)
