"""Puts the window at a given point of a season."""

from attrs import evolve
from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.challenge import SEASON
from bldr_desktop.career.season.document import write_season
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.record import SeasonRecord
from bldr_desktop.career.season.state import Earnings, HeldPerk, Offer, Outcome, Phase
from bldr_desktop.match.record import new_id
from tests.career.season.playing import LOST, after, new_season, on_to
from tests.views.driving import buttons, settle

EARNED = {"twins": Earnings(5, 5), "discount": Earnings(4, millions=80), "bookkeeper": Earnings(2, coins=2)}
WON = Outcome(True, True, 90, EARNED)
FIVE = tuple(map(HeldPerk, ("step-ladder", "periscope", *EARNED)))


def show(app, season):
    """In place of any season before it."""
    record = SeasonRecord(season, game_id=new_id() if season.phase is Phase.GAME else "")
    app.services.profiles.keep(SEASON, "shown", write_season(record))
    app.navigator.season()
    settle()
    return app.window.top


def in_the_shop(**changes):
    offers = (Offer("magnet", 9), Offer("roundabout", 4), Offer("surveyor", 6))
    return evolve(on_to(Phase.SHOP, after(LOST, WON)), **{"offers": offers, "coins": 10} | changes)


def show_ending(app, season):
    screen = show(app, new_season())
    if hasattr(screen, "run"):  # an editor with unsaved work may have stayed
        screen.run.record = SeasonRecord(season)
        screen.rebuild()
        screen.take_focus()


def season_openers(app):
    """For the tour of every screen."""

    def kits():
        app.navigator.season(SeasonOrder())

    def collection():
        kits()
        if found := buttons(app.window.top).get(QCoreApplication.translate("SeasonScreen", "Collection")):
            found.click()

    def full(season):
        return evolve(season, perks=FIVE)

    late = new_season(kit="bricklayer", tier=4)
    return {
        "season kits": kits,
        "season collection": collection,
        "season contracts": lambda: show(app, new_season()),
        "season boss": lambda: show(app, full(on_to(Phase.CONTRACT, after(*[WON] * 5, season=late)))),
        "season last boss": lambda: show(app, on_to(Phase.CONTRACT, after(*[WON] * 8))),
        "season table": lambda: show(app, full(on_to(Phase.GAME, after(WON, WON)))),
        "season pay-out": lambda: show(app, full(after(WON))),
        "season loss": lambda: show(app, after(LOST)),
        "season reward": lambda: show(app, full(on_to(Phase.REWARD, after(WON, WON, WON)))),
        "season shop": lambda: show(app, in_the_shop(hat_price=9)),
        "season won": lambda: show_ending(app, full(after(*[WON] * 9))),
        "season lost": lambda: show_ending(app, after(WON, LOST, LOST, LOST)),
    }
