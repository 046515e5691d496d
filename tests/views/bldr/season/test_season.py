"""A season from its first screen to its last, and what quitting, deleting and restoring do to it."""

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from bldr_desktop import bots
from bldr_desktop.career.challenge import SEASON
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.state import HeldPerk, Phase
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.career.season_news import season_standing
from bldr_desktop.rules.bldr.moves import Buy, Draw
from bldr_desktop.storage.backups import restore_backup, write_backup
from bldr_desktop.views.bldr.season.contracts import ContractScene
from bldr_desktop.views.bldr.season.ending import EndingScene
from bldr_desktop.views.bldr.season.kits import KitScene
from bldr_desktop.views.bldr.season.payout import PayoutScene
from bldr_desktop.views.screens.challenges.daily import enter_code
from bldr_desktop.views.screens.result.screen import ResultScreen
from tests.career.season.playing import LOST, after, new_season, on_to
from tests.views.bldr.season.seasons import WON, in_the_shop, show
from tests.views.driving import buttons, dialog, press, running_app, settle


def stored(app):
    return SeasonRun(app.services.profiles, app.services.autosave)


def sign(app):
    next(button for name, button in buttons(app.window.top).items() if name.startswith("Sign")).click()
    settle()
    return app.navigator.game_screen.session


def played_out(match, until=lambda match: match.is_over):
    """The player does their best, against a rival who only draws and ends its turn."""
    bot = bots.create("greedy")
    while not until(match):
        moves = match.game.legal_moves(match.state)
        idle = next(
            (move for move in moves if str(move).split()[0] in ("draw", "end", "discard", "allow")), moves[0]
        )
        match = match.after([idle if match.to_move else bot.choose(match.game.view(match.state, 0))])
    return match


def leave_at(app, match):
    """As if the app had been killed just after it saved this."""
    app.navigator.home()
    app.services.autosave.save(match)
    app.services.autosave.flush()


def resume(app):
    app.navigator.season()
    settle()
    return app.window.top


def test_a_first_season_starts_with_a_kit_and_its_game_is_unrated(app):
    screen = resume(app)
    press(screen, "Bricklayer")
    press(screen, "Start the season")
    assert isinstance(screen.scene, ContractScene)
    session = sign(app)
    assert {perk.id for perk in session.match.state.setup.perks[0]} >= set(
        stored(app).plan.kit("bricklayer").perks
    )
    assert season_standing(app.services.profiles).line == "Stage 1 of 9 · at the table"
    leave_at(app, played_out(session.match))
    assert app.services.profiles.record().finished() == {SEASON: 1}
    assert app.services.profiles.record().rating("bldr") is None


@pytest.mark.parametrize("locked", ["Tycoon", "Tier 2"])
def test_a_locked_kit_or_tier_cannot_be_started(app, locked):
    screen = resume(app)
    press(screen, locked)
    assert not screen.scene.start_button.isEnabled()


@pytest.mark.parametrize(("kit", "scene"), [("Bricklayer", ContractScene), ("Tycoon", KitScene)])
def test_enter_chooses_a_kit_and_then_starts_the_season_if_it_is_open(app, qtbot, kit, scene):
    screen = resume(app)
    tile = buttons(screen)[kit]
    qtbot.keyClick(tile, Qt.Key.Key_Return)
    assert (tile.isChecked(), type(screen.scene)) == (True, KitScene)
    qtbot.keyClick(tile, Qt.Key.Key_Return)
    settle()
    assert type(screen.scene) is scene


def test_quitting_in_the_shop_and_in_a_game_rerolls_nothing(qapp, scratch_home):
    with running_app(scratch_home) as app:
        screen = show(app, in_the_shop())
        screen.scene.reroll_button.click()
        shop = screen.run.season
    with running_app(scratch_home) as app:
        assert resume(app).run.season == shop
        press(app.window.top, "Next contract")
        game = played_out(sign(app).match, lambda match: match.standing.round == 2 and match.to_move == 0)
        leave_at(app, game)
    with running_app(scratch_home) as app:
        assert resume(app).session.match.state == game.state


def test_a_contract_whose_game_was_never_saved_deals_the_same_game(app):
    first = show(app, season := on_to(Phase.GAME, new_season())).session.match
    app.navigator.home()
    assert show(app, season).session.match.states[0] == first.states[0]


def test_a_game_that_ended_just_before_a_kill_counts_exactly_once(app):
    show(app, new_season())
    leave_at(app, played_out(sign(app).match))
    path = stored(app).game_path
    assert isinstance(resume(app).scene, PayoutScene)
    paid = stored(app).season
    app.navigator.open_save(path)
    assert isinstance(app.window.top, ResultScreen)
    assert (stored(app).season, paid.wins) == (paid, 1)


def test_resigning_the_last_hard_hat_away_ends_the_season(app, qtbot):
    show(app, on_to(Phase.CONTRACT, after(LOST, LOST)))
    sign(app).resign(0)
    qtbot.waitUntil(lambda: app.navigator.game_screen is None)
    assert isinstance(app.window.top.scene, EndingScene)
    assert "The season is over" in app.window.top.scene.spoken
    assert season_standing(app.services.profiles) is None


def test_the_ninth_win_ends_the_season_and_opens_the_next_tier(app):
    show(app, on_to(Phase.CONTRACT, after(*[WON] * 8)))
    leave_at(app, played_out(sign(app).match))
    screen = resume(app)
    assert "Season won!" in screen.scene.spoken
    press(screen, "New season")
    assert (screen.scene.tier, screen.scene.start_button.isEnabled()) == (2, True)


def test_a_deleted_game_can_only_be_put_back_or_counted_as_lost(app):
    show(app, new_season())
    sign(app)
    app.navigator.home()
    trash = app.services.autosave.store.trash
    assert trash.cost(stored(app).game_path).name == "CONTRACT"
    trash.put(stored(app).game_path)
    resume(app)
    press(dialog(), "Count it as lost")
    assert (stored(app).season.hats, stored(app).season.phase) == (2, Phase.PAYOUT)


def test_a_copy_of_the_game_settles_nothing(app):
    show(app, new_season())
    app.navigator.begin(played_out(sign(app).match).amended(id="c0ffee"))
    assert stored(app).season.phase is Phase.GAME


def test_going_back_to_an_earlier_save_of_the_game_is_assisted(app):
    show(app, new_season())
    early = sign(app).match
    leave_at(app, played_out(early, lambda match: match.standing.round == 3))
    assert not resume(app).session.record.assisted
    leave_at(app, early)
    assert resume(app).session.record.assisted


@pytest.mark.parametrize("is_assisted", [False, True])
@pytest.mark.parametrize(("kind", "may_undo"), [(Draw, False), (Buy, True)])
def test_only_a_move_that_showed_nothing_can_be_undone(app, kind, may_undo, is_assisted):
    show(app, new_season())
    game = played_out(sign(app).match)
    index = max(
        n for n, move in enumerate(game.moves[:-1]) if isinstance(move, kind) and game.states[n].turn == 0
    )
    leave_at(app, game.rewound(index).amended(assisted=is_assisted))
    session = resume(app).session
    session.play(game.moves[index], session.frame)
    assert session.can_undo is may_undo
    session.undo()
    assert len(session.match.moves) == index + (not may_undo)


def test_a_hint_marks_the_season_as_assisted(app):
    show(app, new_season())
    session = sign(app)
    session.mark_assisted()
    leave_at(app, played_out(session.match))
    assert resume(app).run.season.is_assisted


def test_a_new_season_asks_before_it_gives_up_the_old_one_and_its_game(app):
    show(app, new_season())
    sign(app)
    app.navigator.season(SeasonOrder(seed=5, tier=3))
    press(app.window.top, "Start the season")
    assert stored(app).season.phase is Phase.GAME
    press(dialog(), "Give it up and start anew")
    assert (stored(app).season, len(stored(app).seasons.finished)) == (new_season(5, tier=3), 1)
    app.services.autosave.flush()
    assert app.services.autosave.store.latest_unfinished() is None


def test_a_shared_code_gives_a_friend_the_same_season(app):
    screen = show(app, season := new_season(42, "tycoon", 2))
    screen._copy_code()
    app.services.profiles.edit(app.services.profiles.current, name="Ada")
    app.services.profiles.switch(app.services.profiles.add("Ben"))
    enter_code(app.window, app.services)
    dialog().field.setText(QGuiApplication.clipboard().text())
    press(dialog(), "Play")
    assert (app.window.top.run.season, app.window.top.run.profile.name) == (season, "Ben")


def test_restoring_a_backup_brings_a_season_and_its_game_once(qapp, tmp_path):
    with running_app(tmp_path / "old") as app:
        show(app, on_to(Phase.CONTRACT, after(WON)))
        leave_at(
            app,
            game := played_out(
                sign(app).match, lambda match: match.standing.round == 2 and not match.to_move
            ),
        )
        write_backup(app.services.autosave.store, tmp_path / "backup.zip")
        owner = app.services.profiles.current
    with running_app(tmp_path / "new") as app:
        restore_backup(app.services.autosave.store, tmp_path / "backup.zip")
        app.services.profiles.switch(owner)
        assert resume(app).session.match.state == game.state
        leave_at(app, played_out(app.window.top.session.match))
        further = resume(app).run.season
        restore_backup(app.services.autosave.store, tmp_path / "backup.zip")
        assert [record.season for record in stored(app).seasons.records] == [further]


def test_a_season_with_an_unknown_perk_is_refused_by_name_and_kept(app):
    screen = show(app, evolve(new_season(), perks=(HeldPerk("jetpack"),)))
    assert "jetpack" in dialog().accessibleDescription()
    assert isinstance(screen.scene, KitScene)
    assert list(app.services.profiles.record().documents(SEASON)) == ["shown"]
