"""Installs, self-tests, upgrades and uninstalls the installer in dist/, and checks the player's files.

It runs on Windows or under Wine, for a user who has neither the app nor any of its files.
"""

import os
import subprocess
import sys
import time
import winreg
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from product import NAME, PROGRAM, ROOT, SAVE_EXTENSION
from windows_installer import INSTALLER

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", NAME)
DATA = Path(os.environ["LOCALAPPDATA"], PROGRAM)
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME}.lnk")
WINDOWED, CONSOLE = FOLDER / f"{NAME}.exe", FOLDER / f"{PROGRAM}.exe"
KEYS = (
    rf"Software\Classes\.{SAVE_EXTENSION}",
    rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{PROGRAM}",
)
STILL_RUNNING = 2
"""The installer's exit status when the app is open."""
PATIENCE_SECONDS = 900
# The installed app must find its libraries without those of the Python that runs this.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "QT_"))}
ENVIRONMENT |= {"PATH": os.path.expandvars(r"%WINDIR%\system32;%WINDIR%"), "WINEPATH": ""}


def expect(is_true: bool, claim: str) -> None:
    if not is_true:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def status_of(*command: str | Path) -> int:
    return subprocess.run(command, env=ENVIRONMENT, cwd=Path.home(), timeout=PATIENCE_SECONDS).returncode


def eventually(is_true: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS / 5
    while not is_true() and time.monotonic() < deadline:
        time.sleep(0.2)
    return is_true()


def has_key(key: str) -> bool:
    try:
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, key).Close()
    except FileNotFoundError:
        return False
    return True


def installed_parts() -> list[bool]:
    return [FOLDER.exists(), SHORTCUT.exists(), *map(has_key, KEYS)]


def saves() -> list[Path]:
    return sorted(DATA.glob(f"saves/*.{SAVE_EXTENSION}"))


def player_files() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in DATA.rglob("*") if path.is_file()}


@contextmanager
def open_game() -> Iterator[None]:
    with subprocess.Popen([WINDOWED, "play", "--seats", "human,human"], env=ENVIRONMENT) as game:
        try:
            yield
        finally:
            game.kill()


def main() -> None:
    installer = ROOT / "dist" / INSTALLER
    if not installer.exists():
        sys.exit(f"{installer} has not been built")
    if DATA.exists() or FOLDER.exists():
        sys.exit(f"this user has {NAME} or its files; run the check on a machine that can be thrown away")

    expect(status_of(installer, "/S") == 0, "it installs")
    expect(all(installed_parts()), "it is in the Start menu and the list of apps, and opens saves")
    expect(status_of(CONSOLE, "self-test") == 0, "the console program passes its self-test")
    expect(status_of(WINDOWED, "self-test") == 0, "the windowed program passes its self-test")
    with open_game():
        expect(eventually(lambda: bool(saves())), "a new game is saved in the user's folder")
        expect(status_of(installer, "/S") == STILL_RUNNING, "it does not upgrade while the game is open")

    before = player_files()
    stale = FOLDER / "_internal" / "from-an-older-version.dll"
    stale.touch()
    expect(status_of(installer, "/S") == 0 and all(installed_parts()), "it upgrades")
    expect(not stale.exists(), "the upgrade leaves no older library")
    expect(player_files() == before, f"the player's {len(before)} files are unchanged by the upgrade")
    expect(status_of(CONSOLE, "inspect", saves()[0]) == 0, "the upgraded program reads the save")

    # The uninstaller hands over to a copy of itself, and returns at once.
    expect(status_of(FOLDER / "uninstall.exe", "/S") == 0, "it uninstalls")
    expect(eventually(lambda: not any(installed_parts())), "nothing of the program is left")
    expect(player_files() == before, f"the player's {len(before)} files are unchanged by uninstalling")


if __name__ == "__main__":
    main()
