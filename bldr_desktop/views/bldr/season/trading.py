"""What the shop and a boss's reward share: cards on offer, a keeper who buys perks back, and the belt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QPoint, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QWidget

from bldr_desktop.career.bldr.season_games import own_perk
from bldr_desktop.career.season.course import Buy, Choice, Sell
from bldr_desktop.career.season.shop import selling_price
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.model.bldr.season import words
from bldr_desktop.model.bldr.season.run import SeasonRun
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.views.bldr.season.belt import Belt
from bldr_desktop.views.bldr.season.canvas import Canvas
from bldr_desktop.views.bldr.season.faces import paint_speech
from bldr_desktop.views.bldr.season.perk_card import paint_perk_card
from bldr_desktop.views.bldr.season.perk_drag import PerkDrag
from bldr_desktop.views.bldr.season.scene import Scene
from bldr_desktop.views.bldr.season.tokens import PaintedButton
from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.tab_order import set_first_focus
from bldr_desktop.views.widgets.text import announce

translate = QCoreApplication.translate

_SHELF_LEFT, _SHELF_WIDTH = 218, 606
_CARD_TOP, _CARD_HEIGHT, _LIFT = 98, 310, 8
BUTTON_TOP = 412


class TradingScene(Scene):
    def __init__(
        self, presentation: Presentation, run: SeasonRun, choose: Callable[[Choice], None], greeting: str
    ) -> None:
        super().__init__(presentation)
        self._run, self._choose, self._speech = run, choose, greeting
        self._is_selling = False
        self.keeper = self.draw((8, 92, 202, 312), self._paint_keeper, greeting)
        self._width = _SHELF_WIDTH / max(3, len(run.season.offers))
        self.cards: list[PaintedButton] = []
        self.buy_buttons: list[Button] = []
        for place in range(len(run.season.offers)):
            self._add_offer(place, _SHELF_LEFT + place * self._width)
        self._add_buttons()
        self.belt = Belt(self, run)
        self.drag = PerkDrag(self, self._perk_of)
        for source in (*self.cards, *self.belt.slots):
            self.drag.watch(source)
        for slot in self.belt.slots:
            slot.clicked.connect(partial(self._offer_to_sell, slot))
        self.drag.moved.connect(self._follow_drag)
        self.drag.dropped.connect(self._drop)
        self.drag.ended.connect(self._end_drag)
        self.spoken = f"{greeting}\n{self.belt.spoken()}"
        self._refresh()
        if self.buy_buttons:
            set_first_focus(self, self.cards[0])

    def begin(self) -> None:
        self.presentation.sounds.play(Sound.DEAL)
        for turn, card in enumerate(self.cards):
            self.deal([card], turn)

    def cancel_drag(self) -> None:
        self.drag.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.drag.source is not None:
            self.drag.cancel()
        else:
            super().keyPressEvent(event)

    def say(self, text: str) -> None:
        self._speech = text
        self.keeper.setAccessibleName(text)
        self.keeper.update()
        announce(self, f"{text} {self.belt.spoken()}")

    def _add_buttons(self) -> None:
        """Those to the right of the cards."""
        raise NotImplementedError

    def _paint_portrait(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def _add_offer(self, place: int, left: float) -> None:
        card = PaintedButton(self, partial(self._paint_offer, place))
        card.setCursor(Qt.CursorShape.OpenHandCursor)
        self.cards.append(self.put(card, (left, _CARD_TOP, self._width - 6, _CARD_HEIGHT)))
        button = self.button((left + 14, BUTTON_TOP, self._width - 34, 44), "", partial(self._buy, place))
        card.clicked.connect(button.setFocus)
        self.buy_buttons.append(button)

    def _refresh(self) -> None:
        season = self._run.season
        for place, (card, button) in enumerate(zip(self.cards, self.buy_buttons, strict=True)):
            offer = season.offers[place] if place < len(season.offers) else None
            is_there = offer is not None and not offer.is_sold
            card.setEnabled(is_there)
            button.setVisible(is_there)
            card.update()
            if offer is not None:
                label = translate("Season", "Buy for {coins}").format(coins=words.coins_text(offer.price))
                label = label if offer.price else translate("Season", "Take")
                button.setText(label)
                button.setAccessibleName(f"{perk_name(offer.perk)}: {label}")
                set_primary(button, offer.price <= self._budget())
                card.setAccessibleName(perk_name(offer.perk))
                card.setAccessibleDescription(
                    f"{words.perk_kind(PERKS[offer.perk], self._run.plan)}. {perk_text(PERKS[offer.perk])}"
                )
        self.belt.refresh()

    def _budget(self) -> int:
        """With a full belt a perk must be sold first, which adds to the coins."""
        season = self._run.season
        refunds = () if season.has_room else (selling_price(perk, self._run.plan) for perk in season.perk_ids)
        return season.coins + max(refunds, default=0)

    def _make(self, choice: Choice, sound: Sound) -> bool:
        """False if the choice has led on to another scene."""
        phase = self._run.season.phase
        self.drag.cancel()
        self.presentation.sounds.play(sound)
        self._choose(choice)
        if self._run.season.phase is not phase:
            return False
        self._refresh()
        self.belt.count_coins()
        return True

    def _refuse(self, reason: str) -> None:
        self.presentation.sounds.play(Sound.REFUSE)
        self.say(reason)

    def _lacks(self, price: int) -> bool:
        """If so, the keeper says how much."""
        if (short := price - self._run.season.coins) > 0:
            self._refuse(translate("Season", "You are %n coin(s) short.", "", short))
        return short > 0

    def _buy(self, place: int, held_at: QPoint | None = None) -> None:
        offer = self._run.season.offers[place]
        if not self._run.season.has_room:
            self._offer_trades(place)
            return
        had_focus = self.buy_buttons[place].hasFocus() or self.cards[place].hasFocus()
        if self._lacks(offer.price) or not self._make(Buy(place), Sound.COINS if offer.price else Sound.PERK):
            return
        if had_focus:
            self._focus_onward()
        self.say(translate("Season", "{perk} is yours. Use it well!").format(perk=perk_name(offer.perk)))
        slot = len(self._run.season.perks) - 1
        self.belt.absent = offer.perk
        start = held_at or self.cards[place].geometry().center()
        self.drag.fly(offer.perk, start, self.belt.slots[slot].geometry().center(), partial(self._land, slot))

    def _trade(self, place: int, sold: str, held_at: QPoint | None = None) -> None:
        if not self._lacks(self._run.season.offers[place].price - selling_price(sold, self._run.plan)):
            self._sell(sold)
            self._buy(place, held_at)

    def _offer_trades(self, place: int) -> None:
        """Nothing is sold unless the purchase can follow."""
        self.say(translate("Season", "Your belt is full. Which perk will you sell to make room?"))
        menu, button = self.new_menu(), self.buy_buttons[place]
        for perk in self._run.season.perk_ids:
            icon = QIcon(self.presentation.art.pixmap(f"perks/{perk}", QSize(128, 128), 1))
            menu.addAction(
                icon, f"{perk_name(perk)}\t{self._sale_text(perk)}", partial(self._trade, place, perk)
            )
        menu.popup(button.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _focus_onward(self) -> None:
        """The control that had the focus is gone."""
        next((card for card in self.cards if card.isEnabled()), self.belt.slots[0]).setFocus()

    def _land(self, slot: int) -> None:
        if self.drag.source is None:
            self.belt.absent = None
        self.belt.light(slot)

    def _sale_text(self, perk: str) -> str:
        price = words.coins_text(selling_price(perk, self._run.plan))
        return translate("Season", "Sell for {coins}").format(coins=price)

    def _offer_to_sell(self, slot: QWidget) -> None:
        if (perk := self.belt.perk_in(slot)) is None:
            return
        text = perk_text(own_perk(self._run.season, perk))
        question = QuestionDialog(self, self.presentation, perk_name(perk), text)
        question.add_answer(self._sale_text(perk), partial(self._sell, perk))
        question.add_answer(translate("Season", "Keep it"), primary=True)
        question.open()

    def _sell(self, perk: str) -> None:
        self._make(Sell(perk), Sound.COINS)
        self.say(translate("Season", "I’ll find a good home for {perk}.").format(perk=perk_name(perk)))

    def _perk_of(self, source: QWidget) -> str | None:
        offers = zip(self.cards, self._run.season.offers, strict=False)
        offered = (offer.perk for card, offer in offers if card is source and not offer.is_sold)
        return next(offered, None) or self.belt.perk_in(source)

    def _is_over_belt(self, point: QPoint) -> bool:
        return point.y() >= self.to_pixels((0, BUTTON_TOP + 10, 0, 0)).top()

    def _traded_in(self, point: QPoint) -> str | None:
        """The perk that a drop here would sell to make room."""
        under = (self.belt.perk_in(slot) for slot in self.belt.slots if slot.geometry().contains(point))
        return None if self._run.season.has_room else next(under, None)

    def _follow_drag(self, point: QPoint) -> None:
        held = self.belt.perk_in(self.drag.source)
        self.belt.absent = held or self._traded_in(point)
        self.belt.is_target = held is None
        self._is_selling = held is not None and self.keeper.geometry().contains(point)
        for slot in self.belt.slots:
            slot.hide_info()
        for part in (self.belt.plate, self.keeper, self.drag.source):
            if part is not None:
                part.update()

    def _drop(self, source: QWidget, point: QPoint) -> None:
        self.belt.absent = None
        if held := self.belt.perk_in(source):
            if self.keeper.geometry().contains(point):
                self._sell(held)
        elif isinstance(source, PaintedButton) and self._is_over_belt(point):
            place, traded = self.cards.index(source), self._traded_in(point)
            if traded:
                self._trade(place, traded, point)
            else:
                self._buy(place, point)

    def _end_drag(self) -> None:
        self.belt.is_target = self._is_selling = False
        if not self.drag.is_flying:
            self.belt.absent = None
        self.update()

    def _paint_keeper(self, canvas: Canvas) -> None:
        theme, held = canvas.theme, self.belt.perk_in(self.drag.source)
        self._paint_portrait(canvas)
        if held is None:
            paint_speech(canvas, self._speech, (0, 0, 202, 140))
            return
        fill, ink = (theme.highlight, theme.on_highlight) if self._is_selling else (theme.field, theme.text)
        canvas.plate((0, 0, 202, 312), None, theme.highlight, pen=4)
        canvas.plate((0, 0, 202, 116), fill, theme.highlight, pen=4)
        canvas.text(self._sale_text(held), (12, 8, 178, 100), 22, ink, bold=True)

    def _paint_offer(self, place: int, canvas: Canvas, card: PaintedButton) -> None:
        offers, theme = self._run.season.offers, canvas.theme
        box = (2, _LIFT, self._width - 10, _CARD_HEIGHT - _LIFT)
        if place >= len(offers):
            return
        if offers[place].is_sold:
            sign = (box[2] / 2 - 64, 130, 132, 44)
            canvas.plate(sign, theme.panel, theme.bad, 8, 4)
            canvas.text(translate("Season", "Sold"), sign, 22, theme.bad, bold=True)
            return
        top = 2 if card.underMouse() else _LIFT
        perk = PERKS[offers[place].perk]
        paint_perk_card(canvas, perk, self._run.plan, (box[0], top, box[2], box[3]), self.drag.source is card)
        if price := offers[place].price:
            is_affordable = price <= self._budget()
            canvas.plate((0, top + 120, 66, 34), theme.panel, theme.outline, 17, 2)
            canvas.coins(str(price), (4, top + 123, 58, 28), None if is_affordable else theme.bad)


def set_primary(button: Button, is_primary: bool) -> None:
    """A button stays enabled when its price is too high, so that pressing it can say why not."""
    button.setProperty("role", "primary" if is_primary else None)
    button.style().polish(button)
