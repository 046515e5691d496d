"""Every number of a set of house rules, laid out as cards on a table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bldr_desktop.model.bldr.words import card_name, money_text
from bldr_desktop.rules.bldr.cards import PIECES
from bldr_desktop.rules.bldr.house_rules import COPIES, DRAWS, HAND_LIMITS, PRICES, HouseRules
from bldr_desktop.views.bldr.house_rules.card_counter import CardCounter, CardHeap, PricedCard
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import GAP
from bldr_desktop.views.widgets.controls import panel
from bldr_desktop.views.widgets.number_field import NumberField
from bldr_desktop.views.widgets.text import plain_label

_PRICE_STEP = 10


class RulesBoard(QWidget):
    changed = Signal()
    corrected = Signal(str)
    """A typed number was out of its range. Carries the sentence that says so."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        printed = HouseRules()
        self.draw = self._fan(self.tr("Cards a turn"), DRAWS, printed.draw)
        self.hand_limit = self._fan(self.tr("Hand limit"), HAND_LIMITS, printed.hand_limit)
        self.prices = [self._price(piece, price) for piece, price in zip(PIECES, printed.prices, strict=True)]
        self.copies = {
            card: CardCounter(
                presentation,
                CardHeap(presentation, f"cards/{card}", COPIES[-1]),
                card_name(card),
                COPIES,
                n,
                self.changed.emit,
            )
            for card, n in printed.action_deck.items()
        }
        self._deck_total = plain_label(role="muted")
        top = QHBoxLayout()
        top.setSpacing(GAP // 2)
        top.addWidget(_group(self.tr("Cards a turn"), [self.draw]), 3)
        top.addWidget(_group(self.tr("Hand limit"), [self.hand_limit]), 3)
        top.addWidget(_group(self.tr("Prices, in millions"), self.prices), 8)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP // 2)
        column.addLayout(top, 5)
        column.addWidget(_group(self.tr("Action deck"), list(self.copies.values()), self._deck_total), 6)
        for number in self.findChildren(NumberField):
            number.corrected.connect(self.corrected)
        self.changed.connect(self._count_deck)
        self._count_deck()

    def finish_typing(self) -> None:
        """On macOS a click on a button leaves the focus, and so a half-typed number, where it is."""
        for number in self.findChildren(NumberField):
            number.interpretText()

    def rules(self) -> HouseRules:
        return HouseRules(
            self.draw.number.value(),
            self.hand_limit.number.value(),
            tuple(counter.number.value() for counter in self.prices),
            tuple(counter.number.value() for counter in self.copies.values()),
        )

    def show_rules(self, rules: HouseRules) -> None:
        """This is no edit, so nothing is signalled."""
        counters = (self.draw, self.hand_limit, *self.prices, *self.copies.values())
        self.blockSignals(True)
        for counter, value in zip(
            counters, (rules.draw, rules.hand_limit, *rules.prices, *rules.copies), strict=True
        ):
            counter.number.setValue(value)
        self.blockSignals(False)
        self._count_deck()

    def _fan(self, name: str, allowed: range, printed: int) -> CardCounter:
        heap = CardHeap(self._presentation, "cards/back-playing", allowed[-1], fanned=True)
        return CardCounter(self._presentation, heap, name, allowed, printed, self.changed.emit)

    def _price(self, piece: int, printed: int) -> CardCounter:
        heap = PricedCard(self._presentation, f"structures/skyscraper-card-{piece}")
        name = self.tr("Price of piece {piece}").format(piece=piece)
        return CardCounter(self._presentation, heap, name, PRICES, printed, self.changed.emit, _PRICE_STEP)

    def _count_deck(self) -> None:
        rules = self.rules()
        text = self.tr("%n card(s), worth {money}", "", sum(rules.copies))
        self._deck_total.setText(text.format(money=money_text(rules.money)))


def _group(title: str, counters: list[CardCounter], note: QLabel | None = None) -> QFrame:
    frame, head, row = panel(), QHBoxLayout(), QHBoxLayout()
    head.addWidget(plain_label(title, "heading"), 1)
    if note is not None:
        head.addWidget(note)
    row.setSpacing(GAP // 3)
    for counter in counters:
        row.addWidget(counter, 1)
    column = QVBoxLayout(frame)
    column.setContentsMargins(GAP * 2 // 3, GAP // 3, GAP * 2 // 3, GAP // 2)
    column.setSpacing(0)
    column.addLayout(head)
    column.addLayout(row, 1)
    return frame
