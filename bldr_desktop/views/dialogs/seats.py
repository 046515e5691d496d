"""Lets a bot take over from someone who has to leave, and give the seat back."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from bldr_desktop.bots import LEVELS
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.views.dialogs.dialog import Dialog
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import NameLabel, Picture, choice_box
from bldr_desktop.views.widgets.text import plain_label


class SeatsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, presentation: Presentation) -> None:
        super().__init__(parent)
        self._session = session
        self._chosen: dict[int, str | None] = {}
        self.boxes: dict[int, QComboBox] = {}
        self.add_title(self.tr("Seats"))
        self.column.addWidget(
            plain_label(self.tr("Does someone have to leave? A bot can play until they are back."), wrap=True)
        )
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        self.column.addLayout(grid)
        choices: dict[str | None, str] = {None: self.tr("Is here and plays")}
        choices |= {level: self.tr("Away: {bot}").format(bot=bot_level(level)) for level in LEVELS}
        for seat, player in enumerate(session.players):
            name = single_line(player.name)
            grid.addWidget(Picture(presentation, avatar(player, seat), 2.6), seat, 0)
            label = NameLabel(name, "heading", lines=12)
            grid.addWidget(label, seat, 1)
            label.ensurePolished()
            grid.setColumnMinimumWidth(1, max(grid.columnMinimumWidth(1), label.sizeHint().width()))
            if player.resigned:
                grid.addWidget(plain_label(self.tr("Resigned"), "muted"), seat, 2)
            elif player.bot is None:
                self.boxes[seat] = choice_box(
                    choices, player.stand_in, partial(self._chosen.__setitem__, seat)
                )
                self.boxes[seat].setAccessibleName(name)
                grid.addWidget(self.boxes[seat], seat, 2)
            else:
                grid.addWidget(plain_label(bot_level(player.bot), "muted"), seat, 2)
        if not session.match.hot_seat and not session.match.record.assisted:
            note = self.tr("If a bot plays for you, this game will count as assisted.")
            self.column.addWidget(plain_label(note, "muted", wrap=True))
        self.add_button(self.tr("Cancel")).clicked.connect(self.reject)
        self.add_button(self.tr("OK"), primary=True).clicked.connect(self.accept)

    def accept(self) -> None:
        for seat, level in self._chosen.items():
            if level != self._session.players[seat].stand_in:
                self._session.set_stand_in(seat, level)
        super().accept()
