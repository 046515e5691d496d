"""Formats follow the system's region, and words the app's language."""

import re
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCalendarWidget

import bldr_desktop
from bldr_desktop.model.words.formats import listed, long_day, short_day
from bldr_desktop.views.block_rush.decks import paper
from tests.views.driving import dialog, settle
from tests.views.screen_tour import screen_openers

DAY = date(2026, 12, 1)
MONDAY, SUNDAY = Qt.DayOfWeek.Monday, Qt.DayOfWeek.Sunday


@pytest.fixture
def system(qapp, monkeypatch, request):
    real = QLocale.system()
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(request.param))
    yield
    QLocale.setDefault(real)


@pytest.mark.parametrize(
    ("system", "language", "short", "number", "first_day", "long", "names"),
    [
        ("nl_NL", "en", "01-12-2026", "1.234,5", MONDAY, "Tuesday, 1 December 2026", "A and B"),
        ("en_US", "de", "12/1/26", "1,234.5", SUNDAY, "Dienstag, 1. Dezember 2026", "A und B"),
        ("en_GB", "en", "01/12/2026", "1,234.5", MONDAY, "Tuesday, 1 December 2026", "A and B"),
        ("C", "de", "01.12.26", "1.234,5", MONDAY, "Dienstag, 1. Dezember 2026", "A und B"),
    ],
    indirect=["system"],
)
def test_a_region_keeps_its_formats_in_any_language(
    system, app, language, short, number, first_day, long, names
):
    app.services.presentation.preferences.change(language=language)
    settle()
    assert (short_day(DAY), QLocale().toString(1234.5)) == (short, number)
    assert (long_day(DAY), listed("AB")) == (long, names)
    screen_openers(app)["bldr daily"]()
    calendar = app.window.top.findChild(QCalendarWidget)
    assert calendar.firstDayOfWeek() == first_day
    assert calendar.locale().language() == QLocale(language).language()


@pytest.mark.parametrize(
    ("platform", "system", "variables", "offered"),
    [
        ("linux", "en_US", {"LANG": "en_US.UTF-8"}, "US Letter"),
        ("linux", "en_US", {"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "A4"),
        ("linux", "es_MX", {"LC_ALL": "es_MX.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "US Letter"),
        ("linux", "C", {}, "A4"),
        ("win32", "es_MX", {}, "US Letter"),
        ("darwin", "es_ES", {"LANG": "en_US.UTF-8"}, "A4"),
    ],
    indirect=["system"],
)
def test_the_regions_paper_is_offered_first(system, app, monkeypatch, platform, variables, offered):
    monkeypatch.setattr(paper, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(paper, "os", SimpleNamespace(environ=variables))
    paper.ask_for_paper(app.window, app.services.presentation, print)
    assert dialog().focusWidget().text() == offered


def test_no_words_are_taken_from_the_region():
    wordy = re.compile(r"(QLocale|\.locale)\(\)\.(createSeparatedList|\w*(onth|ay)Name|.*LongFormat)")
    sources = Path(bldr_desktop.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if wordy.search(path.read_text(encoding="utf-8"))] == []
