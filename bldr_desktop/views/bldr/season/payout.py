"""After a game: the building goes up, and the coins are counted out line by line."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve

from bldr_desktop.career.season.course import Choice, Next
from bldr_desktop.career.season.plan import PayPlan
from bldr_desktop.model.bldr.perk_words import perk_name
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.bldr.words import money_text, pieces_built
from bldr_desktop.model.words.rivals import Occasion, rival_line
from bldr_desktop.views.bldr.season.belt import Belt
from bldr_desktop.views.bldr.season.canvas import LEFT, Canvas
from bldr_desktop.views.bldr.season.earnings import by_worth, paint_earnings, spoken_earnings
from bldr_desktop.views.bldr.season.faces import paint_rival, paint_speech
from bldr_desktop.views.bldr.season.street import StreetScene
from bldr_desktop.views.platform.sounds import RISING_NOTES, Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing
from bldr_desktop.views.widgets.tab_order import set_first_focus

_TOP, _HEIGHT = 138, 320
_MOST_PERKS = 6


class PayoutScene(StreetScene):
    def __init__(
        self,
        presentation: Presentation,
        run: SeasonRun,
        choose: Callable[[Choice], None],
        replay: Callable[[], None] | None,
    ) -> None:
        super().__init__(presentation, season := run.season)
        self._game, self._contract = season.played[-1], season.contracts[0]
        self._lines = self._receipt_lines()
        self._counted = len(self._lines)
        self._earnings = by_worth(self._game.outcome.earnings)[:_MOST_PERKS]
        self._occasion = Occasion.LOSES if self._game.won else Occasion.WINS
        self._remark = rival_line(self._game.rivals[0], self._occasion, 0, self._contract.seed) or ""
        receipt = (f"{text}: {words.coins_text(coins)}" for text, coins in self._lines)
        self.spoken = "\n".join((self._headline(), self._subline(), *receipt))
        self.draw((16, _TOP, 224, _HEIGHT), self._paint_rival, self._remark)
        self._receipt = self.draw((252, _TOP, 424, _HEIGHT), self._paint_receipt, self.spoken)
        self.draw((688, _TOP, 320, _HEIGHT), self._paint_perks, spoken_earnings(self._earnings))
        is_rewarded = self._game.won and self._game.was_boss
        onward = self.tr("Take your reward") if is_rewarded else self.tr("To the shop")
        box = (422, _TOP + 260, 240, 44)
        set_first_focus(self, self.button(box, onward, lambda: choose(Next()), "next", primary=True))
        if replay:
            self.button((266, _TOP + 260, 148, 44), self.tr("Replay"), replay, "eye")
        self._belt = Belt(self, run, self._tip(run.plan.pay) if run.is_first else "")
        self.add_bosses()

    def begin(self) -> None:
        self.presentation.sounds.play(Sound.WIN if self._game.won else Sound.THUD)
        if self._game.won:
            self.raise_buildings(1)
        self.animate(Timing.FLIGHT * len(self._lines), self._count, QEasingCurve.Type.Linear, Timing.SHOW)

    def _count(self, share: float) -> None:
        before, self._counted = self._counted, int(share * len(self._lines))
        if self._counted > before and self._lines[self._counted - 1][1]:
            self.presentation.sounds.play(
                Sound.COINS if share == 1 else RISING_NOTES[2 * before % len(RISING_NOTES)]
            )
        if self._counted != before:
            self._belt.show_coins(
                self._season.coins - sum(coins for _, coins in self._lines[self._counted :])
            )
            self._receipt.update()

    def _tip(self, pay: PayPlan) -> str:
        """At the first loss, and at the first win."""
        season = self._season
        if not self._game.won and len(season.played) == season.wins + 1:
            return self.tr(
                "A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts."
            )
        if self._game.won and season.wins == 1:
            text = self.tr("Every {money} left in your hand when you win pays a coin, up to {most}.")
            return text.format(money=money_text(pay.millions_per_coin), most=pay.most_for_money)
        return ""

    def _headline(self) -> str:
        if not self._game.won:
            return self.tr("Contract lost")
        return self.tr("Boss beaten!") if self._game.was_boss else self.tr("Contract won!")

    def _subline(self) -> str:
        if self._game.won:
            return self.tr("New in your street: {building}").format(
                building=words.building_name(self._game.building)
            )
        return self.tr("That cost a hard hat. You have %n left.", "", self._season.hats)

    def _receipt_lines(self) -> list[tuple[str, int]]:
        game = self._game
        lines = [(self.tr("The contract’s pay") if game.won else self.tr("For your trouble"), game.pay)]
        if game.won:
            money = self.tr("{money} left in hand")
            lines.append((words.bonus_text(self._contract), game.bonus_pay))
            lines.append((money.format(money=money_text(game.outcome.money)), game.for_money))
        earned = game.outcome.earnings.items()
        return lines + [(perk_name(perk), each.coins) for perk, each in earned if each.coins]

    def _paint_rival(self, canvas: Canvas) -> None:
        if self._remark:
            paint_speech(canvas, self._remark, (4, 0, 216, 112))
        is_crowned = self._game.was_boss and not self._game.won
        paint_rival(canvas, self._game.rivals[0], (28, 146, 168, 168), self._occasion.expression, is_crowned)

    def _paint_receipt(self, canvas: Canvas) -> None:
        theme, won = canvas.theme, self._game.won
        canvas.card((0, 0, 424, _HEIGHT), theme.good if won else theme.bad, 68)
        canvas.text(self._headline(), (14, 4, 396, 38), 27, theme.panel, bold=True)
        canvas.text(self._subline(), (14, 40, 396, 24), 15, theme.panel)
        step = min(44, 134 / len(self._lines))
        for row, (text, coins) in enumerate(self._lines[: self._counted]):
            top, ink = 74 + row * step, theme.text if coins else theme.muted
            canvas.art(
                "icons/check" if coins else "icons/cross",
                (18, top + step / 2 - 9, 18, 18),
                theme.good if coins else ink,
            )
            canvas.text(text, (44, top, 292, step), 15, ink, align=LEFT)
            canvas.coins(f"+{coins}", (344, top + step / 2 - 13, 68, 26), ink)
        if not won and len(self._lines) == 1:
            canvas.art("season/hat-lost", (60, 114, 96, 96))
            canvas.text(
                pieces_built(self._game.outcome.pieces), (170, 122, 230, 80), 24, theme.muted, True, LEFT
            )
        canvas.plate((16, 210, 392, 2), theme.line, radius=0)
        canvas.text(self.tr("Total"), (18, 214, 280, 42), 20, None, True, LEFT)
        canvas.coins(f"+{sum(coins for _, coins in self._lines[: self._counted])}", (314, 216, 100, 38))

    def _paint_perks(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.card((0, 0, 320, _HEIGHT), theme.window, 36)
        canvas.text(self.tr("Perks in this game"), (12, 3, 296, 32), 16, bold=True)
        if not self._earnings:
            canvas.text(self.tr("No perk had anything to do."), (20, 40, 280, 260), 15, theme.muted)
        step = min(64, 272 / max(1, len(self._earnings)))
        for row, (perk, earned) in enumerate(self._earnings):
            paint_earnings(canvas, perk, earned, (12, 40 + row * step, 298, step - 2))
