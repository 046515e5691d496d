import gc
import weakref

from bldr_desktop.views.shell.housekeeping import Housekeeping
from tests.views.shell.driving import about_to_draw


def test_a_table_that_was_left_is_freed_even_if_it_was_the_first_screen(app, qtbot):
    app.navigator.begin(about_to_draw())
    board = weakref.ref(app.navigator.game_screen.table.board)
    Housekeeping(app.window)
    try:
        app.navigator.home()
        qtbot.waitUntil(lambda: board() is None)
    finally:
        gc.unfreeze()
