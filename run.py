"""Sets up what is missing, then plays or tests. It needs only Python itself.

python3 run.py [ARGUMENTS]        play; the arguments are those of bldr-desktop
python3 run.py test [ARGUMENTS]   run the tests; the arguments are pytest's
python3 run.py setup              only set up, with the developer tools
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)

# What Qt's wheels load but do not carry: the library, and its package for apt, dnf and pacman.
LIBRARIES = (
    ("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    ("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    ("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5-libs", "krb5"),
    ("libbrotlidec.so.1", "libbrotli1", "libbrotli", "brotli"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    ("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    ("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    ("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    ("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    ("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
    ("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)
FONT = ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
INSTALLERS = (
    ("apt-get", "install", "-y", "--no-install-recommends"),
    ("dnf", "install", "-y"),
    ("pacman", "-S", "--needed", "--noconfirm"),
)


def call(*command: str | Path) -> None:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(f"run.py: this failed: {' '.join(map(str, command))}")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_system_packages() -> None:
    missing = [packages for library, *packages in LIBRARIES if not loads(library)]
    if not any(Path("/usr/share/fonts").rglob("*.[ot]tf")):
        missing.append(list(FONT))
    if importlib.util.find_spec("ensurepip") is None and not PYTHON.exists():
        missing.append([f"python3.{sys.version_info.minor}-venv", "python3-pip", "python-pip"])
    if not missing:
        return
    for column, installer in enumerate(INSTALLERS):
        if shutil.which(installer[0]):
            packages = sorted({names[column] for names in missing})
            print("Installing", *packages, flush=True)
            as_root = () if os.geteuid() == 0 else ("sudo",)
            if installer[0] == "apt-get":
                call(*as_root, "apt-get", "update", "-qq")
            call(*as_root, *installer, *packages)
            return
    sys.exit(f"run.py: please install your system's match for: {' '.join(names[0] for names in missing)}")


def install_python_packages(for_developers: bool) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock"))
    digest = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text() if stamp.exists() and PYTHON.exists() else ""
    wanted = ".[dev]" if for_developers else "."
    if installed in (f"{digest} {wanted}", f"{digest} .[dev]"):
        return
    print("Setting up", VENV, flush=True)
    call(sys.executable, "-m", "venv", VENV)
    call(PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "requirements.lock", "--editable", wanted)
    stamp.write_text(f"{digest} {wanted}")


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"run.py: Python 3.11 or later is needed, and this is {sys.version.split()[0]}")
    if sysconfig.get_platform() == "win-arm64":
        sys.exit("run.py: pymunk has no build for ARM Python on Windows; install the x64 Python and use that")
    task = arguments[0] if arguments else ""
    if sys.platform == "linux":
        install_system_packages()
    install_python_packages(for_developers=task in ("test", "setup"))
    if task == "setup":
        return 0
    if task == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-m", "bldr_desktop", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
