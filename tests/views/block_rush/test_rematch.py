import pytest
from PySide6.QtWidgets import QProgressDialog

from bldr_desktop.match.match import Match
from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.rules.block_rush.setup import FRESH
from tests.views.driving import ADA, BOT

OLD_CARDS = [card.line() for card in CARDS[:40]]


@pytest.fixture
def fresh():
    return Match.new("block-rush", (ADA, BOT), {"cards": OLD_CARDS, "deck": FRESH}, 1).record


def dealt(app):
    return app.navigator.game_screen.session.match.record.setup


def test_a_fresh_deck_is_renewed_for_a_rematch_while_progress_shows(app, qtbot, fresh):
    app.navigator.rematch(fresh, same_deal=False)
    assert app.window.findChild(QProgressDialog).isVisible()
    qtbot.waitUntil(lambda: app.navigator.game_screen is not None)
    assert dealt(app)["deck"] == FRESH
    assert dealt(app)["cards"] != fresh.setup["cards"]


def test_cancelling_the_fresh_cards_begins_no_game(app, qtbot, fresh):
    app.navigator.rematch(fresh, same_deal=False)
    app.window.findChild(QProgressDialog).reject()
    qtbot.wait(20)
    assert app.navigator.game_screen is None


def test_the_same_deal_and_any_other_deck_keep_their_cards(app, fresh):
    classic = Match.new("block-rush", (ADA, BOT), {}, 1).record
    for record, same_deal in ((fresh, True), (classic, False)):
        app.navigator.rematch(record, same_deal)
        assert dealt(app) == record.setup
