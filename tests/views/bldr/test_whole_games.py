"""Whole games through each way of playing. A bot picks the moves; the table must make exactly those."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QApplication

from bldr_desktop import bots
from bldr_desktop.model.bldr import words
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr import moves
from bldr_desktop.views.bldr.tutorial import BldrTutorial
from tests.views.bldr.hands_on import Hands, accessible_tree

Key = Qt.Key
SEED = 225
"""A short game in which the first seat robs, wrecks and blocks."""


def play_out(hands, make, reveal):
    session, made = hands.session, set()
    while hands.wait_for_turn() or not session.match.winners:
        if session.hand_over is not None:
            reveal()
        state = session.match.state
        move = bots.create("greedy").choose(bldr.view(state, state.to_move))
        count = len(hands.moves)
        make(move)
        assert hands.moves[count : count + 1] == [str(move)], hands.message
        made.add(type(move))
    assert {moves.Draw, moves.Exchange, moves.Buy, moves.Rob, moves.Wreck, moves.Block, moves.End} <= made


@pytest.mark.parametrize("levels", [(None, "greedy"), (None, "greedy", None, None)], ids=["solo", "hot-seat"])
def test_a_whole_game_by_mouse(sit, levels):
    hands = sit(bldr.new_game(len(levels), seed=SEED), *levels)
    play_out(hands, hands.make, lambda: hands.click(hands.table.question.buttons[0]))


def test_a_whole_game_by_keyboard(sit):
    hands = sit(bldr.new_game(2, seed=SEED), None, None)
    board = hands.board

    def press(widget, key=Key.Key_Space):
        for _ in range(80):
            if QApplication.focusWidget() is widget:
                return hands.key(key)
            hands.key(Key.Key_Right)
        pytest.fail(f"the arrow keys never reach {widget.accessibleName()}")

    def select(cards):
        for card in cards:
            press(hands.table.cards.buttons[hands.held(card)])

    def make(move):
        match move:
            case moves.Draw() | moves.End():
                hands.key(str(move)[0])
            case moves.Exchange(cards):
                select(cards)
                hands.key("2")
                hands.key("x")
            case moves.Buy(piece, money):
                select(money)
                press(board.home.pieces[piece - 1])
                hands.key("b")
            case moves.Take(piece):
                press(board.home.pieces[piece - 1])
            case moves.Rob(target):
                select([move.card])
                press(board.panel_of(target), Key.Key_Return)
            case moves.Wreck(target, piece):
                select([move.card])
                press(board.panel_of(target).pieces[piece - 1])
            case moves.Discard(card):
                press(hands.table.cards.buttons[hands.held(card)], Key.Key_Delete)
            case _:
                press(hands.table.question.buttons[move == moves.Allow()], Key.Key_Return)

    play_out(hands, make, lambda: press(hands.table.question.buttons[0]))


def test_a_whole_game_by_screen_reader(sit, qtbot):
    hands = sit(bldr.new_game(2, seed=SEED), None, "greedy")
    names, said = hands.desk.names, []
    hands.desk.said.connect(said.append)

    def press(name, exactly=True):
        for node in accessible_tree(hands.table):
            heard, state = node.text(QAccessible.Text.Name), node.state()
            matches = heard == name if exactly else heard.startswith(name)
            if matches and node.actionInterface() and not (state.checked or state.disabled):
                actions = node.actionInterface()
                with qtbot.waitSignal(node.object().clicked):
                    actions.doAction(QAccessibleActionInterface.pressAction())
                return
        pytest.fail(f"nothing called {name!r} can be pressed")

    def select(cards):
        for card in cards:
            press(words.card_name(card))

    def make(move):
        match move:
            case moves.Exchange(cards):
                select(cards)
                press("Exchange zone 1", exactly=False)
                assert words.exchange_text(move) in said[-1]
                press("Exchange")
            case moves.Buy(piece, money):
                select(money)
                press(f"Piece {piece} of Ann", exactly=False)
                press("Buy anyway" if "too much" in said[-1] else f"Buy piece {piece}")
            case moves.Take(piece):
                press(f"Piece {piece} of Ann", exactly=False)
            case moves.Rob(target):
                select([move.card])
                press(f"{names[target]},", exactly=False)
            case moves.Wreck(target, piece):
                select([move.card])
                press(f"Piece {piece} of {names[target]}, built")
            case moves.Discard(card):
                select([card])
                press("Playing discards", exactly=False)
            case _:
                press(words.move_text(move, names))

    play_out(hands, make, None)
    assert any("Bob drew a card" in each for each in said)
    assert "won!" in said[-1]


def test_the_tutorial_is_won_by_doing_as_told_and_not_broken_by_doing_otherwise(qtbot, runner, presentation):
    tutorial = BldrTutorial(runner, presentation)
    qtbot.addWidget(tutorial)
    tutorial.resize(1024, 535)
    with qtbot.waitActive(tutorial):
        tutorial.show()
    hands = Hands(qtbot, tutorial.table, tutorial.lesson)
    while hands.wait_for_turn() or not hands.session.match.winners:
        wanted, before = hands.desk.advice.move, hands.moves
        for other in hands.desk.view.legal_moves:
            if other != wanted:
                hands.desk.play(other)
                assert hands.message.startswith("Not yet.")
        assert hands.moves == before
        hands.make(wanted)
    qtbot.waitUntil(hands.table.question.isVisible)
    with qtbot.waitSignal(tutorial.finished):
        hands.click(hands.table.question.buttons[0])
