"""The ways into a season's screens: from Home, and from a finished game."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.state import Phase
from bldr_desktop.match.match import Match
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.views.bldr.season.screen import SeasonScreen
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.widgets.screen import Screen, Services

translate = QCoreApplication.translate


def open_season(services: Services, window: QWidget, order: SeasonOrder | None) -> None:
    """The season in progress, wherever it stands; with `order`, or if there is none, a new one."""
    run = SeasonRun(services.profiles, services.autosave)
    if order is None and run.record is not None and run.season.phase is Phase.GAME:
        _return_to_game(services, window, run)
        return
    if order is not None and run.record is None and order.kit is not None and order.tier is not None:
        run.start(order.kit, order.tier, order.seed)
        order = None
    services.navigation.show_alone(SeasonScreen(services, run, order))
    if run.record is None and run.seasons.faults:
        title = translate("Season", "A saved season cannot be opened")
        notice = QuestionDialog(window, services.presentation, title, run.seasons.faults[-1])
        notice.add_answer(translate("Season", "Close"), primary=True)
        notice.open()


def screen_after(match: Match, services: Services) -> Screen | None:
    """Settles the contract of a finished game. `None` if the current player's season does not wait for it."""
    run = SeasonRun(services.profiles, services.autosave)
    if not run.awaits(match):
        return None
    run.settle(match)
    return SeasonScreen(services, run)


def _return_to_game(services: Services, window: QWidget, run: SeasonRun) -> None:
    navigation = services.navigation
    if path := run.game_path:
        navigation.open_save(path)
    elif run.is_game_unbegun:
        navigation.begin(run.first_deal())
    else:

        def count_as_lost() -> None:
            run.settle(None)
            navigation.show_alone(SeasonScreen(services, run))

        text = translate(
            "Season", "Put it back from the deleted games to play on, or count the contract as lost."
        )
        title = translate("Season", "This contract’s game was deleted")
        question = QuestionDialog(window, services.presentation, title, text)
        question.add_answer(translate("Season", "Count it as lost"), count_as_lost)
        question.add_answer(translate("Season", "Saved games"), navigation.library, primary=True)
        question.open()
