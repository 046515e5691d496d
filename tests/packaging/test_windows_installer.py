import shutil
import sys

import icons
import pytest
import windows_installer
from product import NAME, PROGRAM, VERSION, Places
from PySide6.QtGui import QImageReader

needs_nsis = pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")


@pytest.fixture
def places(tmp_path, monkeypatch):
    """With small files in the place of the frozen app."""
    monkeypatch.delenv("WINDOWS_SIGNING_THUMBPRINT", raising=False)
    places = Places(tmp_path / "work", tmp_path / "a dist")
    for name in (f"{NAME}.exe", f"{PROGRAM}.exe", "_internal/bldr_desktop/icon.svg"):
        (places.bundle / name).parent.mkdir(parents=True, exist_ok=True)
        (places.bundle / name).write_text(name)
    places.icons.mkdir(parents=True)
    for name in icons.ICONS:
        (places.icons / f"{name}.ico").write_bytes(icons.ico(name))
    return places


@needs_nsis
def test_the_script_compiles_to_a_64_bit_installer_that_asks_for_no_administrator(places):
    (installer,) = windows_installer.build(places)
    content = installer.read_bytes()
    assert b"PE\0\0\x64\x86" in content[:1024]
    assert b'level="asInvoker"' in content
    assert f"{NAME} Setup".encode("utf-16-le") in content
    assert VERSION.encode("utf-16-le") in content


@needs_nsis
@pytest.mark.skipif(sys.platform == "win32", reason="the mock signtool is a shell script")
@pytest.mark.parametrize(
    "key", [{"THUMBPRINT": "ABC123"}, {"LIBRARY": "Signing Client/Dlib.dll", "METADATA": "signing.json"}]
)
def test_a_key_signs_both_programs_the_uninstaller_and_the_installer(key, places, tmp_path, monkeypatch):
    tool = tmp_path / "Windows Kits" / "signtool"
    tool.parent.mkdir()
    tool.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >>"{tmp_path}/signed"\n')
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", str(tool.parent), prepend=":")
    for name, value in key.items():
        monkeypatch.setenv(f"WINDOWS_SIGNING_{name}", value)
    (installer,) = windows_installer.build(places)
    words = (tmp_path / "signed").read_text().splitlines()
    assert {words.count(value) for value in key.values()} == {3}
    assert {str(installer), *map(str, places.bundle.glob("*.exe"))} <= set(words)


@pytest.mark.parametrize(("version", "numbers"), [("1.2.3", (1, 2, 3, 0)), ("2.0rc1", (2, 0, 0, 0))])
def test_a_version_becomes_four_numbers(version, numbers):
    assert windows_installer.numeric_version(version) == numbers


def test_the_icon_holds_every_size(places):
    reader = QImageReader(str(places.icons / "icon.ico"))
    widths = [reader.read().width() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert widths == list(icons.SIZES)
