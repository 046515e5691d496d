"""A perk as a whole card, as the shop and the collection show it."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPolygonF

from bldr_desktop.career.season.plan import Plan
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.model.bldr.season.words import perk_kind
from bldr_desktop.rules.bldr.perks import Perk
from bldr_desktop.views.bldr.season.canvas import Box, Canvas
from bldr_desktop.views.bldr.table.painter import faint

_BAND, _BADGE, _RAYS = 152, 116, 12


def paint_perk_card(canvas: Canvas, perk: Perk, plan: Plan, box: Box, is_lifted: bool = False) -> None:
    """The band's colour tells the rarity, and a rare perk has golden rays behind it."""
    x, y, width, height = box
    theme, rarity = canvas.theme, plan.rarities.get(perk.id)
    _, blue, green, purple, red, *_ = theme.profiles
    canvas.card(box, {"common": green, "uncommon": blue, "rare": purple}.get(rarity or "", red), _BAND)
    badge = (x + (width - _BADGE) / 2, y + 31, _BADGE, _BADGE)
    is_rare = rarity == plan.shop.reward_rarity
    light = faint(theme.highlight, 0.8) if is_rare else faint(theme.panel, 0.13)
    _paint_rays(canvas, (x + 3, y + 26, width - 6, _BAND - 26), canvas.rect(badge).center(), light)
    canvas.text(perk_kind(perk, plan), (x + 8, y + 5, width - 16, 20), 12, theme.panel, bold=True)
    canvas.perk(perk.id, badge, spent=is_lifted)
    canvas.text(perk_name(perk), (x + 8, y + _BAND + 3, width - 16, 28), 19, bold=True)
    canvas.text(perk_text(perk), (x + 11, y + _BAND + 32, width - 22, height - _BAND - 44), 16)


def _paint_rays(canvas: Canvas, within: Box, centre: QPointF, light: QColor) -> None:
    painter, reach = canvas.painter, within[2] * canvas.unit
    painter.save()
    painter.setClipRect(canvas.rect(within))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    for ray in range(_RAYS):
        angles = (math.tau * (ray + edge) / _RAYS for edge in (-0.2, 0.2))
        tips = (centre + QPointF(math.cos(angle), math.sin(angle)) * reach for angle in angles)
        painter.drawPolygon(QPolygonF([centre, *tips]))
    painter.restore()
