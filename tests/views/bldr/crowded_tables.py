"""Tables with as much on them as there can be, for the tour of the screens."""

from attrs import evolve

from bldr_desktop.match.record import Help
from bldr_desktop.model.bldr import card_handling
from bldr_desktop.model.bldr.targets import ToPerk
from tests.rules.bldr.positions import cards, match_from, seat, table

PERKS = ["step-ladder", "periscope", "coin-toss", "deuces", "roundabout", "tight-pockets"]
HANDS = ("2 4 5 7 9 K K M20 M50 ROBBER BALL", "3 3 6 8 J Q M10 POLICE", "4 9 10 A M100", "5 6 M30")


def table_openers(app):
    state = table(*(seat(hand, [1]) | {"perks": PERKS} for hand in HANDS))

    def open_hands():
        match = match_from(state, None, None, None, "greedy")
        players = tuple(
            evolve(player, help=Help.NONE if player.bot else Help.LOT) for player in match.record.players
        )
        app.navigator.begin(match.amended(players=players, open_hands=True, family=True))

    def swap():
        match = match_from(state, None, *["greedy"] * 3)
        app.navigator.begin(match)
        # An editor with unsaved work may have stayed.
        if (screen := app.navigator.game_screen) and screen.session.record.id == match.record.id:
            model = screen.table.model
            card_handling.drop(model, model.arrangement.find(cards("7")), ToPerk(0, "step-ladder"))

    return {"open hands with perks": open_hands, "swap": swap}
