import random

import pytest
from PySide6.QtCore import QVariantAnimation
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.targets import ToDiscard, ToSeat
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import Card, Deck
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.animation import looks
from bldr_desktop.views.platform.sounds import RISING_NOTES
from tests.rules.bldr.positions import cards, seat, table
from tests.views.bldr.driver import accessible_tree


@pytest.fixture
def watch(sit, preferences, qtbot):
    """A table with motion on, whose opening is over."""

    def watch(state, *levels, **settings):
        user = sit(state, *levels)
        user.wait_for_turn()
        if user.session.hand_over is not None:
            user.session.reveal()
        preferences.change(**{"reduced_motion": False, "bot_pace": "normal", **settings})
        return user

    return watch


@pytest.fixture
def pictures(monkeypatch):
    """The names of the pictures that shows have used."""
    used, picture = [], looks.picture
    monkeypatch.setattr(looks, "picture", lambda paint, name: used.append(name) or picture(paint, name))
    return used


def play(user, move):
    user.model.play(bldr.parse_move(move))


def clock(user):
    """The present show's, which stands still until the test moves it."""
    playback = user.table.sprites.findChildren(QVariantAnimation)[-1]
    playback.pause()
    return playback


def told(user):
    return "\n".join(node.text(QAccessible.Text.Name) for node in accessible_tree(user.table))


@pytest.mark.parametrize(
    ("hand", "move", "outcome"),
    [("7 7", "exchange 7 7", "$30 million"), ("M100", "buy 1 M100", "1 of 4 pieces")],
)
def test_nothing_tells_the_outcome_before_the_show_does(watch, hand, move, outcome):
    user, spoken = watch(table(hand, action_pile="M30")), []
    user.model.said.connect(spoken.append)
    play(user, move)
    playback = clock(user)
    playback.setCurrentTime(playback.script.reveal - 1)
    assert (outcome in told(user), spoken) == (False, [])
    playback.setCurrentTime(playback.script.reveal)
    assert outcome in told(user)
    assert spoken


@pytest.mark.parametrize("by_key", [False, True])
def test_input_during_a_show_ends_it_and_is_not_lost(watch, by_key):
    user = watch(table("7 7"))
    play(user, "exchange 7 7")
    assert not user.board.prompt.end.isEnabled()
    user.key("e") if by_key else user.click(user.board.prompt.end)
    assert user.moves == ["exchange 7 7", "end"]


@pytest.mark.parametrize("clicks", [1, 2, 3])
def test_a_click_on_a_show_presses_nothing_that_it_hid(watch, clicks):
    user = watch(table("ROBBER", "M10 POLICE"), None, None)
    play(user, "rob 1")
    user.table.stage.finish()
    answer = user.point(user.table.question.buttons[1])

    user = watch(table("ROBBER", "M10 POLICE"), None, None)
    user.filter_leftovers()
    play(user, "rob 1")
    clock(user).setCurrentTime(300)
    assert user.model.question is None
    user.click_quickly(answer, clicks)
    assert (user.table.sprites.is_playing, user.moves) == (False, ["rob 1"])
    assert user.model.question is not None


@pytest.mark.parametrize(
    ("card", "target", "move"),
    [
        ("ROBBER", ToSeat(1), "rob 1"),
        ("M10", ToDiscard(Deck.ACTION), "discard M10"),
        ("M20", ToDiscard(Deck.ACTION), "discard M20"),
    ],
)
def test_money_that_is_laid_out_stays_through_the_show_of_another_move(watch, card, target, move):
    user = watch(table("M0 M0 M10 M10 M20 M30 POLICE POLICE ROBBER", "M50"))
    card_handling.drop(user.model, user.model.arrangement.find(cards("M20 M30")), ToSeat(0, 1))
    card_handling.drop(user.model, [user.held(card)], target)
    assert (user.moves, user.model.is_showing) == ([move], True)
    assert len(user.model.arrangement.everything) == 8
    assert user.model.arrangement.payment.cards == cards("M30" if card == "M20" else "M20 M30")


def test_the_show_grows_with_the_exchange_and_its_notes_rise(watch):
    def script(hand):
        user = watch(table(hand))
        play(user, f"exchange {hand}")
        return clock(user).script

    pair, run, six = map(script, ("7 7", "3 4 5 6 7", "7 7 7 7 W W"))
    assert pair.wait < 1000 < 1700 < run.wait < 2300 < six.wait
    notes = [RISING_NOTES.index(sound) for _, sound in sorted(run.sounds) if sound in RISING_NOTES]
    assert notes == sorted(notes)
    assert len(notes) == 5 + 4


def test_perks_light_up_one_after_another(watch, pictures):
    user = watch(table({**seat("7 7 2 4 9"), "perks": ["twins", "lucky-seven"]}, {**seat(), "perks": []}))
    play(user, "exchange 7 7")
    times = [time for time, sound in clock(user).script.sounds if sound == "perk"]
    assert [name for name in pictures if name.startswith("perks/")] == ["perks/twins", "perks/lucky-seven"]
    assert times[1] - times[0] >= 200


def test_a_hand_over_acts_out_the_turn_in_public_before_it_asks_anyone_to_look_away(watch, pictures):
    user = watch(table("7 7 K M100", "4", action_pile="M30"), None, None)
    play(user, "exchange 7 7")
    play(user, "buy 1 M100")
    pictures.clear()
    play(user, "end")
    playback = clock(user)
    assert {name for name in pictures if name.startswith("cards/") and "back" not in name} == {
        "cards/7",
        "cards/M100",
    }
    assert "effects/hook" in pictures
    playback.setCurrentTime(playback.script.wait - 1)
    assert (user.model.question, user.table.cards.buttons) == (None, {})
    playback.setCurrentTime(playback.script.wait)
    user.qtbot.waitUntil(lambda: user.model.question is not None)
    assert user.model.question.title == "Over to Bob"


@pytest.fixture
def steady_lettering(monkeypatch):
    """The same words get the same bitmap. Qt's spacing of one line varies by a 64th of a pixel over time."""
    drawn, lettering = {}, looks.lettering

    def reuse(paint, *words, **options):
        look = drawn.setdefault((*words, *options.values()), lettering(paint, *words, **options))
        return looks.DrawnOnce(lambda painter, rect: painter.drawPixmap(0, 0, look.prepare(rect.size(), 1)))

    monkeypatch.setattr(looks, "lettering", reuse)


def test_no_frame_of_a_hand_over_depends_on_a_hidden_card(watch, steady_lettering):
    def frames(hand, reward):
        user = watch(table(f"7 7 {hand}", "4", action_pile=reward), None, None)
        play(user, "exchange 7 7")
        play(user, "end")
        playback, taken = clock(user), []
        QApplication.focusWidget().clearFocus()  # the second window opens with the focus elsewhere
        for time in range(0, playback.script.wait, 150):
            playback.setCurrentTime(time)
            taken.append((user.table.grab().toImage(), told(user)))
        return taken

    assert frames("2 M10", "M100") == frames("K BALL", "ROBBER")


def test_a_turn_that_was_taken_back_is_not_acted_out_at_the_hand_over(watch):
    user = watch(table("M100", "4"), None, None)
    play(user, "buy 1 M100")
    user.session.undo()
    play(user, "end")
    assert not user.table.sprites.is_playing


def test_reduced_motion_gets_the_news_at_once_and_as_a_still_picture(watch):
    user = watch(table("7 7", action_pile="M30"), reduced_motion=True)
    play(user, "exchange 7 7")
    assert user.model.view.own.action == cards("M30")
    assert user.held(Card.M30) in user.table.cards.buttons
    script = clock(user).script
    assert script.sprites
    assert all(len({key.pose for key in sprite.keys}) == 1 for sprite in script.sprites)
    assert script.wait == 0


def test_nothing_runs_once_a_show_is_over(watch, qtbot):
    user = watch(table("7 7"), animation_speed=3.0)
    play(user, "exchange 7 7")
    running = QVariantAnimation.State.Running
    qtbot.waitUntil(
        lambda: all(each.state() != running for each in user.table.findChildren(QVariantAnimation))
    )
    assert user.table.sprites.isHidden()


def test_a_click_on_the_open_log_reaches_it_during_a_show(watch):
    user = watch(table("7 7"))
    user.key("l")
    play(user, "exchange 7 7")
    playback = clock(user)
    playback.setCurrentTime(300)
    assert user.table.browser.overlay.geometry().contains(playback.cover.center())
    assert not user.table.sprites.hides(playback.cover.center())


@pytest.mark.parametrize("seed", range(2))
def test_any_move_under_any_perks_can_be_shown_and_leaves_the_right_cards(watch, seed):
    chance = random.Random(seed)
    perks = [chance.sample(sorted(PERKS), 10) for _ in range(2)]
    user = watch(bldr.new_game(2, seed=seed, perks=perks), None, None)
    for _ in range(45):
        user.session.reveal()
        if not (moves := bldr.legal_moves(user.session.match.state)):
            break
        if user.session.can_act:
            user.model.play(chance.choice(moves))
        else:
            user.session.bots.moved.emit(moves[0], user.session.match.prompt)
        if user.table.sprites.is_awaited:
            playback = clock(user)
            playback.setCurrentTime(chance.randrange(playback.duration()))
            user.table.sprites.grab()
            playback.setCurrentTime(playback.duration())
        own = user.session.frame.view.own
        assert sorted(held.card for held in user.table.cards.buttons) == sorted(own.playing + own.action)
