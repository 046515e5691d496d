"""Everyone who plays on this computer, to be renamed, merged or deleted."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.career.profiles import Profile
from bldr_desktop.views.dialogs.progress import blocking_progress
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.screens.profiles.dialog import ProfileDialog
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Button, NameLabel, choice_box, panel
from bldr_desktop.views.widgets.page import Page
from bldr_desktop.views.widgets.portrait import Portrait
from bldr_desktop.views.widgets.screen import Services
from bldr_desktop.views.widgets.text import plain_label


class ProfilesScreen(Page):
    fills_window = False

    def __init__(self, services: Services) -> None:
        super().__init__(services.presentation)
        self._services, self._profiles = services, services.profiles
        self._profiles.changed.connect(self._show_again, Qt.ConnectionType.QueuedConnection)

    def caption(self) -> str:
        return self.tr("Players")

    def _show_again(self) -> None:
        self.rebuild()
        self.take_focus()

    def _build_body(self) -> QWidget:
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, GAP // 2, 0, 0)
        column.setSpacing(GAP // 2)
        for profile in self._profiles.roster.profiles:
            column.addWidget(self._row(profile))
        add = partial(self._edit, None)
        column.addWidget(Button(self.presentation, self.tr("New player"), add, "plus", "vacant"))
        return body

    def _row(self, profile: Profile) -> QWidget:
        games = sum(self._profiles.record(profile).finished().values())
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(NameLabel(profile.name, "heading", lines=12))
        words.addWidget(plain_label(self.tr("%n game(s)", "", games), "muted"))
        frame = panel()
        row = QHBoxLayout(frame)
        row.setSpacing(GAP)
        row.addWidget(Portrait(self.presentation, profile.player, 0, 2.6))
        row.addLayout(words, 1)
        row.addSpacing(4 * GAP)
        choices = [(self.tr("Edit"), self._edit, "pencil"), (self.tr("Delete"), self._ask_to_delete, "trash")]
        if len(self._profiles.roster.profiles) > 1:
            choices.insert(1, (self.tr("Merge"), self._ask_to_merge, "import"))
        for text, act, icon in choices:
            button = Button(self.presentation, text, partial(act, profile), icon)
            button.setAccessibleName(f"{text}: {profile.name}")
            row.addWidget(button)
        return frame

    def _edit(self, profile: Profile | None) -> None:
        ProfileDialog(self, self._services, profile).open()

    def _ask_to_merge(self, profile: Profile) -> None:
        others = [other for other in self._profiles.roster.profiles if other != profile]
        text = self.tr("All games and bests of {name} go to the player below. This cannot be undone.")
        question = QuestionDialog(
            self, self.presentation, self.tr("Merge two players?"), text.format(name=profile.name)
        )
        box = choice_box({other: other.name for other in others}, others[0], lambda _: None)
        box.setAccessibleName(self.tr("Merge into"))
        question.column.addWidget(box)

        def merge() -> None:
            question.hide()  # Two dialogs that close together can leave no window with the focus.
            with blocking_progress(self.window(), self.tr("Merging…")) as progress:
                self._profiles.merge(profile, others[box.currentIndex()], progress)

        question.add_answer(self.tr("Merge"), merge)
        question.add_answer(self.tr("Cancel"), primary=True)
        question.open()

    def _ask_to_delete(self, profile: Profile) -> None:
        text = self.tr("The statistics, ratings, stars and bests of {name} go too. This cannot be undone.")
        question = QuestionDialog(
            self, self.presentation, self.tr("Delete this player?"), text.format(name=profile.name)
        )
        question.add_answer(self.tr("Delete"), partial(self._profiles.delete, profile))
        question.add_answer(self.tr("Cancel"), primary=True)
        question.open()
