"""Apple's tools are mocked here, so these show only which are called, and in what order."""

import json
import plistlib
import struct
import sys
from pathlib import Path

import icons
import macos_image
import pytest
from product import BuildError, Places
from PySide6.QtGui import QImageReader

KEYS = ("MACOS_SIGNING_IDENTITY", "APPLE_ID", "APPLE_TEAM_ID", "APPLE_APP_PASSWORD")


@pytest.fixture
def build(tmp_path, monkeypatch):
    if sys.platform == "win32":  # where only an administrator may make a symbolic link
        monkeypatch.setattr(Path, "symlink_to", lambda *_: None)

    def build(keys=(), status="Accepted"):
        steps = []

        def run(*command):
            steps.append(" ".join(word for word in command[:3] if isinstance(word, str)))
            return json.dumps({"id": "1", "status": status})

        monkeypatch.setattr(macos_image, "run", run)
        for key in KEYS:
            monkeypatch.setenv(key, "set" if key in keys else "")
        macos_image.build(Places(tmp_path / "work", tmp_path / "dist"))
        return steps

    return build


def test_without_keys_the_image_is_neither_signed_nor_sent_to_apple(build):
    assert build()[-1] == "hdiutil create -ov"


def test_with_keys_the_image_is_signed_then_notarised_then_stapled(build):
    assert build(KEYS)[-3:] == [
        "codesign --force --timestamp",
        "xcrun notarytool submit",
        "xcrun stapler staple",
    ]


def test_a_refusal_by_apple_fails_the_build(build):
    with pytest.raises(BuildError, match="did not notarise"):
        build(KEYS, status="Invalid")


def test_half_a_set_of_keys_names_what_is_missing(build):
    with pytest.raises(BuildError, match="also needs APPLE_APP_PASSWORD"):
        build(KEYS[:-1])


def test_the_app_opens_the_type_that_it_declares_for_saves():
    info = plistlib.loads(plistlib.dumps(macos_image.info_plist()))
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["bldr"]
    assert {"en", "pt-BR", "zh-Hans"} <= set(info["CFBundleLocalizations"])


def test_the_icon_goes_up_to_1024_pixels(tmp_path):
    (tmp_path / "icon.icns").write_bytes(icons.icns("icon"))
    reader = QImageReader(str(tmp_path / "icon.icns"))
    widths = {reader.read().width() for index in range(reader.imageCount()) if reader.jumpToImage(index)}
    assert widths == {32, 64, 128, 256, 512, 1024}


def binary(major, minor):
    """The header of a Mach-O library for Apple silicon, with one load command: the macOS that it needs."""
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
    return header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 26 << 16, 0)


def universal(*slices):
    table = (struct.pack(">5I", 0, 0, 64 + 56 * index, 56, 0) for index in range(len(slices)))
    return b"".join([struct.pack(">2I", 0xCAFEBABE, len(slices)), *table]).ljust(64, b"\0") + b"".join(slices)


@pytest.fixture
def frameworks(tmp_path):
    folder = Places(tmp_path / "work", tmp_path / "dist").app / "Contents" / "Frameworks"
    folder.mkdir(parents=True)
    (folder / "notes.txt").write_text("not a binary")
    return folder


def test_binaries_up_to_the_macos_that_the_app_asks_for_are_accepted(build, frameworks):
    major, minor = map(int, macos_image.info_plist()["LSMinimumSystemVersion"].split("."))
    (frameworks / "fits.so").write_bytes(universal(binary(11, 0), binary(major, minor)))
    assert build()[-1] == "hdiutil create -ov"
    (frameworks / "newer.so").write_bytes(binary(major, minor + 1))
    with pytest.raises(BuildError, match=rf"holds\nContents/Frameworks/newer.so: macOS {major}.{minor + 1}$"):
        build()


def test_each_processor_of_a_universal_binary_is_read(frameworks):
    (frameworks / "QtCore.abi3.so").write_bytes(universal(binary(11, 0), binary(99, 0)))
    with pytest.raises(BuildError, match=r"QtCore.abi3.so: macOS 99.0"):
        macos_image.check_oldest_macos(frameworks)
