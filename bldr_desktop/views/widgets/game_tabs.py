"""Tabs that switch a page between the games."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QTabBar

from bldr_desktop.model.words.games import game_name


def game_tabs(games: Sequence[str], current: str, show: Callable[[str], object]) -> QTabBar:
    tabs = QTabBar(drawBase=False, expanding=False)
    tabs.setAccessibleName(QCoreApplication.translate("GameTabs", "Game"))
    for key in games:
        tabs.addTab(game_name(key))
    tabs.setCurrentIndex(games.index(current))
    tabs.currentChanged.connect(lambda index: show(games[index]))
    return tabs
