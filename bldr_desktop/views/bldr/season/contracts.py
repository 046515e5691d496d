"""The choice of a contract."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bldr_desktop.career.season.course import Choice, Sign
from bldr_desktop.career.season.state import Contract
from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.model.career.season_news import stage_text
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rules.bldr.cards import PIECES, Structure
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season.belt import Belt
from bldr_desktop.views.bldr.season.canvas import LEFT, RIGHT, Canvas
from bldr_desktop.views.bldr.season.faces import paint_rival
from bldr_desktop.views.bldr.season.scene import WIDTH
from bldr_desktop.views.bldr.season.street import StreetScene
from bldr_desktop.views.bldr.season.tokens import perk_token
from bldr_desktop.views.bldr.table.painter import paint_site
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.art import avatar
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.tab_order import set_first_focus

_CARD_TOP, _CARD_WIDTH, _CARD_HEIGHT, _BETWEEN = 164, 484, 296, 16
_TEXT_LEFT, _TEXT_WIDTH = 180, 290
_RULE_TOP, _RULE_PERK = 132, 44


class ContractScene(StreetScene):
    def __init__(self, presentation: Presentation, run: SeasonRun, choose: Callable[[Choice], None]) -> None:
        super().__init__(presentation, season := run.season)
        self._plan, self._boss = run.plan, season.boss_at(season.wins)
        district = run.plan.districts[season.district_of(season.wins)]
        self._heading = " · ".join(
            (stage_text(season.wins, season.stages), translated(district.name), self._task())
        )
        self.draw((0, 129, WIDTH, 34), self._paint_heading, self._heading)
        left = (WIDTH + _BETWEEN - len(season.contracts) * (_CARD_WIDTH + _BETWEEN)) / 2
        self._cards = [
            self._add_card(place, left + place * (_CARD_WIDTH + _BETWEEN), partial(choose, Sign(place)))
            for place in range(len(season.contracts))
        ]
        if self._boss and len(season.contracts) == 1:
            self._add_opponents(run.profile.player, self._boss.rival)
        set_first_focus(self, self._cards[0][1])
        tip = self._tip() if run.is_first else ""
        self.spoken = "\n".join((self._heading, Belt(self, run, tip).spoken(), tip))
        self.add_bosses()

    def begin(self) -> None:
        self.presentation.sounds.play(Sound.VERSUS if self._boss else Sound.DEAL)
        for turn, card in enumerate(self._cards):
            self.deal(card, turn)

    def _task(self) -> str:
        if len(self._season.contracts) == 1:
            return self.tr("One win to go")
        return self.tr("Choose your terms") if self._boss else self.tr("Choose a contract")

    def _tip(self) -> str:
        season = self._season
        if not season.played:
            return self.tr(
                "Win nine contracts before your hard hats run out. Point at a perk or a boss to read it."
            )
        if season.wins == season.stages - 3:
            return self.tr("All the coins that you earn, spent or not, are the score to beat next season.")
        if season.wins == 1:
            return self.tr(
                "Harder contracts pay more coins, and more coins buy better perks for the games to come."
            )
        return (
            self.tr("A boss changes the rules. Beat one, and you get a rare perk for free.")
            if season.wins == 2
            else ""
        )

    def _add_card(self, place: int, left: float, sign: Callable[[], None]) -> list[QWidget]:
        contract = self._season.contracts[place]
        box, name = (left, _CARD_TOP, _CARD_WIDTH, _CARD_HEIGHT), words.building_name(contract.buildings[0])
        card = self.draw(box, partial(self._paint_card, place), f"{name}\n{words.contract_text(contract)}")
        button = self.button((left + 310, _CARD_TOP + 238, 160, 42), self.tr("Sign"), sign, "pencil", True)
        button.setAccessibleName(f"{self.tr('Sign')}: {name}, {self._grade(place)}")
        button.setAccessibleDescription(words.contract_text(contract))
        parts: list[QWidget] = [card, button]
        for row, perks in enumerate(contract.perks):
            x, y, room, side = (
                (262, 78, 212, 48) if len(contract.rivals) == 1 else (322, 46 + 42 * row, 152, 38)
            )
            side = min(side, room // max(1, len(perks)))
            for column, perk in enumerate(perks):
                box = (left + x + column * side, _CARD_TOP + y, side, side)
                parts.append(self.put(perk_token(self, PERKS[perk], self._plan), box))
        for column, perk in enumerate(_rule_perks(contract)):
            box = (
                left + _TEXT_LEFT + 4 + column * _RULE_PERK,
                _CARD_TOP + _RULE_TOP + 12,
                _RULE_PERK,
                _RULE_PERK,
            )
            parts.append(self.put(perk_token(self, PERKS[perk], self._plan), box))
        return parts

    def _add_opponents(self, player: Player, boss: str) -> None:
        """A lone contract leaves room for the two to face each other."""
        face = (10, 62, 210, 210)
        self.draw((20, _CARD_TOP - 24, 230, 280), lambda canvas: canvas.art(avatar(player, 0), face))
        self.draw(
            (774, _CARD_TOP - 24, 230, 280),
            lambda canvas: paint_rival(canvas, boss, face, Expression.SLY, True),
        )

    def _grade(self, place: int) -> str:
        if len(self._season.contracts) == 1:
            return self.tr("Last boss")
        return self.tr("Harder") if place else self.tr("Easier")

    def _paint_heading(self, canvas: Canvas) -> None:
        canvas.text(self._heading, (20, 0, WIDTH - 40, 34), 20, canvas.theme.on_table, bold=True)

    def _paint_card(self, place: int, canvas: Canvas) -> None:
        contract, theme = self._season.contracts[place], canvas.theme
        orange, _, green, purple, red, *_ = theme.profiles
        band = (purple, red)[place > 0] if self._boss else (green, orange)[place > 0]
        canvas.card((0, 0, _CARD_WIDTH, _CARD_HEIGHT), band, 40)
        canvas.text(words.building_name(contract.buildings[0]), (16, 3, 310, 36), 22, theme.panel, True, LEFT)
        canvas.text(self._grade(place), (330, 3, 138, 36), 15, theme.panel, True, RIGHT)
        building = Structure(contract.buildings[0])
        paint_site(canvas.painter, self.presentation.art, canvas.rect((14, 50, 154, 154)), building, PIECES)
        canvas.text(words.prices_text(contract.terms), (10, 205, 162, 30), 12, theme.muted)
        self._paint_rivals(canvas, contract)
        self._paint_rule(canvas, contract)
        if not contract.bonus:
            canvas.art("scene/trophy", (14, 234, 50, 50))
            canvas.text(
                self.tr("Win this, and the season is yours."), (70, 238, 232, 42), 15, None, True, LEFT
            )
            return
        bonus = self.tr("Bonus: {goal}").format(goal=words.bonus_text(contract))
        canvas.text(bonus, (_TEXT_LEFT + 2, 203, 232, 33), 13, align=LEFT)
        canvas.coins(f"+{contract.bonus_pay}", (416, 207, 58, 24))
        canvas.text(self.tr("Pays"), (14, 238, 62, 42), 15, theme.muted, True, RIGHT)
        canvas.coins(str(contract.pay), (82, 238, 100, 42))
        if self._boss:
            canvas.text(self.tr("and a rare perk"), (160, 238, 146, 42), 14, purple, True, LEFT)

    def _paint_rivals(self, canvas: Canvas, contract: Contract) -> None:
        if len(contract.rivals) > 1:
            for row, rival in enumerate(contract.rivals):
                top = 46 + 42 * row
                paint_rival(canvas, rival, (_TEXT_LEFT, top, 39, 39))
                canvas.text(bot_level(rival), (224, top, 96, 22), 15, None, True, LEFT)
                canvas.text(
                    words.level_text(rival), (224, top + 20, 96, 18), 12, canvas.theme.muted, align=LEFT
                )
            return
        rival, is_boss = contract.rivals[0], self._boss is not None
        paint_rival(
            canvas, rival, (_TEXT_LEFT, 52, 74, 74), Expression.SLY if is_boss else Expression.CALM, is_boss
        )
        canvas.text(bot_level(rival), (264, 48, 106, 28), 19, None, True, LEFT)
        canvas.text(words.level_text(rival), (372, 48, 98, 28), 13, canvas.theme.muted, align=RIGHT)
        if not contract.perks[0]:
            canvas.text(self.tr("No perks"), (264, 78, 200, 30), 14, canvas.theme.muted, align=LEFT)

    def _paint_rule(self, canvas: Canvas, contract: Contract) -> None:
        theme, terms = canvas.theme, contract.terms
        canvas.plate(
            (_TEXT_LEFT, _RULE_TOP, _TEXT_WIDTH, 68),
            theme.window,
            theme.bad if self._boss else theme.line,
            10,
            2,
        )
        indent = 10 + _RULE_PERK * len(_rule_perks(contract))
        left, width = _TEXT_LEFT + indent, _TEXT_WIDTH - indent - 6
        name = translated(terms.name) or self.tr("Plain sailing")
        canvas.text(name, (left, _RULE_TOP + 3, width, 21), 15, theme.bad if self._boss else None, True, LEFT)
        rule = words.rule_text(terms) or self.tr("The usual rules, with two cards drawn a turn.")
        canvas.text(rule, (left, _RULE_TOP + 22, width, 44), 13, align=LEFT)


def _rule_perks(contract: Contract) -> list[str]:
    return list(dict.fromkeys((*contract.terms.own_perks, *contract.terms.rival_perks)))
