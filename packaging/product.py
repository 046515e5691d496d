"""The names and paths that every installer shares."""

import os
import runpy
import subprocess
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent

NAME = "BLDR Desktop"
PROGRAM = "bldr-desktop"
VERSION: str = runpy.run_path(str(ROOT / "bldr_desktop" / "__init__.py"))["__version__"]
SUMMARY = "Two building games for the whole family"
AUTHORS = "The BLDR Desktop contributors"
COPYRIGHT = f"Copyright (c) 2026 {AUTHORS}"
SAVE_EXTENSION = "bldr"
SAVE_KIND = "BLDR Desktop saved game"
MIME_TYPE = "application/x-bldr-desktop-save"
# The project has no domain. These formats demand one, so they get a name reserved for examples.
APP_ID = "example.bldr-desktop.app"
HOMEPAGE = "https://bldr-desktop.example/"
MAINTAINER = f"{AUTHORS} <maintainers@bldr-desktop.example>"


class BuildError(Exception):
    pass


class Places(NamedTuple):
    """Where one build works and where its results go."""

    work: Path
    dist: Path

    @classmethod
    def under(cls, folder: Path) -> Self:
        return cls(folder / "build" / "packaging", folder / "dist")

    @property
    def bundle(self) -> Path:
        return self.dist / PROGRAM

    @property
    def app(self) -> Path:
        return self.dist / f"{NAME}.app"

    @property
    def icons(self) -> Path:
        return self.work / "icons"


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Return a tool's output. An error leaves out the arguments, which may hold a password."""
    tool = Path(command[0]).name
    try:
        done = subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
    except FileNotFoundError:
        raise BuildError(f"{tool} is not installed; docs/dev/releasing.md lists what a build needs") from None
    if done.returncode:
        raise BuildError(f"{tool} failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def release_time() -> datetime:
    """`SOURCE_DATE_EPOCH`, else the last commit's time, else now."""
    try:
        seconds = os.environ.get("SOURCE_DATE_EPOCH") or run("git", "log", "-1", "--format=%ct", cwd=ROOT)
    except BuildError:
        return datetime.now(UTC)
    return datetime.fromtimestamp(int(seconds), UTC)


def filled(template: Path, **more: str) -> str:
    """A template's text, with each `@NAME@` replaced by the constant above or the argument of that name."""
    text = template.read_text(encoding="utf-8")
    for name, value in {**globals(), **more}.items():
        if name.isupper() and isinstance(value, str):
            text = text.replace(f"@{name}@", value)
    return text


def size_of(path: Path) -> int:
    return sum(file.lstat().st_size for file in (path, *path.rglob("*")) if not file.is_dir())
