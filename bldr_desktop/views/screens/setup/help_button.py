"""The one control for a person's help: each press goes on to the next of none, some and a lot."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from bldr_desktop.match.record import Help, Player
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.controls import Button
from bldr_desktop.views.widgets.text import announce, draw_fitted, tooltip

_LEVELS = tuple(Help)
# In lines of text.
_HEIGHT, _LEAST_WIDTH, _HEART, _MARGIN = 2.65, 7, 0.85, 0.4


class HelpButton(Button):
    def __init__(self, presentation: Presentation, choose: Callable[[Help], object]) -> None:
        super().__init__(presentation, "", self._step, role="tile")
        self._choose = choose
        self.level = Help.NONE
        self._effect = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_help(self, person: Player, game: str) -> None:
        self.level = person.help
        self._effect = ui_of(game).help_text(person.help)
        title = self.tr("Help for {name}").format(name=person.name)
        self.setAccessibleName(title)
        self.setAccessibleDescription(". ".join(filter(None, (self._level_name(), self._effect))))
        how = self.tr("Press for more help, or for none again.")
        self.setToolTip(tooltip(f"{title}\n{how}"))
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(_LEAST_WIDTH * line, round(_HEIGHT * line))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, line = self._presentation.theme, self.fontMetrics().height()
        inner = QRectF(self.rect()).adjusted(_MARGIN * line, 0.3 * line, -_MARGIN * line, -0.3 * line)
        side = round(_HEART * line)
        words = inner.adjusted(side + _MARGIN * line * 0.7, 0, 0, 0)
        with QPainter(self) as painter:
            for place, level in enumerate(_LEVELS[1:]):
                is_lit = _LEVELS.index(self.level) >= _LEVELS.index(level)
                heart = QRectF(round(inner.left()), round(inner.center().y() - side * place), side, side)
                name, colour = ("icons/heart-full", theme.bad) if is_lit else ("icons/heart", theme.disabled)
                self._presentation.art.draw(painter, name, heart, colour)
            upper = words.adjusted(0, 0, 0, -words.height() / 2 if self._effect else 0)
            painter.setPen(QColor(theme.text))
            draw_fitted(painter, upper, Qt.AlignmentFlag.AlignVCenter, self._level_name(), self.font())
            font = self.font()
            font.setWeight(QFont.Weight.Normal)
            font.setPointSizeF(self.fontInfo().pointSizeF() * 0.92)
            painter.setPen(QColor(theme.muted))
            lower = words.adjusted(0, words.height() / 2, 0, 0)
            draw_fitted(painter, lower, Qt.AlignmentFlag.AlignVCenter, self._effect, font)

    def _level_name(self) -> str:
        names = {
            Help.NONE: self.tr("No help"),
            Help.SOME: self.tr("Some help"),
            Help.LOT: self.tr("A lot of help"),
        }
        return names[self.level]

    def _step(self) -> None:
        self._choose(_LEVELS[(_LEVELS.index(self.level) + 1) % len(_LEVELS)])
        announce(self, self.accessibleDescription())
