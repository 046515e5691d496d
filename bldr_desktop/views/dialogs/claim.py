"""Asks whether one of the people in a game from elsewhere is the player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QWidget

from bldr_desktop.match.record import Record
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.portrait import portrait_icon
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import without_shortcut

translate = QCoreApplication.translate
_NAME_LINES = 20


def offer_claim(parent: QWidget, services: Services, record: Record, claimed: Callable[[], None]) -> None:
    """For a game in the library. It asks nothing if someone at that table has a profile here."""
    index, profile = services.autosave.store.index, services.profiles.current
    if not (seats := index.unclaimed_seats(record)):
        return

    def claim(seat: int) -> None:
        question.accept()
        index.claim(record, seat, profile.id)
        claimed()

    text = translate(
        "Library",
        "This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.",
    )
    title = translate("Library", "Which of these is you?")
    question = QuestionDialog(parent, services.presentation, title, text.format(name=profile.name))
    metrics = question.fontMetrics()
    for seat in seats:
        player = record.players[seat]
        name = metrics.elidedText(
            single_line(player.name), Qt.TextElideMode.ElideRight, _NAME_LINES * metrics.height()
        )
        button = Button(services.presentation, without_shortcut(name), partial(claim, seat))
        button.setIcon(portrait_icon(player, services.presentation))
        button.setAccessibleName(single_line(player.name))
        question.column.addWidget(button)
    question.add_answer(translate("Library", "None of them"), primary=True)
    question.open()
