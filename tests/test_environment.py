import os
import subprocess
import sys

# It stands in for the window, and loads what the sound thread and the bots' thread load.
WATCHED_START = """
import sys
from bldr_desktop import app, cli

def run(*_, **__):
    sys.addaudithook(lambda event, name: event in ("os.putenv", "os.unsetenv") and print(name[0]))
    import miniaudio
    import bldr_desktop.bots.bldr.expert, bldr_desktop.bots.worker, bldr_desktop.physics.world
    print("loaded")
    return 0

app.run = run
sys.exit(cli.main([]))
"""


def test_nothing_changes_the_environment_once_threads_may_be_running():
    """The C library may free the old list of variables while another thread is searching it."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("OPENBLAS", "VECLIB"))}
    ended = subprocess.run([sys.executable, "-c", WATCHED_START], env=clean, capture_output=True, text=True)
    assert ended.stdout.split() == ["loaded"], ended.stderr
