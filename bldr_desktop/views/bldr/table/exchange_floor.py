"""What lies on the stage between shows: the zones, money that is laid out, and the offers."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.views.bldr.actions import EXCHANGE_KEYS
from bldr_desktop.views.bldr.table.geometry import columns
from bldr_desktop.views.bldr.table.offer_button import OfferButton
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.payment_area import PaymentArea
from bldr_desktop.views.bldr.table.zone import Zone

_OFFER_HEIGHT = 28
_WIDEST_ZONE = 300
_FREE_ZONE_WIDTH = 84


class ExchangeFloor:
    """Only the zones that hold cards are in sight, and one free zone."""

    def __init__(self, model: TableModel, paint: TablePainter, table: QWidget) -> None:
        self._model, self._paint = model, paint
        self.zones = [Zone(index, model, paint, table) for index in range(len(model.arrangement.zones))]
        self.payment = PaymentArea(model, paint, table)
        self.offers = [OfferButton(model, paint, table) for _ in self.zones]
        self._parts: list[Zone | PaymentArea] = [self.payment, *self.zones]

    @property
    def free_zone(self) -> Zone:
        """The last zone, if none is free."""
        return next((zone for zone in self.zones if not zone.card_list.held), self.zones[-1])

    @property
    def filled(self) -> list[Zone | PaymentArea]:
        return [part for part in self._parts if part.card_list.held]

    def refresh(self, room: QRect) -> None:
        filled = self.filled
        free = None if self.free_zone in filled else self.free_zone
        gap, px = self._paint.geometry.gap, self._paint.px
        row = QRectF(room.adjusted(gap, 0, -gap, -px(_OFFER_HEIGHT) - gap // 2))
        if filled:
            beside = px(_FREE_ZONE_WIDTH) if free else 0
            places = columns(row.adjusted(0, 0, -beside, 0), len(filled), gap, px(_WIDEST_ZONE))
            for part, place in zip(filled, places, strict=True):
                part.setGeometry(place.toRect())
            if free is not None:
                free.setGeometry(
                    QRectF(places[-1].right() + gap, row.top(), beside - gap, row.height()).toRect()
                )
        elif free is not None:
            free.setGeometry(self._paint.geometry.stage)
        for part in self._parts:
            part.setVisible(part in filled or part is free)
            part.refresh()
        self._refresh_offers(room)

    def _refresh_offers(self, room: QRect) -> None:
        model, gap = self._model, self._paint.geometry.gap
        offers = model.guidance.offers if model.may_play and model.question is None else ()
        keys = EXCHANGE_KEYS[sum(bool(zone.card_list.held) for zone in self.zones) :]
        for index, button in enumerate(self.offers):
            button.offer(*((offers[index], keys[index]) if index < len(offers) else ((), "")))
        shown, height = self.offers[: len(offers)], self._paint.px(_OFFER_HEIGHT)
        wanted = sum(button.wanted_width + gap for button in shown)
        squeeze = min(1, room.width() / max(1, wanted))
        left = room.center().x() - (wanted * squeeze - gap) / 2
        for button in shown:
            width = (button.wanted_width + gap) * squeeze
            button.setGeometry(round(left), room.bottom() - height, round(width - gap), height)
            left += width
