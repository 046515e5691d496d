"""Describes the .app, and puts it in a disk image that is signed and notarised if there are keys."""

import json
import os
import platform
import re
import shutil
import time
from importlib import metadata
from pathlib import Path
from typing import Any

from contents import languages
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

SAVE_ICON = "save-icon.icns"
_SAVE_TYPE = f"{APP_ID}.save"
_APPLE_LANGUAGES = {"zh_CN": "zh-Hans", "zh_TW": "zh-Hant"}
_NOTARY_OPTIONS = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}
_PAUSES = (5, 20)
_QT_NEEDS = (14, 4)
"""The libraries in PySide6 6.12 are built for this macOS, although its wheel is tagged 14.0."""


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
        "LSMinimumSystemVersion": _oldest_macos(),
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


def _oldest_macos() -> str:
    """The newest that one of the installed wheels asks for."""
    tags = "".join(metadata.distribution(name).read_text("WHEEL") or "" for name in ("shiboken6", "numpy"))
    asked = [(int(major), int(minor)) for major, minor in re.findall(r"macosx_(\d+)_(\d+)", tags)]
    return "{}.{}".format(*max([_QT_NEEDS, *asked]))


def build(places: Places) -> list[Path]:
    notary = _notary_options()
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
