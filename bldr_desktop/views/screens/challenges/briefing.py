"""What a challenge asks: by which rules, against whom, and for which stars."""

from collections.abc import Container, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.career.goals import Goal
from bldr_desktop.model.career.challenge_start import rival_players
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.words.formats import listed
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rivals import rival
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.screens.challenges.stars import star_art
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import Picture
from bldr_desktop.views.widgets.text import plain_label


class GoalList(QWidget):
    def __init__(
        self, game: str, goals: Sequence[Goal], earned: Container[int], presentation: Presentation
    ) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 3)
        spoken = []
        for place, goal in enumerate(goals):
            text = ChallengeWords().goal(game, goal)
            spoken.append(self.tr("{goal} (earned)").format(goal=text) if place in earned else text)
            label = plain_label(text)
            label.setAccessibleName(spoken[-1])
            row = QHBoxLayout()
            row.setSpacing(GAP // 2)
            row.addWidget(Picture(presentation, star_art(place in earned), 1.5))
            row.addWidget(label, 1)
            column.addLayout(row)
        self.spoken = ". ".join(spoken)


class RuleList(QWidget):
    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        lines = ui_of(challenge.game).rule_changes(challenge) or [self.tr("The printed rules apply.")]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for row, line in enumerate(lines):
            grid.addWidget(plain_label("•"), row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(plain_label(line, wrap=True), row, 1)
        self.spoken = " ".join(lines)


class RivalList(QWidget):
    """A lone rival is introduced; several only have room for their names."""

    def __init__(self, challenge: Challenge, presentation: Presentation, with_faces: bool = True) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        players = rival_players(challenge.rivals)
        for seat, player in enumerate(players if with_faces else (), 1):
            row.addWidget(Picture(presentation, avatar(player, seat), 4 if len(players) == 1 else 3, 2.5))
        names = listed([player.name for player in players])
        lines = [self.tr("Against {rivals}").format(rivals=names)]
        if len(players) == 1 and (known := rival(challenge.game, players[0].bot)):
            lines.append(translated(known.line))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        for line, role in zip(lines, ("heading", "muted"), strict=False):
            words.addWidget(plain_label(line, role, wrap=True))
        words.addStretch()
        row.addLayout(words, 1)
        self.spoken = ". ".join(lines)
