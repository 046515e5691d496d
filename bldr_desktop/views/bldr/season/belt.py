"""The tool belt along the bottom of a scene: hard hats, coins and perks, and a tip or the coming boss."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt

from bldr_desktop.career.bldr.season_games import own_perk
from bldr_desktop.career.season.shop import selling_price
from bldr_desktop.career.season.state import Phase
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season.canvas import LEFT, Canvas, inset
from bldr_desktop.views.bldr.season.faces import FOREMAN, paint_rival
from bldr_desktop.views.bldr.season.scene import Anchor, Scene
from bldr_desktop.views.bldr.season.tokens import Info, PaintedButton, Token, perk_info, perk_token
from bldr_desktop.views.style.theme import Timing

translate = QCoreApplication.translate

_LEFT, _TOP, _WIDTH, _HEIGHT = 8, 464, 1008, 74
_SLOTS_LEFT, _SLOT, _DRAWBACK = 214, 60, 46


class Belt:
    def __init__(self, scene: Scene, run: SeasonRun, tip: str = "") -> None:
        self._scene, self._run, self._tip = scene, run, tip
        season = run.season
        self.coins = season.coins
        """As shown, which lags while they are counted."""
        self.is_target = False
        self.absent: str | None = None
        """The perk that is being dragged, or is still flying here."""
        self._glows = [0.0] * season.slots
        self.plate = scene.draw((_LEFT, _TOP, _WIDTH, _HEIGHT), self._paint, anchor=Anchor.BOTTOM)
        self.slots = [
            Token(scene, partial(self._paint_slot, place), Info("", "", "")) for place in range(season.slots)
        ]
        for place, slot in enumerate(self.slots):
            scene.put(slot, (_SLOTS_LEFT + place * _SLOT, _TOP + 5, _SLOT, _SLOT), Anchor.BOTTOM)
        left = _SLOTS_LEFT + season.slots * _SLOT + 4
        for perk in season.drawbacks:
            box = (left, _TOP + 12, _DRAWBACK, _DRAWBACK)
            scene.put(perk_token(scene, PERKS[perk], run.plan), box, Anchor.BOTTOM)
            left += _DRAWBACK
        self._note_left = left + 8 - _LEFT
        self.refresh()

    def perk_in(self, slot: object) -> str | None:
        return next(
            (perk for each, perk in zip(self.slots, self._run.season.perk_ids, strict=False) if each is slot),
            None,
        )

    def refresh(self) -> None:
        season, plan = self._run.season, self._run.plan
        is_trading = season.phase in (Phase.SHOP, Phase.REWARD)
        for slot in self.slots:
            slot.hide_info()
            slot.setEnabled((perk := self.perk_in(slot)) is not None)
            if perk is None:
                slot.set_info(Info(translate("Season", "Room for a perk"), "", ""))
                continue
            earned = words.earnings_text(season.earnings[perk]) if perk in season.earnings else ""
            price = words.coins_text(selling_price(perk, plan))
            sale = translate("Season", "Sells for {coins}").format(coins=price) if is_trading else ""
            slot.set_info(perk_info(own_perk(season, perk), plan, earned, sale))
            slot.setCursor(Qt.CursorShape.OpenHandCursor if is_trading else Qt.CursorShape.ArrowCursor)
        self.plate.setAccessibleName(f"{self.spoken()}\n{self._tip or ' '.join(self._boss_lines())}")
        self.plate.update()

    def spoken(self) -> str:
        return f"{words.hats_text(self._run.season.hats)}, {words.coins_text(self._run.season.coins)}"

    def show_coins(self, coins: int) -> None:
        if coins != self.coins:
            self.coins = coins
            self.plate.update()

    def count_coins(self) -> None:
        before = self.coins
        self._scene.animate(
            Timing.FLIGHT,
            lambda share: self.show_coins(round(before + (self._run.season.coins - before) * share)),
        )

    def light(self, place: int) -> None:
        def fade(share: float) -> None:
            self._glows[place] = 1 - share
            self.slots[place].update()

        self._scene.animate(Timing.SCENE, fade)

    def _boss_lines(self) -> tuple[str, str]:
        season = self._run.season
        boss = season.bosses[season.district_of(season.wins)]
        title = translate("Season", "Next boss: {boss}").format(boss=words.boss_name(boss))
        return title, words.rule_text(boss.terms)

    def _paint(self, canvas: Canvas) -> None:
        season, theme = self._run.season, canvas.theme
        canvas.card((0, 0, _WIDTH, _HEIGHT))
        if self.is_target:
            canvas.plate((0, 0, _WIDTH, _HEIGHT - 5), theme.hover, theme.accent, pen=5)
        step = min(36, 108 / max(1, season.most_hats))
        for place in range(season.most_hats):
            is_lost = place >= season.hats
            canvas.art(
                "season/hat-lost" if is_lost else "season/hat",
                (10 + place * step, 15, 38, 38),
                opacity=0.6 if is_lost else 1,
            )
        canvas.coins(str(self.coins), (124, 16, 82, 37))
        left, width = self._note_left, _WIDTH - self._note_left - 7
        canvas.plate((left, 7, width, 55), theme.highlight if self._tip else theme.window, radius=10)
        if self._tip:
            canvas.art(FOREMAN, (left + 3, 10, 52, 52))
            canvas.text(self._tip, (left + 60, 7, width - 66, 55), 14, theme.on_highlight, align=LEFT)
            return
        title, rule = self._boss_lines()
        rival = season.bosses[season.district_of(season.wins)].rival
        paint_rival(canvas, rival, (left + 7, 19, 41, 41), Expression.SLY, is_boss=True)
        canvas.text(title, (left + 56, 8, width - 60, 19), 13, bold=True, align=LEFT)
        canvas.text(rule, (left + 56, 25, width - 60, 36), 12, align=LEFT)

    def _paint_slot(self, place: int, canvas: Canvas, slot: PaintedButton) -> None:
        perk, box = self.perk_in(slot), (0, 0, _SLOT, _SLOT)
        if perk is None or perk == self.absent:
            canvas.plate(inset(box, 5), canvas.theme.window, canvas.theme.line, 14, 2)
        else:
            canvas.perk(perk, inset(box, 1 if slot.underMouse() else 3), self._glows[place])
