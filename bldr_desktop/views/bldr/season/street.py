"""The season's street: a lot for each stage, with what was built on it or the boss who waits there."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEasingCurve

from bldr_desktop.career.season.state import Boss, Phase, Season
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.words import in_a_row
from bldr_desktop.model.career.season_news import stage_text
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.bldr.season.canvas import Canvas
from bldr_desktop.views.bldr.season.faces import paint_rival
from bldr_desktop.views.bldr.season.scene import HEIGHT, WIDTH, Scene
from bldr_desktop.views.bldr.season.tokens import Info, PaintedButton, Token
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing

_ART_HEIGHT, _ROAD = 260, 24
_GROUND_SHARE = 218 / 240
"""Where a building's picture has its ground."""


class StreetScene(Scene):
    """A scene with the street across its top."""

    street_bottom = 128.0
    lot_width = 101.0

    def __init__(self, presentation: Presentation, season: Season) -> None:
        super().__init__(presentation)
        self._season = season
        self._risen = float(season.wins)
        """How many buildings stand; the fraction is of the one that is rising."""
        self._left = (WIDTH - self.lot_width * season.stages) / 2
        built = in_a_row(map(words.building_name, season.street))
        spoken = QCoreApplication.translate("Season", "Your street: {buildings}").format(buildings=built)
        self._street = self.draw((0, 0, WIDTH, self.street_bottom), self._paint_lots, spoken if built else "")

    def add_bosses(self) -> None:
        """Apart from the street, so that Tab comes to them after the scene's own buttons."""
        season = self._season
        for stage in range(season.wins, season.stages):
            if boss := season.boss_at(stage):
                info = Info(
                    words.boss_name(boss), stage_text(stage, season.stages), words.rule_text(boss.terms)
                )
                box = (
                    self._left + (stage + 0.5) * self.lot_width - 37,
                    self.street_bottom - _ROAD - 94,
                    74,
                    90,
                )
                self.put(Token(self, partial(_paint_boss, boss), info), box)

    def raise_buildings(self, count: int) -> None:
        """The last `count`, one after another."""
        first = self._season.wins - count

        def rise(share: float) -> None:
            before, self._risen = self._risen, first + count * share
            if int(self._risen) > int(before):
                self.presentation.sounds.play(Sound.BUILD)
            self._street.update()

        self.animate(Timing.SHOW + count * Timing.SLIDE, rise, QEasingCurve.Type.Linear)

    def _paint_backdrop(self, canvas: Canvas, width: float, height: float) -> None:
        super()._paint_backdrop(canvas, width, height)
        bottom = self.street_bottom + (height - HEIGHT) / 2
        canvas.scenery("season/street", (0, min(0, bottom - _ART_HEIGHT), width, max(bottom, _ART_HEIGHT)))

    def _paint_lots(self, canvas: Canvas) -> None:
        season, side, ground = self._season, self.lot_width + 8, self.street_bottom - _ROAD
        for stage in range(season.stages):
            middle = self._left + (stage + 0.5) * self.lot_width
            risen = min(1.0, self._risen - stage)
            is_next = stage == season.wins and season.phase is not Phase.OVER
            if risen < 1:
                is_marked = is_next and not season.boss_at(stage)
                canvas.art(
                    "city/lot-open" if is_marked else "city/lot-empty", (middle - 42, ground - 79, 84, 84)
                )
            if risen > 0:
                canvas.painter.setClipRect(canvas.rect((0, 0, WIDTH, ground + 6)))
                top = ground - side * _GROUND_SHARE + side * (1 - risen) ** 2
                canvas.art(f"structures/{season.street[stage]}", (middle - side / 2, top, side, side))
                canvas.painter.setClipping(False)
            if 0 < risen < 1:
                canvas.art(
                    "effects/dust", (middle - 50, ground - 46, 100, 56), opacity=min(1, 4 * (1 - risen))
                )
            self._paint_number(canvas, stage, middle, is_next)

    def _paint_number(self, canvas: Canvas, stage: int, middle: float, is_next: bool) -> None:
        theme, box = canvas.theme, (middle - 17, self.street_bottom - 21, 34, 20)
        fill, ink = (theme.highlight, theme.on_highlight) if is_next else (theme.panel, theme.text)
        canvas.plate(box, fill, theme.outline, 7, 2)
        if stage + 1 <= self._risen:
            is_boss = self._season.boss_at(stage) is not None
            canvas.art(
                "season/crown" if is_boss else "icons/check",
                (middle - 8, box[1] + 2, 16, 16),
                None if is_boss else theme.good,
            )
        else:
            canvas.text(str(stage + 1), box, 13, ink, bold=True)


def _paint_boss(boss: Boss, canvas: Canvas, token: PaintedButton) -> None:
    is_noticed = token.underMouse() or token.hasFocus()
    paint_rival(canvas, boss.rival, (4, 20, 66, 66), Expression.SLY if is_noticed else Expression.CALM, True)
