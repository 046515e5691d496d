import pytest

from bldr_desktop.career.challenge import read_challenge
from bldr_desktop.model.career.challenge_start import new_match
from bldr_desktop.rules.bldr import parse_move
from bldr_desktop.storage.challenges import shipped_challenge
from bldr_desktop.views.bldr.puzzles.launch import current_record
from bldr_desktop.views.bldr.puzzles.page import PuzzlesPage
from bldr_desktop.views.bldr.puzzles.screen import PuzzleScreen
from bldr_desktop.views.style.theme import SMALLEST_WINDOW
from tests.bots.bldr.tables import seat
from tests.storage.games import counted
from tests.views.driving import buttons, press, settle, sit_down, texts

PILE = ["M0", "M0", "M10", "M10", "M10", "M10"]


def open_page(app):
    app.window.resize(*SMALLEST_WINDOW)
    app.navigator.visit(PuzzlesPage(app.services))
    settle()
    return app.window.top


def play(app, qtbot, *moves):
    screen = app.window.top
    for move in moves:
        if move not in ("block", "allow"):
            qtbot.waitUntil(lambda: screen.session.can_act)
            screen.table.model.play(parse_move(move))
    return screen


def verdict(qtbot, screen):
    qtbot.waitUntil(lambda: screen.frame.verdict is not None)
    settle()
    return texts(screen.frame.verdict)


def puzzle_in_play(app):
    return shipped_challenge(app.window.top.session.record.challenge["id"])


def sit_at(app, *seats):
    position = {"seats": list(seats), "action_pile": PILE}
    written = {"id": "own", "game": "bldr", "kind": "puzzle", "rivals": ["puddle"], "position": position}
    return sit_down(
        app, new_match(read_challenge(written | {"goals": ["rounds <= 1"]}), app.services.profiles.player)
    )


@pytest.fixture
def guarded(app):
    return sit_at(
        app, seat(action="ROBBER BALL", built=[1, 2, 4]), seat(action="POLICE POLICE M100", built=[1, 2])
    )


def test_a_solved_puzzle_raises_the_rating_leaves_no_save_and_leads_to_another(app, qtbot):
    page = open_page(app)
    before = page.record.rating
    press(page, "Next puzzle")
    first, screen = puzzle_in_play(app), app.window.top
    assert [str(card) for card in screen.pile.cards] == first.position["action_pile"]
    assert app.window.size().toTuple() == SMALLEST_WINDOW
    assert verdict(qtbot, play(app, qtbot, *first.solution))[0] == "Solved!"
    record = current_record(app.services)
    assert (record.solved, record.rating > before) == ({first.id}, True)
    assert app.services.autosave.store.entries() == []
    press(screen.frame.verdict, "Next puzzle")
    assert puzzle_in_play(app) != first


def test_the_rival_shows_its_cards_and_blocks_and_the_wrong_try_ends_with_why(app, qtbot, guarded):
    assert [str(card) for card in guarded.frame.view.seats[1].action] == ["M100", "POLICE", "POLICE"]
    told = verdict(qtbot, play(app, qtbot, "rob 1"))
    assert [str(move) for move in guarded.match.moves] == ["rob 1", "block"]
    assert (
        told[1] == "Puddle called the police. Now you can get $0 million at most, and you need $100 million."
    )
    assert list(buttons(app.window.top.frame.verdict)) == ["Retry", "Show the answer", "Next puzzle"]
    press(app.window.top.frame.verdict, "Retry")
    assert verdict(qtbot, play(app, qtbot, "wreck 1 1", "rob 1", "buy 3 M100"))[0] == "Solved!"
    assert [bool(result.standing.winners) for result in counted(app.services.autosave.store)] == [
        False,
        True,
    ]


def test_asking_for_the_answer_gives_the_try_up_and_shows_each_step(app, qtbot, guarded):
    screen = app.window.top
    press(screen, "Show the answer")
    assert app.window.top.table.model.guidance.prompt.startswith("Step 1 of 3: Wreck")
    assert app.window.top.replay.match.winners == (0,)
    press(app.window.top, "Back")
    assert verdict(qtbot, screen)[0] == "Not this time"
    assert screen.frame.verdict.buttons[0].hasFocus()


def test_a_try_left_half_way_is_taken_up_again(app, qtbot):
    page = open_page(app)
    page.idea_buttons["split"].click()
    settle()
    puzzle = puzzle_in_play(app)
    press(play(app, qtbot, puzzle.solution[0]), "Back")
    app.window.top.idea_buttons["split"].click()
    settle()
    assert len(app.window.top.session.match.moves) == len(app.services.autosave.store.entries()) == 1
    screen = play(app, qtbot, *puzzle.solution[1:])
    verdict(qtbot, screen)
    press(screen.frame.verdict, "Next puzzle")
    assert puzzle_in_play(app).details["idea"] == "split"


def test_a_hand_too_large_to_search_is_played_as_a_plain_challenge(app):
    sit_at(app, seat("2 3 4 5 6 7 8 9 10 J Q K A " * 3), seat())
    assert not isinstance(app.window.top, PuzzleScreen)
