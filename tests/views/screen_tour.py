"""A way to each screen and dialog, for the tests that must cover them all."""

from datetime import date
from functools import partial

from bldr_desktop.bots.bldr.review_call import report
from bldr_desktop.match.record import Help, Player, now
from bldr_desktop.registry import GAMES, MAIN_GAME
from bldr_desktop.views.bldr.puzzles.launch import play_next
from bldr_desktop.views.bldr.puzzles.screen import PuzzleScreen
from bldr_desktop.views.bldr.review.retry_screen import RetryScreen
from bldr_desktop.views.block_rush.decks.studio import StudioScreen
from bldr_desktop.views.dialogs.about import LicencesDialog
from bldr_desktop.views.dialogs.backups import tell_of_recovery
from bldr_desktop.views.dialogs.claim import offer_claim
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.challenges.city import CityScreen
from bldr_desktop.views.screens.challenges.daily import DailyPage, enter_code
from bldr_desktop.views.screens.challenges.lot_button import LotButton
from bldr_desktop.views.screens.ladder.screen import LadderPage
from bldr_desktop.views.screens.profiles.dialog import ProfileDialog
from bldr_desktop.views.screens.profiles.screen import ProfilesScreen
from bldr_desktop.views.screens.start.more import MorePage
from tests.views.bldr.crowded_tables import table_openers
from tests.views.bldr.season.seasons import season_openers
from tests.views.driving import ADA, BEN, BOT, finished, played_until, won_daily, won_job


def screen_openers(app):
    go, services, window = app.navigator, app.services, app.window

    def visit(make, *arguments):
        return lambda: go.visit(make(services, *arguments))

    def in_turn(*steps):
        return lambda: [step() for step in steps]

    def open_a_job():
        next(lot for lot in window.top.findChildren(LotButton) if lot.isEnabled()).click()

    def sit_down(game):
        go.begin(played_until(lambda match: len(match.moves) > 5 and match.to_move == 0, game=game))

    def fail_a_puzzle():
        play_next(services, None)
        if isinstance(window.top, PuzzleScreen):  # an editor with unsaved work may have stayed
            window.top.session.give_up()

    def try_again():
        game = finished()
        found = report(game.states[0], game.moves, [None, None])
        go.visit(RetryScreen(game, found.seats[0].slips, services))

    def gather(game=None, choices=None):
        for name in ("Mia", "Ben", "Großmutter Hildegard", "<b>Papa & Co"):
            if not services.profiles.roster.named(name):
                services.profiles.set_help(services.profiles.add(name), Help.LOT)
        services.presentation.preferences.change(
            together={"game": game, "choices": {game: choices} if game else {}}
        )
        go.play_together()

    def end_a_team_game():
        gather()
        people = tuple(profile.player for profile in services.profiles.named_people()[:4])
        match = finished((*people, BOT), "block-rush", team=tuple(range(len(people))), rounds=1)
        match = match.amended(family=True, created=now(), played=now())
        services.autosave.save(match)
        go.begin(match)
        return match.record

    def set_up_four_novices():
        seats = {"count": 4, "options": {"variant": "novice"}}
        services.presentation.preferences.change(last_setups={"block-rush": seats})
        go.set_up("block-rush")

    openers = {
        "puzzle": partial(play_next, services, None),
        "failed puzzle": fail_a_puzzle,
        "try again": try_again,
        "start": go.home,
        "more": visit(MorePage),
        "library": go.library,
        "statistics": go.statistics,
        "rules": go.rules,
        "settings": go.settings,
        "about": go.about,
        "licences": lambda: LicencesDialog(window).open(),
        "keys": lambda: app.menus.actions["keys"].trigger(),
        "profiles": visit(ProfilesScreen),
        "profile": lambda: ProfileDialog(window, services).open(),
        "claim": lambda: offer_claim(window, services, finished((ADA, BEN)).record, lambda: None),
        "recovery": lambda: tell_of_recovery(window, services, app.folders.damaged / "record.sqlite"),
        "city": visit(CityScreen),
        "job": in_turn(visit(CityScreen), open_a_job),
        "job result": lambda: go.begin(won_job(app, "cottage")),
        "daily result": lambda: go.begin(won_daily(app, date(2026, 1, 5))),
        "studio": visit(StudioScreen, None),
        "four novices": set_up_four_novices,
        "together": go.play_together,
        "four together": gather,
        "team of novices": partial(gather, "block-rush", {"variant": "novice", "as_team": True}),
        "rival of a team": in_turn(
            partial(gather, "block-rush", {"as_team": True}), lambda: window.top.rival.click()
        ),
        "team result": end_a_team_game,
        "scoreboard": lambda: go.show_evening(end_a_team_game()),
        "code": lambda: enter_code(window, services),
        "seats": in_turn(partial(sit_down, "bldr"), go.seats),
        "resign": in_turn(partial(sit_down, "bldr"), lambda: app.menus.actions["resign"].trigger()),
    }
    openers |= season_openers(app) | table_openers(app)
    for game in GAMES:
        ui = ui_of(game)
        over = partial(finished, game=game)
        openers |= {
            f"{game} set-up": partial(go.set_up, game),
            f"{game} seat": in_turn(partial(go.set_up, game), lambda: window.top.seats[0].card.click()),
            f"{game} result of four": lambda over=over: go.begin(
                over((ADA, BEN, BOT, Player("Sage", "sage")))
            ),
            f"{game} table": partial(sit_down, game),
            f"{game} tutorial": partial(go.tutorial, game),
            f"{game} ladder": visit(LadderPage, game),
            f"{game} result against a rival": lambda over=over: go.begin(
                over().amended(players=(services.profiles.player, Player("Sage", "sage")))
            ),
            f"{game} daily": visit(DailyPage, game),
            f"{game} result": lambda over=over: go.begin(over()),
            f"{game} replay": lambda over=over: go.replay(over(), 0, 20),
        }
        openers |= {f"{game} extra {n}": visit(make) for n, (_, make) in enumerate(ui.extra_screens())}
        if ui.has_practice:
            openers[f"{game} practice"] = partial(go.practice, game)
        if ui.has_review:
            openers[f"{game} review"] = lambda over=over: go.review(over())
        if game == MAIN_GAME:
            openers[f"{game} puzzles"] = visit(ui.puzzles)
    return openers
