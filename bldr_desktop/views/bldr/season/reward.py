"""A beaten boss's reward: one rare perk of a few, for nothing."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.season.course import Choice, Next
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.bldr.season.canvas import Canvas
from bldr_desktop.views.bldr.season.faces import paint_rival
from bldr_desktop.views.bldr.season.trading import BUTTON_TOP, TradingScene
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation


class RewardScene(TradingScene):
    def __init__(self, presentation: Presentation, run: SeasonRun, choose: Callable[[Choice], None]) -> None:
        greeting = QCoreApplication.translate("Season", "Fair is fair. Take one of my best tools.")
        if not run.season.has_room:
            greeting = QCoreApplication.translate(
                "Season", "Your belt is full. Drop one of these on a perk to trade it in."
            )
        super().__init__(presentation, run, choose, greeting)
        self._title = self.tr("Choose one rare perk")
        self.spoken = f"{self._title}\n{self.spoken}"
        self.draw((218, 26, 606, 60), self._paint_title, self._title)
        self.draw((832, 170, 182, 182), lambda canvas: canvas.art("season/crown", (11, 0, 160, 160)))

    def begin(self) -> None:
        super().begin()
        self.presentation.sounds.play(Sound.FANFARE)

    def _add_buttons(self) -> None:
        self.button((832, BUTTON_TOP, 182, 44), self.tr("Take none"), lambda: self._choose(Next()), "next")

    def _paint_portrait(self, canvas: Canvas) -> None:
        paint_rival(canvas, self._run.season.played[-1].rivals[0], (17, 142, 168, 168), Expression.SAD)

    def _paint_title(self, canvas: Canvas) -> None:
        canvas.text(self._title, (0, 0, 606, 60), 34, canvas.theme.on_table, bold=True)
