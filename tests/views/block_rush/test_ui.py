import pytest
from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from bldr_desktop.bots.arena import play_out
from bldr_desktop.bots.block_rush import create
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.model.block_rush.card_names import NAMES
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.blocks import COLOURS
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.storage.players.results import count_result, read_results
from bldr_desktop.views.block_rush.art.blocks import PAINT
from bldr_desktop.views.block_rush.art.symbols import symbol
from bldr_desktop.views.game_ui import ui_of

PEOPLE = [Player("Ada"), Player("Bo"), Player("Bolt", "easy")]


@pytest.fixture
def services(app):
    return app.services


def form_for(players, remembered, qtbot, services):
    form = ui_of("block-rush").options_form(remembered, services)
    qtbot.addWidget(form)
    form.set_players(players)
    return form


def picture(paint):
    image = QImage(160, 100, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()))
    return image


def test_the_set_up_remembers_its_choices(qtbot, services):
    chosen = {
        "variant": "novice",
        "first": 1,
        "paces": ["slow", "relaxed", "normal"],
        "beginners": [True, False, True],
    }
    assert form_for(PEOPLE, chosen, qtbot, services).options() == chosen


@pytest.mark.parametrize(
    "remembered",
    [{}, {"variant": "expert", "first": 3}, {"variant": [], "first": "x", "paces": 7, "beginners": [{}]}],
)
def test_the_set_up_is_always_valid(remembered, qtbot, services):
    form = form_for(PEOPLE, remembered, qtbot, services)
    for players in (PEOPLE, PEOPLE[:1]):
        form.set_players(players)
        assert BLOCK_RUSH.setup(len(players), form.options())["first"] == 0


def family_game():
    """Ada builds like the easy bot, and Bo like the normal one."""
    return play_out(Match.new("block-rush", PEOPLE[:2], {}, 1), [create("easy"), create("normal")])


def test_the_handicap_is_offered_once_two_people_have_played_and_gives_the_slower_more_time(qtbot, services):
    assert not form_for(PEOPLE, {}, qtbot, services).handicap.check.isEnabled()
    count_result(services.folders, family_game())
    form = form_for(PEOPLE, {}, qtbot, services)
    assert "handicaps" not in form.options()
    form.handicap.check.click()
    slower, faster = read_results(services.folders)[0].tempos
    assert form.options()["handicaps"] == [pytest.approx(100 * slower / faster, abs=3), 100, 100]
    assert "Ada: Time ×" in form.handicap.detail.text()
    assert BLOCK_RUSH.rules_key(BLOCK_RUSH.setup(3, form.options()))
    assert form_for(PEOPLE, form.options(), qtbot, services).options() == form.options()
    form.set_players(PEOPLE[1:])
    assert (form.handicap.isHidden(), "handicaps" in form.options()) == (True, False)


def test_the_result_tells_the_scores_after_each_round(qtbot, services):
    game = family_game()
    chart = ui_of("block-rush").result_story(game, services)
    qtbot.addWidget(chart)
    after_rounds = {state.turns_taken: state.scores for state in game.states if state.turns_taken % 2 == 0}
    assert list(zip(*(line.values for line in chart.lines), strict=True)) == list(after_rounds.values())


def test_a_thumbnail_shows_the_scores_and_never_the_card(presentation):
    ui, view = ui_of("block-rush"), rush.view(rush.new_game(2, 1), None)
    views = (view, evolve(view, card=CARDS[0], poses=CARDS[0].solution()), evolve(view, scores=(3, 12)))
    plain, mid_turn, scored = (
        picture(lambda painter, rect, view=view: ui.paint_thumbnail(painter, rect, view, presentation))
        for view in views
    )
    assert plain == mid_turn != scored


def test_each_rank_has_its_own_result_picture(presentation):
    ui, view = ui_of("block-rush"), evolve(rush.view(rush.new_game(4, 1), None), scores=(0, 9, 10, 39))
    pictures = [
        picture(lambda painter, rect, seat=seat: ui.paint_result(painter, rect, view, seat, presentation))
        for seat in range(4)
    ]
    assert all(pictures.count(one) == 1 for one in pictures)


def test_every_card_has_a_name_to_translate():
    assert NAMES.keys() >= {card.name for card in CARDS}


def test_every_block_has_its_own_symbol_which_stands_out_from_its_paint():
    def light(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    symbols = [symbol(colour) for colour in COLOURS]
    assert all(symbols.count(one) == 1 for one in symbols)
    for colour in COLOURS:
        darker, lighter = sorted(map(light, PAINT[colour]))
        assert lighter / darker >= 4.5, colour
