import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressBar

from bldr_desktop.model.block_rush.card_names import NAMES, card_name
from bldr_desktop.model.block_rush.decks.words import rules_text
from bldr_desktop.model.play.bot_runner import Request
from bldr_desktop.physics.fresh.deck import fresh_deck
from bldr_desktop.rules.block_rush.best_keys import card_key, solo_key
from bldr_desktop.rules.block_rush.blocks import Colour
from bldr_desktop.rules.block_rush.cards import parse_card
from bldr_desktop.rules.block_rush.deck import DECK, classic_cards
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.block_rush.setup import standard_setup
from bldr_desktop.storage.block_rush.deck_store import DeckStore
from bldr_desktop.views.block_rush.decks import actions
from bldr_desktop.views.block_rush.decks.card_dialog import SaveCardDialog
from bldr_desktop.views.block_rush.decks.chooser import DeckChooser
from bldr_desktop.views.block_rush.decks.screen import DecksScreen
from bldr_desktop.views.block_rush.practice.screen import Practice
from tests.storage.fixtures import drive
from tests.views.block_rush.player import Person, put_on_screen
from tests.views.driving import activate, dialog, press, settle, texts
from tests.views.screens.library.conftest import person as dialogs

__all__ = ["dialogs", "drive"]

CARDS = classic_cards()


@pytest.fixture
def store(app):
    return DeckStore(app.services.folders)


def open_decks(app):
    screen = DecksScreen(app.services)
    app.navigator.visit(screen)
    settle()
    return screen


def builder_at(app):
    settle()
    studio = app.window.top
    studio.take_focus()
    return studio, Person(studio.board, studio.draft.clock)


def select(screen, *rows):
    selection = screen.picker.selectionModel()
    for row in rows:
        selection.select(screen.picker.model().index(row, 0), selection.SelectionFlag.Select)


def test_a_build_is_saved_as_a_named_grey_card_with_its_points(app, store):
    screen = open_decks(app)
    screen.new_card.click()
    studio, builder = builder_at(app)
    builder.build(parse_card("a 1 blue |1 |4 -0 -3 -1.5 |2.5"), builder.drag)
    builder.press("s")
    QTest.keyClicks(dialog().name, "<b>Tom&Jo")
    dialog().grey.click()
    dialog().save.click()
    [deck] = store.items()
    assert [card.line() for card in deck.cards] == ['"<b>Tom&Jo" 2 red |1 |4 -0 -3 -1.5 |2.5']
    assert (screen.deck, studio.board.stand.card) == (deck, deck.cards[0])

    activate(app.window)
    studio.save.trigger()
    assert "mirror image" in dialog().problem.text()
    assert not dialog().save.isEnabled()
    dialog().reject()


def test_a_build_that_needed_props_is_shown_falling_and_then_given_back(app, store):
    open_decks(app).new_card.click()
    studio, builder = builder_at(app)
    builder.build(parse_card("a 1 red O|0 R|1 Y|2 G-0 T|0 B|2"), builder.key_in)
    builder.press("2", Qt.Key.Key_Escape, "3", Qt.Key.Key_Escape)
    builder.wait(1)
    built = studio.draft.build.poses()
    builder.press("s")
    builder.wait(6)
    assert dialog() is None
    assert "Turquoise ring" in studio.board.prompt.text()
    assert studio.draft.scene().places[Colour.TURQUOISE].y < 2
    builder.press(Qt.Key.Key_Space)
    assert studio.draft.build.poses() == built
    assert studio.draft.scene().wrong == {Colour.TURQUOISE}
    assert store.items() == []


def test_an_edited_card_takes_its_own_place_and_keeps_its_name(app, store):
    store.add(NamedDeck("Mine", CARDS[:3]))
    screen = open_decks(app)
    select(screen, 0)
    screen.edit.click()
    _, builder = builder_at(app)
    builder.key_in(parse_card("a 1 blue R|0 B|2 Y-0 W|1").solution()[-1])
    builder.press("s")
    dialog().save.click()
    settle()
    assert [card.line() for card in store.items()[0].cards] == ["gate 1 blue R|0 B|2 Y-0 W|1", *DECK[1:3]]
    assert app.window.top is screen


def test_leaving_an_unsaved_card_asks_first(app, dialogs):
    screen = open_decks(app)
    screen.new_card.click()
    studio, builder = builder_at(app)
    builder.build(CARDS[0], builder.key_in)
    builder.wait(1)
    studio.back.trigger()
    assert app.window.top is studio
    dialogs.answers = ["Don’t save"]
    studio.back.trigger()
    assert app.window.top is screen


@pytest.mark.parametrize("way_out", ["back", "home"])
def test_the_question_on_leaving_saves_the_card(app, store, dialogs, monkeypatch, way_out):
    monkeypatch.setattr(SaveCardDialog, "exec", lambda dialog: dialog.save.click() or dialog.result())
    open_decks(app).new_card.click()
    studio, builder = builder_at(app)
    builder.build(CARDS[0], builder.key_in)
    dialogs.answers = ["Save"]
    (studio.back if way_out == "back" else app.menus.actions["home"]).trigger()
    assert [[card.slots for card in deck.cards] for deck in store.items()] == [[CARDS[0].slots]]
    assert studio not in app.window.screens


def test_leaving_a_build_that_is_no_card_yet_asks_too(app, dialogs):
    open_decks(app).new_card.click()
    studio, builder = builder_at(app)
    builder.key_in(CARDS[0].solution()[0])
    studio.back.trigger()
    assert (app.window.top, dialogs.read) == (studio, ["This build is not a card yet, and would be lost."])


def test_clearing_the_table_and_each_block_before_it_can_be_undone(app):
    open_decks(app).new_card.click()
    studio, builder = builder_at(app)
    builder.build(CARDS[0], builder.key_in)
    builder.wait(1)
    built = studio.draft.poses
    builder.press("c")
    assert studio.draft.poses == ()
    QTest.keySequence(studio.board.area, QKeySequence("Ctrl+Z"))
    assert studio.draft.poses == built
    for left in (2, 1, 0):
        studio.undo.trigger()
        assert len(studio.draft.poses) == left
    assert not studio.undo.isEnabled()


def test_cards_are_gathered_removed_exported_and_imported(app, store, dialogs, monkeypatch, tmp_path):
    monkeypatch.setattr(actions, "ask_text", lambda *_: "Best/of")
    screen = open_decks(app)
    select(screen, 0, 1)
    screen.copy.menu().actions()[-1].trigger()
    screen.deck_list.setCurrentRow(0)
    select(screen, 1, 2)
    screen.copy.menu().actions()[0].trigger()
    screen.deck_list.setCurrentRow(1)
    assert screen.deck.cards == CARDS[:3]
    select(screen, 1)
    dialogs.answers, dialogs.files = ["Remove", "Delete"], [tmp_path / "out"]
    screen.remove.click()
    screen.export.trigger()
    screen.delete.trigger()
    assert store.items() == []
    dialogs.files = [tmp_path / "out.json"]
    screen.import_button.click()
    assert (screen.deck.name, screen.deck.cards) == ("Best/of", (CARDS[0], CARDS[2]))


def test_tab_reaches_every_control_of_the_decks_screen(app):
    screen = open_decks(app)
    reached = set()
    for _ in range(12):
        QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(app.window.focusWidget())
    assert reached >= {
        screen.play,
        screen.more,
        screen.deck_list,
        screen.new_deck,
        screen.picker,
        screen.new_card,
    }


def test_a_bad_import_names_the_file_the_cause_and_the_line(app, store, dialogs, tmp_path):
    dialogs.files = [tmp_path / "bad.txt"]
    dialogs.files[0].write_text(f'{DECK[0]}\n"<i>" 1 red |0 -0 -0')
    open_decks(app).import_button.click()
    assert dialogs.read == [
        'bad.txt\n\nIt falls when it is built block by block.\nDetails: "<i>" 1 red |0 -0 -0'
    ]
    assert store.items() == []


def print_on(app, paper):
    open_decks(app).print_action.trigger()
    press(dialog(), paper)


@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("US Letter", (612, 792))])
def test_a_deck_prints_on_the_paper_that_is_chosen(app, qtbot, store, dialogs, tmp_path, paper, points):
    store.add(NamedDeck("Mine", CARDS[:1]))
    dialogs.files = [tmp_path / "cards.pdf"]
    print_on(app, paper)
    qtbot.waitUntil((tmp_path / "cards.pdf").exists)
    size = re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", (tmp_path / "cards.pdf").read_bytes())
    assert tuple(map(float, size.groups())) == points


def test_a_deck_prints_nine_cards_to_a_page_without_pictures(app, qtbot, store, dialogs, tmp_path):
    store.add(NamedDeck("Mine", CARDS[:10]))
    dialogs.files = [tmp_path / "cards.pdf"]
    print_on(app, "A4")
    assert dialog().findChild(QProgressBar).maximum() == 10
    qtbot.waitUntil((tmp_path / "cards.pdf").exists)
    pdf = (tmp_path / "cards.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2
    assert b"/Subtype /Image" not in pdf


def test_printing_can_be_cancelled_and_then_writes_nothing(app, qtbot, dialogs, tmp_path):
    dialogs.files = [tmp_path / "cards.pdf"]
    print_on(app, "A4")
    bar = dialog().findChild(QProgressBar)
    qtbot.waitUntil(lambda: bar.value() > 0)
    dialog().reject()
    settle()
    assert (dialog(), list(tmp_path.glob("*.pdf"))) == (None, [])


def test_an_own_deck_is_practised_and_played(app, store):
    deck = store.add(NamedDeck("Mine", (parse_card('"My gate" 1 blue |0 |3 -0.5'),)))
    screen = open_decks(app)
    screen.practise.click()
    assert app.window.top.activity.picker.cards.cards == deck.cards
    app.window.top.activity.finished.emit()
    screen.play.click()
    settle()
    assert not app.window.top.findChild(DeckChooser).has_both_stacks
    app.window.top.start.click()
    settle()
    setup = app.navigator.game_screen.session.match.state.setup
    assert (setup.cards, rules_text(setup.rules_key, app.services.folders)) == (deck.cards, "Mine")


def test_new_game_takes_the_deck_chosen_in_the_studio_and_follows_its_name(app, store):
    deck = store.add(NamedDeck("Mine", CARDS[:3]))
    app.navigator.set_up("block-rush")
    settle()
    chooser = app.window.top.findChild(DeckChooser)
    chooser.studio.click()
    app.window.top.play.click()
    settle()
    assert chooser.options()["deck"] == "own/Mine"
    chooser.studio.click()
    store.replace(deck, NamedDeck("Ours", deck.cards))
    app.navigator.back()
    settle()
    assert chooser.options()["deck"] == "own/Ours"


def test_new_game_makes_fresh_cards_in_the_background_before_it_deals(app, monkeypatch):
    asked = []
    monkeypatch.setattr(app.services.runner, "ask", lambda *call: asked.append(Request(*call)) or asked[-1])
    app.navigator.set_up("block-rush", {"deck": "fresh"})
    settle()
    app.window.top.start.click()
    assert app.navigator.game_screen is None
    [request] = asked
    request.deliver({"cards": list(DECK[:20]), "deck": "fresh"})
    assert app.navigator.game_screen.session.match.record.setup["cards"] == list(DECK[:20])


@pytest.mark.parametrize("way", ["drag", "key_in"])
def test_fresh_cards_have_names_and_can_be_built(qtbot, presentation, way):
    cards = fresh_deck(len(way), 18)
    practice = Practice(presentation, cards)
    put_on_screen(qtbot, practice)
    builder = Person(practice.board, practice.run.clock)
    for row, card in enumerate(cards):
        practice.open_card(row)
        builder.build(card, getattr(builder, way))
        assert presentation.bests.get(card_key(card)), card.line()
        assert card_name(card.name) in NAMES.values()


def test_bests_are_kept_apart_by_deck_and_by_card():
    decks = (
        {},
        {"deck": "fresh", "cards": DECK},
        {"deck": "own/a", "cards": DECK},
        {"deck": "own/a", "cards": DECK[:5]},
    )
    keys = [solo_key(standard_setup(1, options)) for options in decks]
    assert keys[0] == "block-rush/solo/normal"
    assert len(set(keys)) == 4
    assert card_key(CARDS[0]) == "block-rush/card/gate" != card_key(parse_card("gate 1 blue |0 |3 -0.5"))


@pytest.mark.parametrize("keys", ["Del", "Ctrl+Backspace"])
def test_a_card_and_a_deck_are_deleted_by_the_keys_of_every_system(app, store, dialogs, keys):
    store.add(NamedDeck("Mine", CARDS[:3]))
    screen = open_decks(app)
    select(screen, 0)
    left = []
    for view, answer in ((screen.picker, "Remove"), (screen.deck_list, "Delete")):
        dialogs.answers = [answer]
        activate(app.window)
        view.setFocus()
        QTest.keySequence(view, QKeySequence(keys))
        left.append([len(deck.cards) for deck in store.items()])
    assert left == [[2], []]


def test_a_deck_made_while_the_disk_is_full_gets_the_banner_and_is_written_later(
    app, store, drive, monkeypatch
):
    monkeypatch.setattr(actions, "ask_text", lambda *_: "Mine")
    screen, retries = open_decks(app), app.services.autosave.retries
    drive.fill()
    screen.deck_actions.create("", CARDS[:2])
    screen.deck_actions.copy(CARDS[2:3], screen.deck, screen.deck)
    assert (screen.deck.cards, store.items()) == (CARDS[:3], [])
    settle()
    assert any("The disk is full" in text for text in texts(app.window))
    drive.fault = None
    assert retries.flush()
    assert [deck.cards for deck in store.items()] == [CARDS[:3]]
