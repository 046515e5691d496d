import gc
import weakref

from bldr_desktop.views.window import garbage_collection
from bldr_desktop.views.window.garbage_collection import GuiThreadCollector
from tests.views.driving import about_to_draw


def test_a_table_that_was_left_is_freed_even_if_it_was_the_first_screen(app, qtbot):
    app.navigator.begin(about_to_draw())
    board = weakref.ref(app.navigator.game_screen.table.board)
    GuiThreadCollector(app.window)
    try:
        app.navigator.home()
        qtbot.waitUntil(lambda: board() is None)
    finally:
        gc.unfreeze()


def test_garbage_is_collected_while_one_screen_stays(app, qtbot, monkeypatch):
    monkeypatch.setattr(garbage_collection, "_ROUND_MS", 1)
    monkeypatch.setattr(garbage_collection, "_NEW_OBJECTS", 0)
    GuiThreadCollector(app.window)

    def cycle():
        pass

    cycle.itself = cycle
    gone = weakref.ref(cycle)
    del cycle
    try:
        assert not gc.isenabled()
        qtbot.waitUntil(lambda: gone() is None)
    finally:
        gc.unfreeze()
