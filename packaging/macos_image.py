"""Describes the .app, and puts it in a disk image that is signed and notarised if there are keys."""

import json
import os
import platform
import shutil
import time
from pathlib import Path
from typing import Any

from contents import languages
from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import is_platform_file
from product import (
    APP_ID,
    COPYRIGHT,
    MIME_TYPE,
    NAME,
    PROGRAM,
    SAVE_EXTENSION,
    SAVE_KIND,
    VERSION,
    BuildError,
    Places,
    run,
)

OLDEST_MACOS = (15, 0)
"""What the app promises to run on. The modules of PySide6 6.11 are built for it."""
SAVE_ICON = "save-icon.icns"
_SAVE_TYPE = f"{APP_ID}.save"
_APPLE_LANGUAGES = {"zh_CN": "zh-Hans", "zh_TW": "zh-Hant"}
_NOTARY_OPTIONS = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}
_PAUSES = (5, 20)


def identity() -> str | None:
    """PyInstaller signs every binary with it, for the hardened runtime. With none it signs ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def info_plist() -> dict[str, Any]:
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without this list, the system's own menus and file dialogs stay in English.
        "CFBundleLocalizations": [_APPLE_LANGUAGES.get(code, code.replace("_", "-")) for code in languages()],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": _dotted(OLDEST_MACOS),
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": SAVE_KIND,
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": SAVE_ICON,
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_SAVE_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _SAVE_TYPE,
                "UTTypeDescription": SAVE_KIND,
                "UTTypeIconFile": SAVE_ICON,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [SAVE_EXTENSION],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }


def check_oldest_macos(app: Path) -> None:
    """A wheel's tag may promise an older macOS than its binaries were built for, so they are read."""
    files = (path for path in sorted(app.rglob("*")) if path.is_file() and not path.is_symlink())
    needs = {path: _macos_needed_by(path) for path in files if is_platform_file(str(path))}
    if too_new := [path for path, version in needs.items() if version > OLDEST_MACOS]:
        lines = (f"{path.relative_to(app).as_posix()}: macOS {_dotted(needs[path])}" for path in too_new)
        raise BuildError("\n".join([f"the app promises macOS {_dotted(OLDEST_MACOS)}, but holds", *lines]))


def _macos_needed_by(binary: Path) -> tuple[int, int]:
    """The newest that the code for any one processor asks for."""
    versions = [
        command.minos if load.cmd == LC_BUILD_VERSION else command.version
        for header in MachO(str(binary), allow_unknown_load_commands=True).headers
        for load, command, _ in header.commands
        if load.cmd in (LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX)
    ]
    major, minor, _patch = max(versions, default=0).to_bytes(3)
    return major, minor


def _dotted(version: tuple[int, int]) -> str:
    return "{}.{}".format(*version)


def build(places: Places) -> list[Path]:
    notary = _notary_options()
    check_oldest_macos(places.app)
    run("codesign", "--verify", "--deep", "--strict", places.app)
    folder = places.work / "image"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    run("ditto", places.app, folder / places.app.name)
    (folder / "Applications").symlink_to("/Applications")
    image = places.dist / f"{PROGRAM}-{VERSION}-macos-{platform.machine()}.dmg"
    _make_image(folder, image)
    if signer := identity():
        run("codesign", "--force", "--timestamp", "--sign", signer, image)
    if notary:
        _notarise(image, notary)
    return [image]


def _make_image(folder: Path, image: Path) -> None:
    command = ("hdiutil", "create", "-ov", "-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-srcfolder")
    # It fails as "busy" while the system is still scanning the new app.
    for pause in _PAUSES:
        try:
            run(*command, folder, image)
            return
        except BuildError:
            time.sleep(pause)
    run(*command, folder, image)


def _notary_options() -> list[str]:
    needed = [*_NOTARY_OPTIONS.values()]
    if not any(map(os.environ.get, needed)):
        return []
    if missing := [name for name in (*needed, "MACOS_SIGNING_IDENTITY") if not os.environ.get(name)]:
        raise BuildError(f"notarising also needs {', '.join(missing)}")
    return [word for option, name in _NOTARY_OPTIONS.items() for word in (option, os.environ[name])]


def _notarise(image: Path, notary: list[str]) -> None:
    # The tool exits with 0 even when Apple refuses the image.
    verdict = json.loads(
        run("xcrun", "notarytool", "submit", image, *notary, "--wait", "--output-format", "json")
    )
    if verdict["status"] != "Accepted":
        reasons = run("xcrun", "notarytool", "log", verdict["id"], *notary)
        raise BuildError(f"Apple did not notarise {image.name}:\n{reasons}")
    run("xcrun", "stapler", "staple", image)
