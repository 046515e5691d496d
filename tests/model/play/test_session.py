import pytest

from bldr_desktop.model.play.replay import Replay
from bldr_desktop.model.play.session import Session
from bldr_desktop.rules.bldr.moves import parse_move
from tests.rules.bldr.positions import hand, match_from, seat, table
from tests.rules.random_play import random_play


@pytest.fixture
def sit(runner, preferences):
    """A session whose every frame is kept, and shown at once."""
    sessions = []

    def sit(state, *levels, open_hands=False, **more):
        session = Session(
            match_from(state, *levels).amended(open_hands=open_hands), runner, preferences, **more
        )
        session.frames = [session.frame]
        session.frame_ready.connect(session.frames.append)
        session.frame_ready.connect(session.frame_shown)
        session.frame_shown()
        sessions.append(session)
        return session

    yield sit
    for session in sessions:
        session.close()


def make(session, *moves):
    for move in moves:
        session.play(parse_move(move), session.frame)


def moves(session):
    return [str(move) for move in session.match.moves]


def test_a_hot_seat_game_opens_with_no_hand_shown(sit):
    session = sit(table("7", "8"), None, None)
    assert (session.frame.viewer, session.hand_over, session.can_act) == (None, 0, False)
    session.reveal()
    assert (session.frame.viewer, session.can_act) == (0, True)


def test_the_frame_that_ends_a_turn_already_hides_the_hand(sit):
    session = sit(table("7", "8"), None, None)
    session.reveal()
    make(session, "end", "draw")
    assert [frame.viewer for frame in session.frames] == [None, 0, None]
    assert (session.hand_over, moves(session)) == (1, ["end"])


def test_a_bot_robbing_one_of_two_humans_shows_neither_hand(sit, qtbot):
    session = sit(table("M10 POLICE", "", "ROBBER", turn=1), None, None, "greedy")
    session.reveal()
    make(session, "end")
    qtbot.waitUntil(lambda: session.can_act)
    assert (moves(session)[-1], session.hand_over) == ("rob 0", None)
    make(session, "block")
    qtbot.waitUntil(lambda: session.hand_over == 0)
    assert {frame.viewer for frame in session.frames[2:]} == {None}


def test_an_attacker_asks_for_the_hand_again_after_an_open_answer(sit):
    session = sit(table("ROBBER", "M10"), None, None)
    session.reveal()
    make(session, "rob 1")
    assert (session.frame.viewer, session.can_act) == (None, True)
    make(session, "allow")
    assert (session.frame.viewer, session.hand_over) == (None, 0)


@pytest.mark.parametrize(("held", "last"), [("M10", "end"), ("POLICE", "rob 0")])
def test_a_lone_human_is_asked_only_a_question_with_two_answers(sit, qtbot, held, last):
    session = sit(table(held, "ROBBER", turn=1), None, "greedy")
    qtbot.waitUntil(lambda: session.can_act)
    assert moves(session)[-1] == last


def test_a_purchase_is_undone_and_redone_for_free(sit):
    session = sit(table("M100"), None, None)
    session.reveal()
    make(session, "buy 3 M100")
    session.undo()
    assert (hand(session.match.state, 0), session.match.record.assisted) == ("M100", False)
    session.redo()
    assert (moves(session), session.can_redo) == (["buy 3 M100"], False)


def test_draw_look_undo_is_refused_at_a_hot_seat_table(sit):
    session = sit(table(phase="draw"), None, None)
    session.reveal()
    make(session, "draw")
    session.undo()
    assert (session.can_undo, moves(session)) == (False, ["draw"])


def test_a_lone_human_takes_back_anything_and_the_game_is_marked(sit, qtbot):
    session = sit(table("7"), None, "greedy")
    make(session, "end")
    qtbot.waitUntil(lambda: session.can_act)
    played = moves(session)
    assert session.undo_would_assist
    session.undo()
    assert (moves(session), session.match.record.assisted) == ([], True)
    session.redo()
    assert moves(session) == played


@pytest.mark.parametrize("interrupt", [Session.undo, Session.close])
def test_a_bots_late_reply_is_dropped(sit, qtbot, interrupt):
    session = sit(table("7"), None, "greedy")
    make(session, "end")
    interrupt(session)
    before = moves(session)
    qtbot.wait(30)
    assert moves(session) == before


def test_bots_wait_while_paused_and_while_a_save_is_being_written(sit, qtbot):
    saving = [True]
    session = sit(table(turn=1), None, "greedy", is_saving=lambda: saving[0])
    qtbot.wait(20)
    session.set_paused(True)
    saving[0] = False
    session.bots.carry_on()
    assert moves(session) == []
    session.set_paused(False)
    assert moves(session) == ["end"]


def test_skipping_ends_when_a_person_must_act(sit, qtbot, preferences):
    preferences.change(bot_pace="slow")
    session = sit(table("", "", "", turn=1, phase="draw"), None, "greedy", "greedy")
    session.hurry()
    qtbot.waitUntil(lambda: session.can_act)
    assert not session.hurrying


def test_a_bot_stands_in_and_gives_the_seat_back_without_showing_a_hand(sit, qtbot):
    session = sit(table("7", "8"), None, None)
    session.reveal()
    session.set_stand_in(0, "greedy")
    qtbot.waitUntil(lambda: session.hand_over == 1)
    assert {frame.viewer for frame in session.frames[2:]} == {None}
    session.set_stand_in(0, None)
    assert [player.was_away for player in session.players] == [True, False]
    session.reveal()
    make(session, "draw", "end")
    assert session.hand_over == 0


def test_the_end_is_told_once_and_cannot_be_undone(sit):
    session = sit(table(seat("M100", [1, 2, 4])), None, "greedy")
    told = []
    session.finished.connect(lambda: told.append(True))
    make(session, "buy 3 M100")
    session.frame_shown()
    assert (told, session.can_undo) == ([True], False)


def test_a_replay_of_a_game_in_progress_keeps_to_what_its_viewer_knew(qapp):
    replay = Replay(random_play("bldr", 2, {}, 1, 30), viewer=0)
    replay.seek(20)
    assert (replay.frame.view.seats[1].playing, replay.can_play_on) == ((), False)
    with pytest.raises(ValueError, match="in progress"):
        replay.look_as(1)


def test_a_finished_game_opens_all_hands_and_plays_on_as_a_new_assisted_game(qapp):
    played = random_play("bldr", 2, {}, 1, 5000)
    replay = Replay(played, viewer=0)
    replay.look_as(0, all_open=True)
    replay.seek(10)
    assert replay.frame.view.seats[1].playing == played.states[10].seats[1].playing
    fork = replay.play_on()
    assert (fork.state, fork.record.assisted) == (played.states[10], True)
    assert fork.record.id != played.record.id


def test_open_hands_show_every_persons_hand_with_no_hand_over_and_never_a_bots(sit):
    session = sit(table("7", "8", "9"), None, None, "greedy", open_hands=True)
    assert (session.frame.viewer, session.hand_over, session.can_act) == (0, None, True)
    make(session, "end")
    assert (session.frame.viewer, session.hand_over, session.can_act) == (1, None, True)
    for frame in session.frames:
        assert {seat: list(map(str, view.own.playing)) for seat, view in frame.open_views.items()} == {
            0: ["7"],
            1: ["8"],
        }
        assert not any(view.seats[2].playing for view in (frame.view, *frame.open_views.values()))


def test_hidden_hands_give_the_table_no_open_views(sit):
    session = sit(table("7", "8"), None, None)
    session.reveal()
    assert [frame.open_views for frame in session.frames] == [{}, {}]


def test_a_bot_gets_only_its_own_view_when_hands_are_open(sit, runner, monkeypatch):
    asked = []
    monkeypatch.setattr(runner, "ask", lambda call, arguments, *replies: asked.append(arguments[-1]))
    sit(table("7", "8", "9", turn=2), None, None, "greedy", open_hands=True)
    assert [len(seat.playing) for seat in asked[0].seats] == [0, 0, 1]


@pytest.mark.parametrize(("held", "last", "viewer"), [("M10", "allow", 0), ("POLICE", "rob 1", 1)])
def test_with_open_hands_only_a_person_with_a_policeman_is_asked(sit, qtbot, held, last, viewer):
    session = sit(table("ROBBER", held), None, None, open_hands=True)
    make(session, "rob 1")
    qtbot.waitUntil(lambda: session.can_act)
    assert (moves(session)[-1], session.frame.viewer) == (last, viewer)


def test_a_hint_among_several_people_marks_only_the_one_who_asked(sit):
    session = sit(table("7", "8", turn=1), None, None)
    session.reveal()
    session.mark_assisted()
    assert [session.record.is_assisted_for(seat) for seat in (0, 1)] == [False, True]
    assert session.can_act


@pytest.mark.parametrize(("held", "is_asked"), [("M10", False), ("M10 M20", True)])
def test_with_hidden_hands_nobody_is_asked_whose_hand_is_plainly_too_small(sit, qtbot, held, is_asked):
    session = sit(table("BALL", seat(held, [1])), None, None)
    session.reveal()
    make(session, "wreck 1 1")
    qtbot.waitUntil(lambda: session.can_act)
    assert (moves(session)[-1], session.frame.viewer) == (("wreck 1 1", None) if is_asked else ("allow", 0))
