"""The season's scenes shrink their text to fit, so a long translation shows as text that is too small."""

import pytest
from PySide6.QtWidgets import QPushButton

from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season import canvas
from bldr_desktop.views.bldr.season.perk_card import paint_perk_card
from bldr_desktop.views.bldr.season.scene import Scene
from bldr_desktop.views.platform import languages
from bldr_desktop.views.style.theme import SMALLEST_WINDOW
from tests.career.season.playing import PLAN
from tests.views.bldr.season.seasons import season_openers
from tests.views.driving import settle

SMALLEST_READABLE = 10


@pytest.mark.parametrize("language", languages.available())
def test_all_text_is_readable_and_every_button_holds_its_words(app, monkeypatch, language):
    sizes, fitting_size = {}, canvas.fitting_size

    def noting(text, *room):
        sizes[text] = fitting_size(text, *room)
        return sizes[text]

    monkeypatch.setattr(canvas, "fitting_size", noting)
    app.services.presentation.preferences.change(language=language)
    app.window.resize(*SMALLEST_WINDOW)
    cut_off = []
    for name, open_it in season_openers(app).items():
        if name != "season table":
            open_it()
            settle()
            scene = app.window.top.findChild(Scene)
            scene.grab()
            shown = (
                button for button in scene.findChildren(QPushButton) if button.isVisible() and button.text()
            )
            cut_off += [button.text() for button in shown if button.sizeHint().width() > button.width()]
    for perk in PERKS.values():
        scene.draw(
            (0, 0, 192, 302), lambda on, perk=perk: paint_perk_card(on, perk, PLAN, (0, 0, 192, 302))
        ).grab()
    assert len(sizes) > 2 * len(PERKS)
    assert (cut_off, {text: size for text, size in sizes.items() if size < SMALLEST_READABLE}) == ([], {})
