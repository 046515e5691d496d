"""A season between its games. It shows the scene of the season's phase, or the choice of a kit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.season.course import Choice
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.state import Phase
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.views.bldr.season.collection import CollectionScreen
from bldr_desktop.views.bldr.season.contracts import ContractScene
from bldr_desktop.views.bldr.season.ending import EndingScene
from bldr_desktop.views.bldr.season.kits import KitScene
from bldr_desktop.views.bldr.season.payout import PayoutScene
from bldr_desktop.views.bldr.season.reward import RewardScene
from bldr_desktop.views.bldr.season.scene import Scene
from bldr_desktop.views.bldr.season.shop import ShopScene
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.screens.challenges.daily import enter_code
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.screen import Screen, Services
from bldr_desktop.views.widgets.text import announce


class SeasonScreen(Screen):
    game_key = BLDR.key
    scene: Scene

    def __init__(self, services: Services, run: SeasonRun, order: SeasonOrder | None = None) -> None:
        super().__init__(services.presentation)
        self._services, self.run = services, run
        self._order = order or (SeasonOrder() if run.record is None else None)
        """Set while a kit is being chosen."""
        self._has_begun = False

    def caption(self) -> str:
        return self.tr("Season")

    def cancel_drag(self) -> None:
        self.scene.cancel_drag()

    def set_paused(self, paused: bool) -> None:
        if paused:
            self.scene.cancel_drag()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Back):
            self._services.navigation.home()
        else:
            super().keyPressEvent(event)

    def _build(self) -> QWidget:
        scene = self.scene = self._scene()
        scene.corner_button(8, self.tr("Home"), self._services.navigation.home, "home")
        if self._order is not None:
            scene.button((16, 484, 200, 48), self.tr("Collection"), self._show_collection, "book")
            scene.button((226, 484, 220, 48), self.tr("Enter a code"), self._enter_code, "keyboard")
            if self.run.seasons.finished and self.run.seasons.current is None:
                scene.button((456, 484, 220, 48), self.tr("Last season"), self._show_last, "flag")
        else:
            self._more: Button = scene.corner_button(974, self.tr("More"), self._show_menu, "menu")
        return scene

    def _scene(self) -> Scene:
        run, presentation = self.run, self.presentation
        if self._order is not None:
            return KitScene(presentation, run, self._order, self._ask_to_start)
        match run.season.phase:
            case Phase.CONTRACT | Phase.GAME:
                return ContractScene(presentation, run, self._choose)
            case Phase.PAYOUT:
                replay = (
                    partial(self._services.navigation.replay_save, path) if (path := run.game_path) else None
                )
                return PayoutScene(presentation, run, self._choose, replay)
            case Phase.REWARD:
                return RewardScene(presentation, run, self._choose)
            case Phase.SHOP:
                return ShopScene(presentation, run, self._choose)
            case Phase.OVER:
                return EndingScene(presentation, run, run.season, partial(self._go_on, SeasonOrder()))

    def _begin(self) -> None:
        self.scene.begin()
        announce(self, self.scene.spoken)

    def _go_on(self, order: SeasonOrder | None = None) -> None:
        self._order = order
        self.rebuild()
        self.take_focus()
        self._begin()

    def _choose(self, choice: Choice) -> None:
        before = self.run.season.phase
        if self.run.allows(choice):
            self.run.choose(choice)
        if self.run.season.phase is Phase.GAME:
            self._services.navigation.begin(self.run.first_deal())
        elif self.run.season.phase is not before:
            self._go_on()

    def _ask_to_start(self, kit: str, tier: int) -> None:
        def start() -> None:
            self.run.start(kit, tier, self._order.seed if self._order else None)
            self._go_on()

        if self.run.seasons.current is None:
            start()
        else:
            self._ask_to_give_up(self.tr("Give it up and start anew"), start)

    def _ask_to_give_up(self, answer: str, then: Callable[[], None]) -> None:
        text = words.summary(self.run.season, self.run.plan) + "\n" + self.tr("It will count as lost.")
        question = QuestionDialog(self, self.presentation, self.tr("Give up your season?"), text)
        question.add_answer(answer, then)
        question.add_answer(self.tr("Keep it"), primary=True)
        question.open()

    def _give_up(self) -> None:
        self.run.give_up()
        self._go_on()

    def _show_menu(self) -> None:
        menu = self.scene.new_menu()
        menu.addAction(self.tr("Collection"), self._show_collection)
        menu.addAction(self.tr("Copy this season’s code"), self._copy_code)
        if self.run.season.phase is not Phase.OVER:
            menu.addAction(
                self.tr("Give up the season…"),
                lambda: self._ask_to_give_up(self.tr("Give up"), self._give_up),
            )
        menu.popup(
            self._more.mapToGlobal(self._more.rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0)
        )

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(words.shared_season(self.run.season, self.run.plan))

    def _show_collection(self) -> None:
        self._services.navigation.visit(CollectionScreen(self.presentation, self.run))

    def _show_last(self) -> None:
        self.run.record = self.run.seasons.records[-1]
        self._go_on()

    def _enter_code(self) -> None:
        enter_code(self, self._services)
