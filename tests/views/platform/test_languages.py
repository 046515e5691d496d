import subprocess
from pathlib import Path

import PySide6
import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from bldr_desktop.model.play.seating import seated
from bldr_desktop.views.platform import languages
from bldr_desktop.views.widgets.controls import NameLabel
from tests.views.driving import about_to_draw, buttons, dialog, settle, sit_down

SHIPPED = ["en", "de", "es", "fr", "ja", "pt_BR", "zh_CN"]
DUTCH = {"Menus": ("Rules", "Regels"), "RuleBook": ("Your turn", "Jouw beurt")}


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """A folder of translations that holds a little Dutch and nothing else."""
    contexts = "".join(
        f"<context><name>{context}</name><message><source>{source}</source>"
        f"<translation>{translation}</translation></message></context>"
        for context, (source, translation) in DUTCH.items()
    )
    source = tmp_path / "bldr_desktop_nl.ts"
    source.write_text(f'<TS version="2.1" language="nl">{contexts}</TS>')
    lrelease = next(Path(PySide6.__file__).parent.glob("lrelease*"))
    subprocess.run([lrelease, "-silent", source], check=True)
    monkeypatch.setattr(languages, "shipped_path", lambda *parts: tmp_path / parts[-1])


@pytest.mark.parametrize(
    ("system", "code"),
    [
        (["de-AT"], "de"),
        (["pt-PT"], "pt_BR"),
        (["zh-Hans-SG"], "zh_CN"),
        (["zh-Hant-TW", "ja-JP"], "ja"),
        (["fi-FI", "fr-CA", "en-US"], "fr"),
        (["en-GB", "de-DE"], "en"),
        (["C"], "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_we_have_is_taken(system, code):
    assert languages.best_match(system, SHIPPED) == code


def test_each_language_goes_by_its_own_name():
    names = ["English", "Deutsch", "Español", "Français", "日本語", "Português (Brasil)", "简体中文"]
    assert list(map(languages.own_name, SHIPPED)) == names


def test_a_language_that_is_not_shipped_falls_back(compiled, app):
    app.services.presentation.preferences.change(language="../xx")
    assert app.services.languages.code in ("en", "nl")


@pytest.mark.parametrize(("typed", "code"), [(" DE ", "de"), ("pt-br", "pt_BR")])
def test_a_language_that_was_typed_in_another_way_is_found(app, typed, code):
    app.services.presentation.preferences.change(language=typed)
    assert app.services.languages.code == code


def test_a_translation_outlives_its_file(compiled):
    file = languages.translation_file("nl")
    translation = languages.Translation(file)
    file.write_bytes(b"")
    assert translation.translate("Menus", "Rules") == "Regels"
    assert languages.Translation(file).isEmpty()


def test_a_new_file_is_a_new_language_and_the_game_goes_on_in_it(compiled, app):
    session = sit_down(app, about_to_draw())
    app.navigator.settings()
    dialog().controls["language"].setCurrentText("Nederlands")
    settle()
    assert dialog().controls["language"].currentText() == "Nederlands"
    assert session.paused
    dialog().accept()
    settle()
    assert "Regels" in buttons(app.window)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annuleren"
    assert app.navigator.game_screen.session is session
    assert session.can_act
    assert not session.paused
    app.navigator.rules()
    assert "Jouw beurt" in app.window.top.book.toPlainText()


def test_chinese_gets_its_own_font_until_the_language_changes_again(app, monkeypatch):
    before, preferences = QApplication.font(), app.services.presentation.preferences
    stand_in = next(filter(QFontDatabase.hasFamily, reversed(QFontDatabase.families())))
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en"))
    monkeypatch.setitem(languages._HAN_FONTS, "zh_CN", ("Not installed", stand_in))
    preferences.change(language="zh_CN")
    assert app.window.menuBar().font().families() == [stand_in]
    preferences.change(language="de")
    assert QApplication.font().families() == before.families()


@pytest.mark.parametrize("code", SHIPPED)
def test_the_seats_dialog_shows_whole_names(app, code):
    app.services.presentation.preferences.change(language=code)
    sit_down(app, about_to_draw(seated([None, None])))
    app.navigator.seats()
    settle()
    names = dialog().findChildren(NameLabel)
    assert [name.width() >= name.sizeHint().width() for name in names] == [True, True]


def test_the_quick_buttons_give_up_their_words_before_a_menu_is_pushed_out(app):
    app.services.presentation.preferences.change(language="de")
    sit_down(app, about_to_draw())
    bar, corner = app.window.menuBar(), app.menus.quick_bar
    wordy = corner.width()
    bar.setStyleSheet("* { font-size: 40px; }")
    app.window.resize(1024, 600)
    settle()
    assert 0 < bar.actionGeometry(bar.actions()[-1]).right() < corner.x()
    bar.setStyleSheet("")
    app.window.resize(1280, 600)
    settle()
    assert corner.width() == wordy
