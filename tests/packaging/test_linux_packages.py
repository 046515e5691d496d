import os
import shutil
import sys
import tarfile

import linux_packages
import pytest
from product import MIME_TYPE, PROGRAM, SAVE_EXTENSION, VERSION, Places, run

from bldr_desktop.app import APP_ID
from bldr_desktop.storage.saves.save_file import SUFFIX

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are built on Linux")


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


@pytest.fixture(scope="module")
def share(tmp_path_factory):
    folder = tmp_path_factory.mktemp("share")
    linux_packages.write_desktop_files(folder)
    return folder


@pytest.fixture
def places(tmp_path):
    """With a small program in the place of the frozen app."""
    places = Places(tmp_path / "work", tmp_path / "dist")
    (places.bundle / "_internal").mkdir(parents=True)
    shutil.copy(shutil.which("true"), places.bundle / PROGRAM)
    (places.bundle / "_internal" / "libxcb-cursor.so.0").touch()
    return places


@needs("desktop-file-validate")
def test_the_menu_entry_is_valid_and_named_as_the_window_names_it(share):
    assert run("desktop-file-validate", share / "applications" / f"{APP_ID}.desktop") == ""


@needs("appstreamcli")
def test_the_appstream_data_is_valid(share):
    report = run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*.xml"))
    assert "W:" not in report


@needs("update-mime-database")
def test_saves_have_a_type_of_their_own(share):
    run("update-mime-database", share / "mime")
    assert f".{SAVE_EXTENSION}" == SUFFIX
    assert f"{MIME_TYPE}:*{SUFFIX}" in (share / "mime" / "globs2").read_text()


@needs("dpkg-shlibdeps")
def test_the_deb_asks_for_libraries_and_holds_nothing_outside_usr(places):
    deb = linux_packages.build_deb(places)
    assert run("dpkg-deb", "--field", deb, "Version").strip() == VERSION
    assert "libc6 (>=" in run("dpkg-deb", "--field", deb, "Depends")
    names = [line.split()[5] for line in run("dpkg-deb", "--contents", deb).splitlines()]
    assert f"./usr/bin/{PROGRAM}" in names
    assert [name for name in names if not name.startswith("./usr/") or "xcb" in name] == ["./"]


@needs("xz")
def test_the_archive_joins_the_menu_from_any_folder_and_leaves_it_without_the_saves(places, tmp_path):
    with tarfile.open(linux_packages.build_archive(places)) as archive:
        assert all(name.startswith(f"{PROGRAM}-{VERSION}") for name in archive.getnames())
        run("tar", "-xf", archive.name, "-C", tmp_path)
    folder = (tmp_path / f"{PROGRAM}-{VERSION}").rename(tmp_path / "遊び $5 & more")
    data = tmp_path / "data"
    save = data / PROGRAM / "saves" / "game.bldr"
    save.parent.mkdir(parents=True)
    save.touch()
    environment = os.environ | {"XDG_DATA_HOME": str(data)}

    run(folder / "add-to-menu.sh", env=environment)
    entry = data / "applications" / f"{PROGRAM}.desktop"
    assert f'Exec="{tmp_path}/遊び \\\\$5 & more/{PROGRAM}" %f' in entry.read_text(encoding="utf-8")

    run(folder / "add-to-menu.sh", "--remove", env=environment)
    assert not entry.exists() and not list(data.rglob("*.png"))
    assert save.exists()
