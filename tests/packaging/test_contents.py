import re
import sys
import zipfile
from pathlib import Path

import contents
import notices
import pytest
from product import ROOT, VERSION, BuildError, run

from bldr_desktop import __version__


def shipped_in_checkout():
    files = [*(ROOT / "resources").rglob("[!.]*"), *(ROOT / "translations").rglob("*.qm")]
    return {f"bldr_desktop/data/{file.relative_to(ROOT).as_posix()}" for file in files if file.is_file()}


def test_the_wheel_holds_every_module_and_shipped_file(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    modules = {file.relative_to(ROOT).as_posix() for file in (ROOT / "bldr_desktop").rglob("*.py")}
    with zipfile.ZipFile(tmp_path / f"bldr_desktop-{VERSION}-py3-none-any.whl") as wheel:
        assert (shipped_in_checkout() | modules) - set(wheel.namelist()) == set()


def test_the_bundle_gets_every_shipped_file_and_the_notices_of_its_own_build(tmp_path):
    fresh = tmp_path / "numpy.txt"
    sources = {Path(name).as_posix(): source for name, source, _ in contents.shipped_files([fresh])}
    assert set(sources) == shipped_in_checkout()
    assert sources["bldr_desktop/data/resources/licences/numpy.txt"] == str(fresh)


def test_no_module_that_the_app_imports_is_left_out_of_the_bundle():
    code = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "bldr_desktop").rglob("*.py"))
    imported = set(re.findall(r"^ *(?:import|from) ([\w.]+)", code, re.MULTILINE))
    assert "sqlite3" in imported
    assert imported.isdisjoint(contents.UNUSED_MODULES)


def test_the_installers_have_the_version_of_the_app():
    assert __version__ == VERSION


def test_a_new_language_brings_qts_translation_with_it(tmp_path, monkeypatch):
    compiled = tmp_path / "translations" / "compiled"
    compiled.mkdir(parents=True)
    (compiled / "bldr_desktop_pl.qm").touch()
    monkeypatch.setattr(contents, "ROOT", tmp_path)
    offered = [(f"translations/{name}.qm", "", "DATA") for name in ("qtbase_pl", "qtbase_ru", "qt_help_pl")]
    assert contents.trimmed([], offered) == ([], offered[:1])


@pytest.mark.parametrize(
    ("plug_in", "is_wanted"),
    [
        ("platforms/libqxcb.so", True),
        ("platforms/libqwayland.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("imageformats/qsvg.dll", True),
        ("platformthemes/libqgtk3.so", False),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
    ],
)
def test_plug_ins_are_known_by_each_systems_name(plug_in, is_wanted):
    assert contents.is_wanted_plug_in(f"plugins/{plug_in}") == is_wanted


def test_linux_keeps_its_own_libraries_even_when_python_is_one_of_them(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    ours = [
        ("libpython3.11.so.1.0", "/usr/lib/libpython3.11.so.1.0", "BINARY"),
        ("libxcb-cursor.so.0", "/lib/libxcb-cursor.so.0", "BINARY"),
        ("_ctypes.so", "/usr/lib/python3.11/lib-dynload/_ctypes.so", "EXTENSION"),
    ]
    theirs = [("libfontconfig.so.1", "/usr/lib/libfontconfig.so.1", "BINARY")]
    assert contents.trimmed(ours + theirs, []) == (ours, [])


def test_a_library_with_no_notice_stops_the_build():
    notices.check_cover([("numpy.fft", "", "PYMODULE"), ("PySide6/QtCore.so", "", "EXTENSION")])
    with pytest.raises(BuildError, match="no licence notice for hypothesis"):
        notices.check_cover([("hypothesis.core", "", "PYMODULE")])


@pytest.mark.skipif(sys.platform != "linux", reason="the stored notices are those of the Linux wheels")
def test_the_stored_notices_are_current():
    # Which numpy, and which text of Python's licence, depends on the version of Python.
    for name, text in notices.texts().items():
        stored = (notices.STORED / f"{name}.txt").read_text(encoding="utf-8")
        assert name in ("numpy", "Python") or stored == text, "run packaging/notices.py"


def test_the_texts_that_qts_notice_points_to_are_shipped():
    for name in ("GNU LGPL 3", "GNU GPL 3", "Qt's third-party code", "ICU"):
        assert f'"{name}"' in notices.texts()["Qt and PySide6"]
        assert (notices.STORED / f"{name}.txt").is_file()
