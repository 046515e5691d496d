"""The table's speed and memory beside KPatience and AisleRiot, under one X server in one run.

Run as `python benchmarks/table.py [launch] [frames] [games]` on Linux, with Debian's xvfb, dbus, kpat and
aisleriot.

- Launch: the programs take turns, each in a scratch home, and the first two rounds only warm the caches.
  The clock runs until a grid of samples from the X server's frame buffer holds enough colours to be a dealt
  table. The figure is the median.
- Memory is the PSS of the process and its children once it has settled; ours after `expert` has moved, so
  with its worker and with sound loaded. Processor use is theirs over the following seconds.
- Frames and games are measured inside the app by `in_the_window.py`.
"""

import contextlib
import mmap
import os
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCREEN = (1920, 1080)
ROUNDS = 15
WARM_UP = 2
COLOURS_OF_A_TABLE = 40
SETTLE_SECONDS = 12
IDLE_SECONDS = 20
OURS = "BLDR"
# With this seed the bot starts.
PLAY = ("play", "--game", "bldr", "--seats", "human,expert", "--seed", "2")
PROGRAMS = {
    OURS: (sys.executable, "-m", "bldr_desktop", *PLAY),
    "kpat": ("/usr/games/kpat", "--gametype", "klondike"),
    "sol": ("/usr/games/sol",),
}


class FrameBuffer:
    """The XWD file that Xvfb keeps its screen in."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._pixels[:100])
        start, line = header[0] + 12 * header[19], header[12]
        self._samples = [start + y * line + 4 * x for y in range(40, 700, 23) for x in range(0, 1400, 19)]

    def colours(self) -> int:
        return len({self._pixels[at : at + 3] for at in self._samples})


@contextlib.contextmanager
def running(command: tuple[str, ...], **options: object) -> Iterator["subprocess.Popen[str]"]:
    process = subprocess.Popen(
        command, cwd=ROOT, start_new_session=True, text=True, stderr=subprocess.DEVNULL, **options
    )
    with process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def desktop() -> Iterator[FrameBuffer]:
    """An X server, a session bus and a home folder of our own."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, contextlib.ExitStack() as stack:
        os.environ.update(
            HOME=scratch, XDG_RUNTIME_DIR=scratch, BLDR_DESKTOP_HOME=f"{scratch}/bldr", QT_QPA_PLATFORM="xcb"
        )
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        x_server = (
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-fbdir",
            scratch,
            "-screen",
            "0",
            "{}x{}x24".format(*SCREEN),
        )
        bus = ("dbus-daemon", "--session", "--print-address")
        for command, variable, prefix in ((x_server, "DISPLAY", ":"), (bus, "DBUS_SESSION_BUS_ADDRESS", "")):
            output = stack.enter_context(running(command, stdout=subprocess.PIPE)).stdout
            assert output is not None
            os.environ[variable] = prefix + output.readline().strip()
        yield FrameBuffer(Path(scratch, "Xvfb_screen0"))


def seconds_to_table(name: str, screen: FrameBuffer) -> float:
    while screen.colours() > 2:
        time.sleep(0.05)
    time.sleep(0.3)
    began = time.perf_counter()
    with running(PROGRAMS[name]) as process:
        while screen.colours() < COLOURS_OF_A_TABLE:
            if process.poll() is not None or time.perf_counter() - began > 30:
                sys.exit(f"{name} showed no table")
            time.sleep(0.003)
        took = time.perf_counter() - began
        time.sleep(0.7)
    return took


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(each for path in lists for child in path.read_text().split() for each in family(int(child))),
    ]


def megabytes(pid: int) -> float:
    lines = (
        line for each in family(pid) for line in Path(f"/proc/{each}/smaps_rollup").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def processor_seconds(pid: int) -> float:
    fields = (Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in family(pid))
    return sum(int(user) + int(system) for user, system in (each[11:13] for each in fields)) / os.sysconf(
        "SC_CLK_TCK"
    )


def compare(screen: FrameBuffer) -> None:
    rounds = [{name: seconds_to_table(name, screen) for name in PROGRAMS} for _ in range(WARM_UP + ROUNDS)]
    launch = {name: statistics.median(each[name] for each in rounds[WARM_UP:]) for name in PROGRAMS}
    for name, command in PROGRAMS.items():
        with running(command) as process:
            time.sleep(SETTLE_SECONDS)
            memory, before = megabytes(process.pid), processor_seconds(process.pid)
            time.sleep(IDLE_SECONDS)
            idle = (processor_seconds(process.pid) - before) / IDLE_SECONDS
            print(f"{name}: launch {launch[name]:.3f} s, {memory:.0f} MB, idle {idle:.2%}")
    print(f"launch is {launch[OURS] / launch['kpat']:.2f} of kpat's", flush=True)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    parts = sys.argv[1:] or ["launch", "frames", "games"]
    with desktop() as screen:
        for part in parts:
            if part == "launch":
                compare(screen)
            else:
                subprocess.run(
                    [sys.executable, Path(__file__).with_name("in_the_window.py"), part], check=True
                )


if __name__ == "__main__":
    main()
