"""The end of a season, won or lost: the street that was built, the perks, and what each earned."""

import math
from collections.abc import Callable
from functools import partial

from bldr_desktop.career.bldr.season_games import own_perk
from bldr_desktop.career.season.state import Earnings, Season
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season.canvas import LEFT, Canvas
from bldr_desktop.views.bldr.season.earnings import by_worth, paint_earnings
from bldr_desktop.views.bldr.season.street import StreetScene
from bldr_desktop.views.bldr.season.tokens import PaintedButton, Token, perk_info
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.screens.challenges.sharing import ShareButton
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing
from bldr_desktop.views.widgets.confetti import Confetti
from bldr_desktop.views.widgets.tab_order import set_first_focus

_COLUMNS, _ROWS, _TILE_WIDTH, _TILE_HEIGHT = 4, 2, 248, 92


class EndingScene(StreetScene):
    street_bottom = 246.0
    lot_width = 111.0

    def __init__(
        self, presentation: Presentation, run: SeasonRun, season: Season, start_again: Callable[[], None]
    ) -> None:
        super().__init__(presentation, season)
        self._summary, self._news = words.summary(season, run.plan), self._news_of(run)
        best = run.seasons.best_takings(season.tier, before=season)
        if 0 < best < season.takings and not season.is_assisted:
            self._news = self.tr("Your best earnings yet at this tier!") + " " + self._news
        self._headline = self.tr("Season won!") if season.is_won else self.tr("The season is over")
        self.spoken = "\n".join((self._headline, self._summary, self._news))
        self.draw((182, 10, 660, 96), self._paint_headline, self.spoken)
        self.draw((16, 248, 992, 38), self._paint_news)
        again = self.button((518, 482, 240, 46), self.tr("New season"), start_again, "play", primary=True)
        set_first_focus(self, again)
        share = ShareButton(presentation, partial(words.shared_season, season, run.plan))
        self.put(share, (266, 482, 240, 46))
        earned = {
            perk: each
            for perk, each in season.earnings.items()
            if perk in run.plan.rarities and perk in PERKS
        }
        held = {perk: season.earnings.get(perk, Earnings()) for perk in season.perk_ids if perk in PERKS}
        rows = [*by_worth(held), *(row for row in by_worth(earned) if row[0] not in held)][: _COLUMNS * _ROWS]
        self._tiles = []
        columns = math.ceil(len(rows) / _ROWS) if len(rows) > _COLUMNS else _COLUMNS
        top = 288 if len(rows) > columns else 330
        for place, (perk, each) in enumerate(rows):
            row, column = divmod(place, columns)
            left = 512 + (column - min(columns, len(rows) - row * columns) / 2) * _TILE_WIDTH
            info = perk_info(own_perk(season, perk), run.plan, words.earnings_text(each))
            tile = Token(self, partial(_paint_tile, perk, each, perk not in held), info)
            self._tiles.append(
                self.put(tile, (left, top + row * (_TILE_HEIGHT + 2), _TILE_WIDTH, _TILE_HEIGHT))
            )
        self.add_bosses()

    def begin(self) -> None:
        self.presentation.sounds.play(Sound.FANFARE if self._season.is_won else Sound.THUD)
        self.raise_buildings(self._season.wins)
        for turn, tile in enumerate(self._tiles):
            self.deal([tile], turn)
        if self._season.is_won and (milliseconds := self.presentation.duration(2 * Timing.CELEBRATION)):
            Confetti(self, milliseconds).show()

    def _news_of(self, run: SeasonRun) -> str:
        """What there is to play for next."""
        season, plan = self._season, run.plan
        if season.is_won and season.tier < len(plan.tiers):
            tier, handicap = words.tier_text(season.tier + 1), translated(plan.tiers[season.tier].line)
            return self.tr("{tier} is open: {handicap}").format(tier=tier, handicap=handicap)
        if season.is_won:
            return self.tr("That was the highest tier. Can you do it with every kit?")
        unmet = len(PERKS.keys() - run.seasons.perks_met)
        if unmet:
            return self.tr("There are still %n perk(s) that you have never met.", "", unmet)
        return self.tr("Every season deals new perks and new bosses.")

    def _paint_headline(self, canvas: Canvas) -> None:
        theme, is_won = canvas.theme, self._season.is_won
        canvas.card((0, 0, 660, 96), theme.highlight if is_won else None, 96)
        ink = theme.on_highlight if is_won else theme.text
        canvas.art("scene/trophy" if is_won else "season/hat-lost", (14, 7, 78, 78))
        canvas.text(self._headline, (104, 6, 544, 50), 36, ink, True, LEFT)
        canvas.text(self._summary, (104, 54, 544, 30), 16, ink, align=LEFT)

    def _paint_news(self, canvas: Canvas) -> None:
        canvas.text(self._news, (0, 0, 992, 38), 18, canvas.theme.on_table, bold=True)


def _paint_tile(perk: str, earned: Earnings, is_gone: bool, canvas: Canvas, tile: PaintedButton) -> None:
    canvas.card((3, 2, _TILE_WIDTH - 6, _TILE_HEIGHT - 2))
    paint_earnings(canvas, perk, earned, (13, 7, _TILE_WIDTH - 24, _TILE_HEIGHT - 18), is_gone)
