import re

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bldr_desktop.bots.bldr.game_length import GameLength, rounds_played
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr import house_rules_length
from bldr_desktop.model.bldr.house_rules_length import LengthEstimate
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.house_rules import HouseRules
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.storage.bldr.house_rules import RuleSetStore, presets, read_rule_set
from bldr_desktop.views.bldr.house_rules import editor as editor_module
from bldr_desktop.views.bldr.options import BldrOptions
from bldr_desktop.views.game_ui import ui_of
from tests.views.driving import ADA, BEN, BOT, dialog, press, settle, sit_down
from tests.views.screens.library.conftest import person as dialogs

__all__ = ["dialogs"]

ODD = HouseRules(3, 6, (55, 10, 300, 20), (0, 1, 2, 3, 4, 5, 0, 7, 0))


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(house_rules_length, "GAMES", 2)
    monkeypatch.setattr(house_rules_length, "_PAUSE_MS", 0)


@pytest.fixture
def store(app):
    return RuleSetStore(app.services.folders)


def new_game_form(app):
    app.navigator.set_up("bldr")
    settle()
    return app.window.top.findChild(BldrOptions)


def open_editor(app):
    press(new_game_form(app), "House rules")
    return app.window.top


def start(app):
    app.window.top.start.click()
    settle()
    return app.navigator.game_screen.session.match.state.setup


def book(app, options):
    sit_down(app, Match.new("bldr", (ADA, BOT), options, 1))
    app.navigator.rules()
    return app.window.top.book.toPlainText()


def form_for(remembered, players, app, qtbot):
    form = BldrOptions(remembered, app.services, together=False)
    qtbot.addWidget(form)
    form.set_players(players)
    return form


def test_each_seat_keeps_a_different_structure_whatever_was_remembered(app, qtbot):
    form = form_for({"structures": ["bridge", {}, "bridge"], "draw": "x"}, (ADA, BOT, BEN), app, qtbot)
    first, *others = form.options()["structures"]
    assert (first, len({first, *others})) == ("bridge", 3)
    choosers = [form.seat_widget(seat) for seat in range(2)]
    choosers[1].activated.emit(choosers[0].currentIndex())
    assert (form.options()["structures"][1], choosers[0].currentText()) == ("bridge", "Any building")


def test_speed_play_and_exact_payment_of_an_earlier_release_are_still_offered(app, qtbot):
    form = form_for({"speed": True, "exact_payment": True}, (ADA, BOT, BEN), app, qtbot)
    form.show()
    assert form.rule_sets.own.currentText() == "As last time"
    assert (form.options()["speed"], form.options()["exact_payment"]) == (True, True)
    form.set_players((ADA, BOT))
    assert ("speed" in form.options(), form.choices()["speed"]) == (False, True)


@pytest.mark.parametrize("exact_payment", [False, True])
def test_help_is_a_head_start_for_that_seat_alone(app, qtbot, exact_payment):
    players = [evolve(ADA, help=level) for level in Help]
    form = form_for({"exact_payment": exact_payment}, players, app, qtbot)
    setup = form.new_match("bldr", players).state.setup
    assert [len(perks) for perks in setup.perks] == [0, 1, 2]
    assert (setup.rules(1).prices == setup.rules(0).prices) == exact_payment


def test_open_hands_are_offered_only_to_several_people(app, qtbot):
    form = form_for({"open_hands": True}, (ADA, BEN), app, qtbot)
    assert form.new_match("bldr", (ADA, BEN)).record.open_hands
    form.set_players((ADA, BOT))
    assert (form.open_hands, form.hands.isHidden()) == (False, True)


def test_a_preset_is_one_click_away_and_is_remembered(app):
    press(new_game_form(app), "Quick")
    assert start(app).draw == 2
    form = new_game_form(app)
    assert [key for key, button in form.rule_sets.buttons.items() if button.isChecked()] == ["quick"]


def test_exact_payment_comes_and_goes_with_a_set_of_rules(app, store):
    form = new_game_form(app)
    form.rule_sets.choose(store.add(RuleSet("Exact", exact_payment=True)))
    assert form.options()["exact_payment"]
    form.rule_sets.choose(store.add(RuleSet("Odd", ODD)))
    assert "exact_payment" not in form.options()
    assert start(app).house_rules == ODD


def test_a_changed_preset_becomes_a_set_of_ones_own_and_is_played(app, store):
    editor = open_editor(app)
    editor.board.draw.more.click()
    editor.board.copies[Card.BALL].fewer.click()
    QTest.keyClicks(editor.name, "<b>Tom&Jo")
    press(editor, "Play")
    assert [(each.name, each.options()) for each in store.items()] == [
        ("<b>Tom&Jo", {"draw": 2, "action_deck": {"BALL": 2}})
    ]
    assert start(app).house_rules == store.items()[0].rules
    assert presets()[0].options() == {}


def test_the_arrow_keys_do_what_minus_and_plus_do(app):
    board = open_editor(app).board
    QTest.keyClick(board.prices[0].number, Qt.Key.Key_Up)
    board.prices[1].more.click()
    QTest.keyClick(board.prices[2].number, Qt.Key.Key_Down)
    board.prices[3].fewer.click()
    assert board.rules().prices == (70, 90, 90, 110)


def test_choosing_the_preset_again_takes_the_changes_back(app, dialogs):
    editor = open_editor(app)
    editor.board.draw.more.click()
    assert not editor.list.selectedItems()
    QTest.mouseClick(
        editor.list.viewport(),
        Qt.MouseButton.LeftButton,
        pos=editor.list.visualItemRect(editor.list.item(0)).center(),
    )
    dialogs.answers = ["Don’t save"]
    settle()
    assert (editor.board.rules(), editor.list.item(0).isSelected()) == (HouseRules(), True)


def test_play_from_the_menus_editor_replaces_the_last_games_rules(app):
    press(new_game_form(app), "Tycoon")
    start(app)
    (_, make), *_ = (each for each in ui_of("bldr").extra_screens() if each[0] == "House rules")
    app.navigator.visit(editor := make(app.services))
    editor.list.setCurrentRow(1)
    settle()
    press(editor, "Play")
    assert app.window.top.findChild(BldrOptions).rule_sets.current.id == "quick"


def test_rules_that_nobody_could_win_are_refused_with_the_reason(app):
    editor = open_editor(app)
    editor.board.prices[1].number.setValue(85)
    editor.exact.click()
    assert "piece 2 costs $85 million" in editor.length.verdict.text()
    assert not any(button.isEnabled() for button in (editor.save, editor.play, editor.export))
    editor.exact.click()
    assert editor.save.isEnabled()


@pytest.mark.parametrize(
    ("answer", "stays", "sets"),
    [("Cancel", True, 0), ("Don’t save", False, 0), ("Save", False, 1)],
)
def test_leaving_with_changes_asks_first(app, store, dialogs, answer, stays, sets):
    editor = open_editor(app)
    editor.board.hand_limit.more.click()
    dialogs.answers = [answer]
    QTest.keyClick(editor, Qt.Key.Key_Escape)
    settle()
    assert (app.window.top is editor, len(store.items())) == (stays, sets)


def test_a_set_is_exported_deleted_and_imported_again(app, store, tmp_path, monkeypatch):
    path = tmp_path / "odd.json"
    monkeypatch.setattr(editor_module, "ask_file_to_write", lambda *_: path)
    monkeypatch.setattr(editor_module, "ask_files_to_read", lambda *_: [path])
    store.add(RuleSet("Odd", ODD, speed=True))
    editor = open_editor(app)
    editor.list.setCurrentRow(len(presets()))
    settle()
    press(editor, "Export")
    press(editor, "Delete")
    press(dialog(), "Delete")
    assert (store.items(), read_rule_set(path)) == ([], RuleSet("Odd", ODD, speed=True))
    press(editor, "Import")
    assert (editor.name.text(), editor.board.rules(), editor.speed.isChecked()) == ("Odd", ODD, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"draw": 9}', "“draw” must be a whole number from 1 to 3."),
        ('{"drwa": 2}', "“drwa” is not a house rule."),
        ("hello", "does not hold house rules"),
        pytest.param(" " * 100_000, "too large to be a set", id="huge"),
    ],
)
def test_a_wrong_file_gets_a_message_with_the_cause(app, tmp_path, monkeypatch, text, cause):
    said = []
    monkeypatch.setattr(editor_module, "ask", lambda _, paragraphs: said.extend(paragraphs))
    (path := tmp_path / "set.json").write_text(text)
    open_editor(app).import_files([path])
    assert cause in said[1]


def test_the_estimate_is_of_the_latest_rules_alone(runner, qtbot):
    estimate = LengthEstimate(runner)
    estimate.measure({})
    estimate._ask()
    estimate.measure({"draw": 3})
    qtbot.waitUntil(lambda: estimate.is_final)
    assert estimate.lengths[2] == GameLength.of([rounds_played({"draw": 3}, n)[0] for n in range(2)])
    assert estimate.lengths[2].usual < rounds_played({}, 0)[0]


def test_the_rule_book_has_the_numbers_of_the_game_that_it_is_opened_from(app):
    text = book(app, ODD.options())
    for words in ("Draw 3 playing cards", "up to 6 playing", "$55, $10, $300 and $20", "There are 22", "×7"):
        assert words in text
    assert "no policemen" in text
    assert not re.search(r"Robber:|Draw one|4 robbers|[{}<]", text)


def test_the_printed_games_book_has_no_house_rule(app):
    text = book(app, {})
    assert "Draw one playing card" in text and "$60, $80, $100 and $120" in text
    assert not re.search(r"House rules?:|[{}<×]", text)


def test_rules_are_called_by_the_name_of_their_set_or_spelt_out(app, store):
    store.add(RuleSet("Odd", ODD))
    keys = ("draw=2", ODD.key(), "hand_limit=9 BALL=0", "what?")
    names = [ui_of("bldr").rules_text(key, app.services.folders) for key in keys]
    assert names == ["Quick", "Odd", "Keep 9, Wrecking ball ×0", "what?"]


@pytest.mark.parametrize(("typed", "kept"), [("350", 300), ("5", 10), ("99999", 300)])
def test_a_price_out_of_range_becomes_the_nearest_and_the_editor_says_so(app, store, typed, kept):
    editor = open_editor(app)
    editor.board.draw.more.click()
    price = editor.board.prices[0].number
    price.selectAll()
    QTest.keyClicks(price, typed)
    assert price.text() == typed
    editor.save.click()
    assert store.items()[0].rules.prices[0] == kept
    assert editor.length.verdict.text() == f"Price of piece 1 goes from 10 to 300, so it is now {kept}."


def test_a_game_with_a_head_start_is_counted_apart_from_one_without(app):
    setups = [BLDR.setup(2, {**rules, "perks": [["discount"], []]}) for rules in ({}, {"draw": 2})]
    names = [ui_of("bldr").rules_text(BLDR.rules_key(setup), app.services.folders) for setup in setups]
    assert names == ["Printed, with a head start", "Quick, with a head start"]
