import re
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

from bldr_desktop import views
from bldr_desktop.views.style.theme import THEMES

LITERAL_COLOUR = re.compile(
    r"#(?:[0-9a-fA-F]{6,8}|[0-9a-fA-F]{3})\b|"
    r"""QColor(?:\.from\w+)?\(["'\d]|rgba?\(\d|GlobalColor\.(?!transparent)"""
)


def luminance(colour):
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_a_contrast_of_four_and_a_half(theme):
    inks = (theme.text, theme.muted, theme.link, theme.good, theme.pending, theme.bad)
    pairs = [
        *((ink, ground) for ink in inks for ground in (theme.window, theme.panel, theme.field)),
        *((ink, theme.panel) for ink in theme.profiles),
        (theme.text, theme.button),
        (theme.on_accent, theme.accent),
        (theme.on_highlight, theme.highlight),
        (theme.on_table, theme.table),
        (theme.on_table, theme.table_edge),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_theme_follows_the_setting(presentation, qtbot):
    with qtbot.waitSignal(presentation.theme_changed):
        presentation.preferences.change(theme="contrast")
    assert presentation.theme is THEMES["contrast"]


def test_only_the_colour_modules_spell_out_a_colour():
    root = Path(views.__file__).parent
    allowed = {root / "style" / name for name in ("theme.py", "block_rush.py")}
    found = [
        f"{path.relative_to(root)}: {line.strip()}"
        for path in sorted(set(root.rglob("*.py")) - allowed)
        for line in path.read_text(encoding="utf-8").splitlines()
        if LITERAL_COLOUR.search(line)
    ]
    assert found == []
