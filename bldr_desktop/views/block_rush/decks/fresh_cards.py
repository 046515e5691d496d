"""Makes a fresh deck in the bots' process, since it takes about a second."""

from collections.abc import Callable

from attrs import evolve
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.block_rush.fresh_deck import fresh_options
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Record
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.rules.block_rush.setup import FRESH
from bldr_desktop.rules.game import Json
from bldr_desktop.views.dialogs.progress import show_progress
from bldr_desktop.views.widgets.screen import Services


def make_fresh_cards(seed: int, runner: BotRunner, parent: QWidget, then: Callable[[Json], None]) -> None:
    """`then` gets the options that hold the cards, unless the player cancels."""
    progress = show_progress(parent, QCoreApplication.translate("DeckActions", "Making fresh cards…"))

    def deliver(options: Json) -> None:
        progress.accept()
        then(options)

    def fail(error: Exception) -> None:
        progress.reject()
        raise error

    request = runner.ask(fresh_options, (seed,), deliver, fail)
    progress.rejected.connect(request.cancel)
    progress.destroyed.connect(request.cancel)


def renew_fresh_cards(record: Record, services: Services, parent: QWidget) -> None:
    """Begin the game, first making new cards if its deck is a fresh one."""

    def begin(options: Json) -> None:
        services.navigation.begin(Match.begin(evolve(record, setup={**record.setup, **options})))

    if record.setup.get("deck") == FRESH:
        make_fresh_cards(record.seed, services.runner, parent, begin)
    else:
        begin({})
