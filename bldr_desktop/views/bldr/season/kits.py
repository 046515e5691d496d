"""The start of a season: choosing a kit and a tier."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup

from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.season.plan import Kit
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season.canvas import LEFT, RIGHT, Canvas, inset
from bldr_desktop.views.bldr.season.scene import Scene
from bldr_desktop.views.bldr.season.tokens import PaintedButton
from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.tab_order import set_first_focus

_ROW_LEFT, _ROW_WIDTH, _TILE_HEIGHT = 14, 996, 166
_PANELS_TOP, _PANEL_HEIGHT = 236, 242
_TOOLBOXES, _TIER = 6, 56


class KitScene(Scene):
    """A locked kit or tier can be looked at. One that `order` names is open, since a friend has set it."""

    def __init__(
        self,
        presentation: Presentation,
        run: SeasonRun,
        order: SeasonOrder,
        start: Callable[[str, int], None],
    ) -> None:
        super().__init__(presentation)
        self._run, self._order, self._stars = run, order, run.stars()
        plan, last = run.plan, next(reversed(run.seasons.finished), None)
        self._title = self.tr("A new season")
        self._aim = self.tr("Win nine contracts, and build an engine of perks on the way.")
        if order.seed is not None:
            self._aim = self.tr("Its offers and deals are those of seed {seed}.").format(seed=order.seed)
        self.spoken = f"{self._title}. {self._aim}"
        self.draw((62, 4, 900, 58), self._paint_title, self.spoken)
        self._kits, self._tiers = QButtonGroup(self), QButtonGroup(self)
        self._tile_width = _ROW_WIDTH / len(plan.kits)
        for place, kit in enumerate(plan.kits):
            box = (_ROW_LEFT + place * self._tile_width, 64, self._tile_width, _TILE_HEIGHT)
            tile = self.put(PaintedButton(self, partial(self._paint_kit, place)), box)
            _join(self._kits, tile, place, translated(kit.name), self._kit_text(kit))
        self.draw((16, _PANELS_TOP, 612, _PANEL_HEIGHT), self._paint_contents)
        self.draw((640, _PANELS_TOP, 368, _PANEL_HEIGHT), self._paint_handicaps)
        for tier, handicap in enumerate(plan.tiers, 1):
            box = (824 + (tier - 1 - len(plan.tiers) / 2) * (_TIER + 8) + 4, _PANELS_TOP + 42, _TIER, _TIER)
            button = self.put(PaintedButton(self, partial(self._paint_tier, tier)), box)
            _join(
                self._tiers,
                button,
                tier,
                words.tier_text(tier),
                f"{translated(handicap.line)} {self._tier_lock(tier) or self._best(tier)}",
            )
        self.start_button = self.button(
            (728, 484, 280, 48),
            self.tr("Start the season"),
            lambda: start(self.kit.id, self.tier),
            "play",
            True,
        )
        wanted = order.kit or (last.kit if last else None)
        chosen = (
            place for place, kit in enumerate(plan.kits) if kit.id == wanted and not self._kit_lock(kit)
        )
        self._kits.button(next(chosen, 0)).setChecked(True)
        self._tiers.button(order.tier or run.open_tiers).setChecked(True)
        for group in (self._kits, self._tiers):
            group.idToggled.connect(self._refresh)
        set_first_focus(self, self._kits.button(self._kits.checkedId()))

    @property
    def kit(self) -> Kit:
        return self._run.plan.kits[self._kits.checkedId()]

    @property
    def tier(self) -> int:
        return self._tiers.checkedId()

    def begin(self) -> None:
        for turn, tile in enumerate(self._kits.buttons()):
            self.deal([tile], turn)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.start_button.click()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        self.start_button.setEnabled(not self._kit_lock(self.kit) and not self._tier_lock(self.tier))
        self.update()

    def _kit_lock(self, kit: Kit) -> str:
        """Empty for an open kit."""
        if kit.stars <= self._stars or kit.id == self._order.kit:
            return ""
        return self.tr("Opens with {needed} stars in the city. You have {stars}.").format(
            needed=kit.stars, stars=self._stars
        )

    def _tier_lock(self, tier: int) -> str:
        if tier <= self._run.open_tiers or tier == self._order.tier:
            return ""
        return self.tr("Win tier {number} to open it.").format(number=tier - 1)

    def _best(self, tier: int) -> str:
        best = self._run.seasons.best_takings(tier)
        return self.tr("Your best: %n coin(s) earned", "", best) if best else ""

    def _kit_text(self, kit: Kit) -> str:
        perks = (words.perk_line(PERKS[perk]) for perk in (*kit.perks, *kit.drawbacks))
        return "\n".join(
            (self._kit_lock(kit), translated(kit.line), *perks, words.kit_extras(kit, self._run.plan))
        )

    def _paint_title(self, canvas: Canvas) -> None:
        canvas.text(self._title, (0, 0, 900, 38), 28, canvas.theme.on_table, bold=True)
        canvas.text(self._aim, (0, 35, 900, 22), 15, canvas.theme.on_table)

    def _paint_kit(self, place: int, canvas: Canvas, tile: PaintedButton) -> None:
        kit, theme, width = self._run.plan.kits[place], canvas.theme, self._tile_width
        top, is_locked = 4 if tile.isChecked() or tile.underMouse() else 9, bool(self._kit_lock(kit))
        canvas.card(
            (4, top, width - 8, _TILE_HEIGHT - 9), theme.highlight if tile.isChecked() else None, _TILE_HEIGHT
        )
        ink = theme.on_highlight if tile.isChecked() else theme.text
        canvas.painter.setOpacity(0.45 if is_locked else 1)
        for column, perk in enumerate(kit.perks):
            canvas.perk(
                perk,
                (
                    width / 2 + (column - len(kit.perks) / 2) * 58,
                    top + (10 if tile.isChecked() else 20),
                    58,
                    58,
                ),
            )
        canvas.art(f"season/toolbox-{place % _TOOLBOXES}", (width / 2 - 66, top + 60, 132, 58))
        canvas.painter.setOpacity(1)
        canvas.text(translated(kit.name), (10, top + 118, width - 20, 30), 17, ink, bold=True)
        if is_locked:
            canvas.plate((width / 2 - 46, top + 70, 92, 34), theme.panel, theme.outline, 10, 2)
            canvas.art("icons/lock", (width / 2 - 39, top + 77, 20, 20), theme.text)
            canvas.text(str(kit.stars), (width / 2 - 18, top + 70, 30, 34), 17, bold=True)
            canvas.art("city/star-full", (width / 2 + 13, top + 74, 25, 25))
        elif best := self._run.seasons.best_tier(kit.id):
            canvas.plate((width - 72, top + 88, 58, 28), theme.panel, theme.outline, 10, 2)
            canvas.art("season/crown", (width - 67, top + 90, 24, 24))
            canvas.text(str(best), (width - 42, top + 88, 22, 28), 16, bold=True)

    def _paint_contents(self, canvas: Canvas) -> None:
        kit, theme = self.kit, canvas.theme
        canvas.card((0, 0, 612, _PANEL_HEIGHT), theme.window, 38)
        canvas.text(translated(kit.name), (16, 3, 200, 34), 19, None, True, LEFT)
        canvas.text(translated(kit.line), (216, 3, 380, 34), 14, theme.muted, align=RIGHT)
        perks = [PERKS[perk] for perk in (*kit.perks, *kit.drawbacks)]
        step = min(84, 164 / len(perks))
        for row, perk in enumerate(perks):
            top, side = 42 + (164 - step * len(perks)) / 2 + row * step, step - 4
            canvas.perk(perk.id, (16, top + 2, side, side))
            name = f"{perk_name(perk)} · {words.perk_kind(perk, self._run.plan)}"
            canvas.text(
                name,
                (side + 28, top + step / 2 - 27, 560 - side, 22),
                15,
                theme.bad if perk.drawback else None,
                True,
                LEFT,
            )
            canvas.text(perk_text(perk), (side + 28, top + step / 2 - 8, 570 - side, 35), 14, align=LEFT)
        lock = self._kit_lock(kit)
        foot = lock or words.kit_extras(kit, self._run.plan)
        canvas.text(foot, (16, 206, 580, 26), 14, theme.bad if lock else theme.muted, bold=True)

    def _paint_handicaps(self, canvas: Canvas) -> None:
        theme, handicaps = canvas.theme, self._run.plan.handicaps(self.tier)
        canvas.card((0, 0, 368, _PANEL_HEIGHT), theme.window, 38)
        canvas.text(words.tier_text(self.tier), (16, 3, 336, 34), 19, bold=True)
        lines = "\n".join(translated(handicap.line) for handicap in handicaps[1:] or handicaps)
        canvas.text(lines, (14, 102, 340, 104), 15)
        lock = self._tier_lock(self.tier)
        canvas.text(
            lock or self._best(self.tier),
            (14, 206, 340, 26),
            14,
            theme.bad if lock else theme.muted,
            bold=True,
        )

    def _paint_tier(self, tier: int, canvas: Canvas, button: PaintedButton) -> None:
        theme, box = canvas.theme, inset((0, 0, _TIER, _TIER), 3)
        rest = theme.hover if button.underMouse() else theme.button
        fill, ink = (theme.highlight, theme.on_highlight) if button.isChecked() else (rest, theme.text)
        canvas.plate(box, fill, theme.outline, 12)
        if self._tier_lock(tier):
            canvas.art("icons/lock", inset(box, 13), ink, 0.7)
        else:
            canvas.text(str(tier), box, 26, ink, bold=True)


def _join(group: QButtonGroup, button: PaintedButton, number: int, name: str, description: str) -> None:
    button.setCheckable(True)
    button.setAccessibleName(name)
    button.setAccessibleDescription(description.strip())
    group.addButton(button, number)
