import ast
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import bldr_desktop
from tests.views.driving import ADA, BEN, about_to_draw, sit_down


def test_no_class_overrides_event():
    """With Python code beneath it, PySide can turn an exception in a handler into a segmentation fault."""
    overriding = [
        f"{path.name}: {node.name}"
        for path in Path(bldr_desktop.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        and any(isinstance(member, ast.FunctionDef) and member.name == "event" for member in node.body)
    ]
    assert overriding == []


def test_a_covered_table_cannot_take_the_keys(app):
    session = sit_down(app, about_to_draw((ADA, BEN)))
    table, moves = app.navigator.game_screen.table, session.match.moves
    app.navigator.rules()
    table.setFocus()
    assert app.window.top.isAncestorOf(QApplication.focusWidget())
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Return)
    assert (session.match.moves, table.model.view.seat) == (moves, None)


def test_an_arrow_key_does_nothing_at_a_table_with_no_part_in_sight(app):
    sit_down(app, about_to_draw((ADA, BEN)))
    table = app.navigator.game_screen.table
    app.navigator.rules()
    focus = QApplication.focusWidget()
    table.keyPressEvent(QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Left, Qt.KeyboardModifier.NoModifier))
    assert QApplication.focusWidget() is focus
