"""The table of what exchanges pay."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr.exchange import PAYOUTS, Kind, Reward, Valid
from bldr_desktop.rules.bldr.seat_rules import SeatRules
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import columns
from bldr_desktop.views.bldr.table.painter import faint

_SAMPLES = {Kind.NUMBERS: "7 7", Kind.FACES: "K K", Kind.RUN: "4 5 6"}


class Payouts(DropArea):
    _rules: SeatRules | None = None

    def state(self) -> tuple[SeatRules, frozenset[tuple[int, Kind]]]:
        """The rules, and the cells of the exchanges that are laid out or grouped in the hand."""
        rules = self.model.rules
        verdicts = [rules.judge(zone.cards) for zone in self.model.arrangement.zones if zone.held]
        verdicts += [group.reading for group in self.model.groups]
        return rules, frozenset((len(each.ranks), each.kind) for each in verdicts if isinstance(each, Valid))

    def idle_text(self) -> str:
        return self.tr("Find the row for how many cards you exchange, and the column for their kind.")

    def refresh(self) -> None:
        if self._rules is not self.model.rules:
            self._rules = self.model.rules
            self.describe(self.tr("What exchanges pay"), "\n".join(map(self._column_text, Kind)))
        super().refresh()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, px, theme = self.paint, self.paint.px, self.paint.on_glass
        paint.glass(painter, rect)
        rules, lit = self.state()
        inner = rect.adjusted(px(7), px(3), -px(7), -px(5))
        height = inner.height() / (len(PAYOUTS) + 2)
        top = QRectF(inner.left(), inner.top(), inner.width(), height)
        paint.text(painter, top, self.accessibleName(), theme.text, bold=True)
        heads = (self.tr("Cards"), *_SAMPLES.values())
        for cell, head in zip(columns(top.translated(0, height), len(heads), 0), heads, strict=True):
            paint.text(painter, cell, head, theme.muted, 0.95, bold=True)
        for row, (length, rewards) in enumerate(rules.payouts.items()):
            line = top.translated(0, height * (row + 2))
            if row % 2 == 0:
                painter.fillRect(line, faint(theme.text, 0.07))
            first, *cells = columns(line, len(heads), 0)
            paint.text(painter, first, str(length), theme.muted, bold=True)
            for cell, kind in zip(cells, Kind, strict=True):
                self._paint_cell(
                    painter, cell, rewards.get(kind), PAYOUTS[length].get(kind), (length, kind) in lit
                )

    def _paint_cell(
        self, painter: QPainter, cell: QRectF, reward: Reward | None, printed: Reward | None, lit: bool
    ) -> None:
        """What perks have raised is green, and what they have lowered is red."""
        paint, theme = self.paint, self.paint.on_glass
        if reward is None:
            paint.text(painter, cell, "–", theme.muted)
            return
        if lit:
            paint.plate(painter, cell, theme.highlight, theme.outline, 1)
        change = reward.worth - (printed.worth if printed else 0)
        ink = theme.good if change > 0 else theme.bad if change else theme.text
        paint.reward(painter, cell, reward, theme.on_highlight if lit else ink)

    def _column_text(self, kind: Kind) -> str:
        title = {
            Kind.NUMBERS: self.tr("Same number: {payouts}"),
            Kind.FACES: self.tr("Same machine: {payouts}"),
            Kind.RUN: self.tr("Run: {payouts}"),
        }[kind]
        cells = (
            self.tr("{count} cards pay {reward}").format(count=length, reward=words.reward_text(row[kind]))
            for length, row in self.model.rules.payouts.items()
            if kind in row
        )
        return title.format(payouts=words.in_a_row(cells))
