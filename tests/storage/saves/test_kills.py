import subprocess
import sys
from pathlib import Path

TOOL = Path(__file__).parents[3] / "tools" / "kill_while_saving.py"


def test_a_killed_process_resumes_at_the_last_move_or_the_one_before():
    run = subprocess.run([sys.executable, TOOL, "--kills", "6"], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "6 kills, 0 failures" in run.stdout
