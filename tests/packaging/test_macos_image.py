"""Apple's tools are mocked here, so these show only which are called, and in what order."""

import json
import plistlib
import sys

import icons
import macos_image
import pytest
from product import BuildError, Places
from PySide6.QtGui import QImageReader

KEYS = ("MACOS_SIGNING_IDENTITY", "APPLE_ID", "APPLE_TEAM_ID", "APPLE_APP_PASSWORD")


@pytest.fixture
def build(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the image holds a symbolic link")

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


def test_the_app_asks_for_the_macos_that_qt_needs():
    assert tuple(map(int, macos_image.info_plist()["LSMinimumSystemVersion"].split("."))) >= (14, 4)
