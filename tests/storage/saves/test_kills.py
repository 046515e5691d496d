import subprocess
import sys
from pathlib import Path

TOOL = Path(__file__).parents[3] / "tools" / "kill_while_saving.py"


def test_a_killed_process_loses_nothing_and_counts_nothing_twice():
    run = subprocess.run([sys.executable, TOOL, "--kills", "5"], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "5 kills, 0 failures" in run.stdout
