"""A player at BLDR's table. Events go to the window, so Qt routes them as it would a real pointer's."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from bldr_desktop.model.bldr.card_list import faces
from bldr_desktop.model.play.session import Session
from bldr_desktop.rules.bldr import moves
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.views.bldr.table_view import BldrTable
from bldr_desktop.views.platform.leftover_input import LeftoverInputFilter
from tests.rules.bldr.positions import cards

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def accessible_tree(widget, hidden_too=False):
    """Everything that a screen reader can reach."""
    found, waiting = [], [QAccessible.queryAccessibleInterface(widget)]
    while waiting:
        node = waiting.pop(0)
        if node is not None and (hidden_too or not node.state().invisible):
            found.append(node)
            waiting += [node.child(index) for index in range(node.childCount())]
    return found


class TableDriver:
    def __init__(self, qtbot, table, session):
        self.qtbot, self.table, self.session = qtbot, table, session
        self.board, self.model = table.board, table.model
        self.top = table.window()
        self.window = self.top.windowHandle()

    @classmethod
    def at_new_table(cls, qtbot, match, runner, presentation, size=(1024, 535), resumed=False, assists=True):
        session = Session(match, runner, presentation.preferences)
        session.resumed = resumed
        table = BldrTable(session, presentation, assists)
        session.setParent(table)
        qtbot.addWidget(table, before_close_func=lambda _: session.close())
        table.resize(*size)
        with qtbot.waitActive(table):
            table.show()
            table.activateWindow()
        table.setFocus()
        return cls(qtbot, table, session)

    @property
    def moves(self):
        return [str(move) for move in self.session.match.moves]

    @property
    def message(self):
        return self.board.prompt.message.text

    @property
    def hand(self):
        return self.model.arrangement.hands[Deck.PLAYING].cards

    @property
    def carried(self):
        return faces(self.table.cards.carried)

    @property
    def lit(self):
        return tuple(sorted(held.card for held, button in self.table.cards.buttons.items() if button.lit))

    def held(self, card):
        """A copy that lies in the hand, if there is one."""
        (face,) = cards(card) if isinstance(card, str) else (card,)
        arrangement = self.model.arrangement
        return next(
            each for each in arrangement.everything if each.card is face and each not in arrangement.selection
        )

    def point(self, thing):
        if isinstance(thing, QPoint):
            return thing
        if hasattr(thing, "mapTo"):
            assert thing.isVisible()
            return thing.mapTo(self.top, thing.rect().center())
        pose = self.table.cards.buttons[self.held(thing)].goal
        index_corner = pose.transform.map(pose.own_rect.topLeft() * 0.75)
        return self.table.mapTo(self.top, index_corner.toPoint())

    def click(self, thing):
        QTest.mouseClick(self.window, LEFT, NO_KEYS, self.point(thing))

    def double_click(self, thing):
        QTest.mouseDClick(self.window, LEFT, NO_KEYS, self.point(thing))

    def click_quickly(self, thing, times):
        point = self.point(thing)
        for _ in range(times):
            QTest.mousePress(self.window, LEFT, NO_KEYS, point, 30)
            QTest.mouseRelease(self.window, LEFT, NO_KEYS, point, 30)

    def filter_leftovers(self):
        """As the main window does, before the table watches any input."""
        LeftoverInputFilter(self.top).watch(self.window)

    def hold(self, thing, over):
        start, end = self.point(thing), self.point(over)
        QTest.mousePress(self.window, LEFT, NO_KEYS, start)
        QTest.mouseMove(self.window, start + QPoint(0, -30))
        QTest.mouseMove(self.window, end)
        self._at = end

    def move_to(self, over):
        self._at = self.point(over)
        QTest.mouseMove(self.window, self._at)

    def release(self):
        QTest.mouseRelease(self.window, LEFT, NO_KEYS, self._at)

    def drag(self, thing, onto):
        self.hold(thing, onto)
        self.release()

    def key(self, key, modifiers=NO_KEYS):
        QTest.keyClick(self.window, key, modifiers)

    def wait_for_turn(self):
        session = self.session
        self.qtbot.waitUntil(
            lambda: session.can_act or session.hand_over is not None or bool(session.match.winners)
        )

    def make(self, move):
        """With the pointer alone, card by card where the table does not lift the very cards."""
        board = self.board
        match move:
            case moves.Draw():
                self.click(board.piles[0])
            case moves.Exchange(laid):
                zone = board.floor.free_zone
                self._drag_all(laid, zone, zone.confirm)
            case moves.Take(piece):
                self.click(board.home.pieces[piece - 1])
            case moves.Buy(piece, money):
                self._drag_all(money, board.home.pieces[piece - 1], board.payment.confirm)
            case moves.Rob(target):
                self.drag(move.card, board.panel_of(target))
            case moves.Wreck(target, piece):
                self.drag(move.card, board.panel_of(target).pieces[piece - 1])
            case moves.Block() | moves.Allow():
                self.click(self.table.question.buttons[move == moves.Allow()])
            case moves.Discard(card):
                self.drag(card, board.discards[card.deck])
            case moves.End():
                self.click(board.prompt.end)

    def _drag_all(self, wanted, onto, confirm):
        """Selects the cards, drags them together, and confirms if the table asks for that."""
        count, corner = len(self.moves), self.point(wanted[0])
        for card in wanted:
            self.click(card)
        self.drag(corner, onto)
        if len(self.moves) == count:
            self.click(confirm)
