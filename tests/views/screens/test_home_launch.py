import subprocess
import sys

PAINT_HOME = """
import sys
from bldr_desktop.app import App, start_qt
from bldr_desktop.storage.files.folders import Folders
start_qt(print)
app = App(Folders.default())
app.navigator.home()
app.window.grab()
print([name for name in sys.modules if {"bldr", "block_rush"} & set(name.split("."))])
print(len(app.window.top.skyline.buildings))
app.close()
"""


def test_homes_first_picture_waits_for_neither_game_nor_the_skyline(scratch_home):
    done = subprocess.run([sys.executable, "-c", PAINT_HOME], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["[]", "0"]
