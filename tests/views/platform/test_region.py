"""Formats follow the system's region, and words the app's language."""

import re
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCalendarWidget

import bldr_desktop
from bldr_desktop.model.words.formats import listed, long_day, short_day
from tests.views.driving import settle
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


def test_no_words_are_taken_from_the_region():
    wordy = re.compile(r"(QLocale|\.locale)\(\)\.(createSeparatedList|\w*(onth|ay)Name|.*LongFormat)")
    sources = Path(bldr_desktop.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if wordy.search(path.read_text(encoding="utf-8"))] == []
