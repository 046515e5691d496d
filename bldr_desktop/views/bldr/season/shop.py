"""The shop, which follows every game."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.season.course import BuyHat, Choice, Next, Reroll
from bldr_desktop.career.season.shop import reroll_price
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.bldr.season.words import coins_text
from bldr_desktop.views.bldr.season.canvas import Canvas
from bldr_desktop.views.bldr.season.faces import FOREMAN
from bldr_desktop.views.bldr.season.scene import HEIGHT, WIDTH, Anchor
from bldr_desktop.views.bldr.season.trading import BUTTON_TOP, TradingScene, set_primary
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import CONTRAST

translate = QCoreApplication.translate

_SIDE_LEFT, _SIDE_WIDTH = 832, 182


class ShopScene(TradingScene):
    def __init__(self, presentation: Presentation, run: SeasonRun, choose: Callable[[Choice], None]) -> None:
        super().__init__(presentation, run, choose, _greeting(run))
        self.draw((392, 22, 240, 62), self._paint_sign, self.tr("Shop"), Anchor.TOP)

    def begin(self) -> None:
        super().begin()
        season = self._run.season
        for slot, perk in enumerate(season.perks):
            if perk.since == len(season.played):  # a boss's reward
                self.belt.light(slot)

    def _add_buttons(self) -> None:
        self._hat = self.draw((_SIDE_LEFT, 106, _SIDE_WIDTH, 216), self._paint_hat)
        self.hat_button = self.button((_SIDE_LEFT + 12, 264, _SIDE_WIDTH - 24, 42), "", self._buy_hat)
        self.reroll_button = self.button((_SIDE_LEFT, 348, _SIDE_WIDTH, 44), "", self._reroll)
        box = (_SIDE_LEFT, BUTTON_TOP, _SIDE_WIDTH, 44)
        self.button(box, self.tr("Next contract"), lambda: self._choose(Next()), "next")

    def _refresh(self) -> None:
        super()._refresh()
        season = self._run.season
        self.reroll_button.setText(
            self.tr("Reroll: {coins}").format(coins=coins_text(reroll_price(season, self._run.plan)))
        )
        self._hat.setVisible(season.hat_price is not None)
        self.hat_button.setVisible(season.hat_price is not None)
        self.hat_button.setText(
            translate("Season", "Buy for {coins}").format(coins=coins_text(season.hat_price or 0))
        )
        self.hat_button.setAccessibleName(f"{self.tr('Hard hat')}: {self.hat_button.text()}")
        set_primary(self.hat_button, self._run.allows(BuyHat()))

    def _buy_hat(self) -> None:
        if not self._lacks(self._run.season.hat_price or 0):
            self._make(BuyHat(), Sound.COINS)
            self._focus_onward()
            self.say(self.tr("Safety first!"))

    def _reroll(self) -> None:
        if not self._lacks(reroll_price(self._run.season, self._run.plan)):
            self._make(Reroll(), Sound.SHUFFLE)
            super().begin()
            self.say(self.tr("Fresh from the back room."))

    def _paint_backdrop(self, canvas: Canvas, width: float, height: float) -> None:
        spare = (height - HEIGHT) / 2
        for top in (0, 2 * spare, spare):  # on to the window's edges
            canvas.scenery("season/shop", (0, top, width, HEIGHT))
        canvas.scenery("season/shelves", ((width - WIDTH) / 2, spare, WIDTH, HEIGHT))
        if canvas.theme is not CONTRAST:
            canvas.presentation.art.renderer("season/awning").render(
                canvas.painter, canvas.rect((0, 0, width, 64))
            )

    def _paint_portrait(self, canvas: Canvas) -> None:
        canvas.art(FOREMAN, (8, 128, 186, 186))

    def _paint_sign(self, canvas: Canvas) -> None:
        canvas.card((0, 0, 240, 62), canvas.theme.highlight, 62)
        canvas.text(self.tr("Shop"), (12, 4, 216, 50), 32, canvas.theme.on_highlight, bold=True)

    def _paint_hat(self, canvas: Canvas) -> None:
        canvas.card((0, 0, _SIDE_WIDTH, 216), canvas.theme.window, 92)
        canvas.art("season/hat", (47, 4, 88, 88))
        canvas.text(self.tr("Hard hat"), (8, 94, _SIDE_WIDTH - 16, 26), 18, bold=True)
        canvas.text(self.tr("Replaces one that you lost."), (8, 118, _SIDE_WIDTH - 16, 38), 13)


def _greeting(run: SeasonRun) -> str:
    season = run.season
    if run.is_first and len(season.played) == 1:
        return translate(
            "Season", "Drag a perk down to your belt to buy it. It works for the rest of the season."
        )
    if run.is_first and len(season.played) == 2:
        return translate("Season", "Look for perks that help each other. Drag one to me to sell it for half.")
    if not season.played[-1].won:
        return translate("Season", "Chin up. The right tool makes all the difference.")
    if season.boss_at(season.wins):
        return translate("Season", "A boss is next. Will your perks stand up to that rule?")
    greetings = (
        translate("Season", "Fine work out there! What will it be?"),
        translate("Season", "New stock, just in this morning."),
        translate("Season", "A coin saved today still counts tomorrow."),
    )
    return greetings[len(season.played) % len(greetings)]
