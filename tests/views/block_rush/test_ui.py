import pytest
from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from bldr_desktop.bots.arena import play_out
from bldr_desktop.bots.block_rush import create
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Help, Player
from bldr_desktop.model.block_rush.card_list import CARDS
from bldr_desktop.model.block_rush.card_names import NAMES
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.blocks import COLOURS
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.views.block_rush.art.blocks import PAINT
from bldr_desktop.views.block_rush.art.symbols import symbol
from bldr_desktop.views.game_ui import ui_of

PEOPLE = [Player("Ada"), Player("Bo"), Player("Bolt", "easy")]


@pytest.fixture
def services(app):
    return app.services


def form_for(players, remembered, qtbot, services):
    form = ui_of("block-rush").options_form(remembered, services, together=False)
    qtbot.addWidget(form)
    form.set_players(players)
    return form


def picture(paint):
    image = QImage(160, 100, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()))
    return image


def test_the_choices_of_an_earlier_release_follow_their_people_to_other_seats(qtbot, services):
    old = {"variant": "novice", "first": 1, "paces": ["slow"] * 3, "beginners": [True, False, False]}
    choices = form_for(PEOPLE, old, qtbot, services).choices()
    options = form_for(PEOPLE[::-1][1:], choices, qtbot, services).options()
    assert (options["variant"], options["first"], options["beginners"]) == ("novice", 0, [True, True])


def test_the_youngest_is_a_beginner_unless_unticked(qtbot, services):
    form = form_for(PEOPLE, {"variant": "novice"}, qtbot, services)
    assert form.options()["beginners"] == [True, False, False]
    form.youngest.buttons[1].click()
    assert (form.options()["first"], form.options()["beginners"]) == (1, [False, True, False])
    form.beginners.buttons[1].click()
    assert form.options()["beginners"] == [False, False, False]


def test_the_person_with_the_most_help_is_taken_for_the_youngest_and_gets_more_time(qtbot, services):
    people = [evolve(PEOPLE[0], help=Help.SOME), evolve(PEOPLE[1], help=Help.LOT), PEOPLE[2]]
    setup = form_for(people, {}, qtbot, services).new_match("block-rush", people).record.setup
    assert (setup["first"], setup["paces"]) == (1, ["relaxed", "slow", "normal"])


def test_a_team_needs_two_people_and_a_rival_and_rules_out_the_expert_variant(qtbot, services):
    form = form_for(PEOPLE, {"as_team": True, "variant": "expert", "rounds": 2}, qtbot, services)
    assert [form.options()[key] for key in ("team", "variant", "rounds")] == [[0, 1], "standard", 2]
    form.set_players(PEOPLE[:2])
    assert [form.options()[key] for key in ("team", "variant")] == [[], "expert"]


@pytest.mark.parametrize(
    "remembered",
    [
        {},
        {"variant": "expert", "first": 3},
        {"variant": [], "first": "x", "paces": 7, "beginners": [{}]},
        {"rounds": [], "as_team": {}, "youngest": [], "is_beginner": 3},
    ],
)
def test_the_set_up_is_always_valid(remembered, qtbot, services):
    form = form_for(PEOPLE, remembered, qtbot, services)
    for players in (PEOPLE, PEOPLE[:1]):
        form.set_players(players)
        assert BLOCK_RUSH.setup(len(players), form.options())["first"] == 0


def family_game():
    """Ada builds like the easy bot, and Bo like the normal one."""
    return play_out(Match.new("block-rush", PEOPLE[:2], {}, 1), [create("easy"), create("normal")])


def test_the_result_tells_the_scores_after_each_round(qtbot, services):
    game = family_game()
    chart = ui_of("block-rush").result_story(game, services)
    qtbot.addWidget(chart)
    after_rounds = {state.turns_taken: state.scores for state in game.states if state.turns_taken % 2 == 0}
    assert list(zip(*(line.values for line in chart.lines), strict=True)) == list(after_rounds.values())


def test_a_team_games_result_follows_the_two_sides(qtbot, services):
    game = Match.new("block-rush", PEOPLE, {"team": [0, 1], "rounds": 1}, 1)
    game = play_out(game, [create("normal", seat) for seat in range(3)])
    chart = ui_of("block-rush").result_story(game, services)
    qtbot.addWidget(chart)
    ada, bo, bolt = game.state.scores
    assert [(line.name, line.values[-1]) for line in chart.lines] == [("Ada + Bo", ada + bo), ("Bolt", bolt)]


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
