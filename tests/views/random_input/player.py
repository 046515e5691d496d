"""Sends seeded random clicks, double clicks, drags, keys, held keys, resizes and menu commands."""

from contextlib import nullcontext

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from bldr_desktop import bots
from tests.views.random_input.checks import reaching_nothing
from tests.views.screen_tour import screen_openers

Key, Button, Modifier = Qt.Key, Qt.MouseButton, Qt.KeyboardModifier
NAMED_KEYS = "Tab Tab Backtab Left Right Up Down Space Space Return Return Escape Delete Backspace Home End"
KEYS = [Key[f"Key_{name}"] for name in f"{NAMED_KEYS} PageUp PageDown F2 Ampersand Less".split()]
KEYS += [Key(ord(letter)) for letter in "ABCDEFGHLNOPRSTWX1234567890"]
MOVING_KEYS = [Key.Key_Tab, Key.Key_Backtab, *map(Key, range(Key.Key_Left, Key.Key_PageDown + 1))]
SIZES = [(1024, 600), (1024, 600), (1100, 640), (1280, 720), (1024, 900), (1500, 620)]


class RandomPlayer:
    def __init__(self, app, chance):
        self.app, self.chance = app, chance
        self.pressed_in = None
        self.acts_begun = 0
        self.acts = {
            self.click_a_button: 19,
            self.double_click: 6,
            self.click_anywhere: 10,
            self.drag: 12,
            self.press_or_release: 4,
            self.key: 30,
            self.hold_a_key: 4,
            self.menu_command: 3,
            self.resize: 0.4,
            self.play_a_move: 10,
            self.open_any_screen: 1,
        }

    def act(self):
        [act] = self.chance.choices(list(self.acts), self.acts.values())
        self.acts_begun += 1
        act()
        return act.__name__

    @property
    def front(self):
        """Where input goes. Events are sent to its window, so that Qt routes them as it would real ones."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.app.window

    @property
    def shown(self):
        return QApplication.activeModalWidget(), self.app.window.top

    def place_in(self, front, kind):
        widgets = [w for w in front.findChildren(kind) if w.isVisible() and w.window() is front] or [front]
        widget = self.chance.choice(widgets)
        across, down = self.chance.triangular(), self.chance.triangular()
        return widget.mapTo(front, QPoint(int(widget.width() * across), int(widget.height() * down)))

    def mouse(self, send, front, point, button=Button.LeftButton):
        """Clicks go to a window only while it is in front: the last one may have closed it."""
        if front is not self.front:
            return
        size = front.windowHandle().size()
        inside = QPoint(max(1, min(point.x(), size.width() - 1)), max(1, min(point.y(), size.height() - 1)))
        if send is QTest.mouseMove:
            send(front.windowHandle(), inside)
        else:
            # Without a delay of its own, QTest spaces presses so that they never make a double click.
            send(front.windowHandle(), button, Modifier.NoModifier, inside, 1)

    def click(self, kind, button=Button.LeftButton, times=1):
        front = self.front
        point = self.place_in(front, kind)
        for send in (QTest.mousePress, QTest.mouseRelease) * times:
            self.mouse(send, front, point, button)

    def click_a_button(self):
        self.click(QAbstractButton)

    def click_anywhere(self):
        button = self.chance.choice([Button.LeftButton] * 4 + [Button.RightButton])
        self.click(QWidget, button, times=self.chance.choice([1, 1, 2]))

    def double_click(self):
        """Two or three clicks at one place on the screen, on whichever window is there by then."""
        front, shown, begun = self.front, self.shown, self.acts_begun
        place = front.mapToGlobal(self.place_in(front, QAbstractButton))
        if not front.rect().adjusted(1, 1, -1, -1).contains(front.mapFromGlobal(place)):
            return  # the button is scrolled out of sight
        if self.pressed_in is not None or QApplication.activePopupWidget() is not None:
            return
        for _ in range(self.chance.choice([2, 2, 3])):
            front = self.front
            point = front.mapFromGlobal(place)
            if self.acts_begun != begun or not front.rect().contains(point):
                return  # a dialog that blocks has had other input, or the click is beside a dialog
            with nullcontext() if self.shown == shown else reaching_nothing("a click for the last screen"):
                self.mouse(QTest.mousePress, front, point)
            self.mouse(QTest.mouseRelease, front, point)

    def drag(self):
        front = self.front
        start = self.place_in(front, self.chance.choice([QAbstractButton, QWidget]))
        end = self.place_in(front, QWidget)
        self.mouse(QTest.mousePress, front, start)
        self.mouse(QTest.mouseMove, front, (start + end) / 2)
        self.mouse(QTest.mouseMove, front, end)
        self.mouse(QTest.mouseRelease, front, end)

    def press_or_release(self):
        """Leaves a drag under way, for whatever comes next."""
        front = self.front
        if self.pressed_in is front:
            self.pressed_in = None
            self.mouse(QTest.mouseRelease, front, self.place_in(front, QWidget))
        else:
            self.pressed_in = front
            start, end = self.place_in(front, QAbstractButton), self.place_in(front, QWidget)
            self.mouse(QTest.mousePress, front, start)
            self.mouse(QTest.mouseMove, front, end)

    def key(self):
        modifier = self.chance.choice([Modifier.NoModifier] * 7 + [Modifier.ShiftModifier])
        key = self.chance.choice(KEYS)
        self.send_key(key, True, modifier)
        self.send_key(key, False, modifier)

    def hold_a_key(self):
        key, shown, begun = self.chance.choice(KEYS), self.shown, self.acts_begun
        focus = QApplication.focusWidget()
        may_repeat = key in MOVING_KEYS or (focus and focus.testAttribute(Qt.WA_InputMethodEnabled))
        self.send_key(key, True)
        for _ in range(self.chance.choice([2, 6])):
            if self.acts_begun != begun:
                break
            self.send_key(key, False, is_repeat=True)
            is_wanted = may_repeat and self.shown == shown
            with nullcontext() if is_wanted else reaching_nothing(f"a repeat of {key.name}"):
                self.send_key(key, True, is_repeat=True)
        self.send_key(key, False)

    def send_key(self, key, is_press, modifier=Modifier.NoModifier, is_repeat=False):
        # One event a call: `keyClick` and a shifted `keyRelease` send a second to a window that may be gone.
        front = self.front  # held, or PySide drops the handle of a popup that Qt made
        text = chr(key).lower() if key < 128 else ""
        QTest.simulateEvent(front.windowHandle(), is_press, key, modifier, text, is_repeat)

    def menu_command(self):
        """Those that leave the game come seldom, so that games get somewhere."""
        if self.front is self.app.window:
            menus = self.app.menus.actions
            commands = [menus["undo"], menus["redo"], *self.app.window.top.commands()]
            if self.chance.random() < 0.4:
                commands = [action for name, action in menus.items() if name != "quit"]
            action = self.chance.choice(commands)
            if action.isEnabled():
                action.trigger()

    def resize(self):
        self.app.window.resize(*self.chance.choice(SIZES))

    def play_a_move(self):
        """Chance alone would seldom reach the middle of a game, and never its end."""
        screen = self.app.navigator.game_screen
        if screen is not None and self.front is self.app.window and screen.session.can_act:
            session, seat = screen.session, screen.session.match.to_move
            view = session.game.view(session.match.state, seat)
            session.play(bots.create("greedy", 0, session.game.key).choose(view), session.frame)

    def open_any_screen(self):
        if self.front is self.app.window:
            self.chance.choice(list(screen_openers(self.app).values()))()
