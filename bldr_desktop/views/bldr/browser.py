"""Opens a discard pile or the whole log over the table, one at a time."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr.narration.log import LogModel
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.piles import DiscardPile
from bldr_desktop.views.widgets.portrait import seat_colours

if TYPE_CHECKING:
    from bldr_desktop.views.bldr.panels.list_overlay import ListOverlay


class ListBrowser(QObject):
    def __init__(self, model: TableModel, paint: TablePainter, table: QWidget) -> None:
        super().__init__(table)
        self._model, self._paint, self._table = model, paint, table
        self.overlay: ListOverlay | None = None
        self._pile: DiscardPile | None = None
        self._log: LogModel | None = None
        self._viewer = model.view.seat
        self._update: Callable[[ListOverlay], None] = lambda overlay: None
        model.frame_taken.connect(self._follow_frame)

    def toggle_pile(self, pile: DiscardPile) -> None:
        was_open = pile is self._pile
        self.close()
        if not was_open:
            self._open(pile)

    def toggle_log(self) -> None:
        was_open = self._log is not None
        self.close()
        if not was_open:
            self._open(None)

    def refresh(self) -> None:
        if self.overlay is not None:
            geometry = self._paint.geometry
            self._update(self.overlay)
            self.overlay.setGeometry(geometry.overlay)
            self.overlay.raise_()

    def close(self) -> None:
        if self.overlay is None:
            return
        by_keyboard = self._pile is not None and self.overlay.close_button.hasFocus()
        (self._pile if by_keyboard and self._pile else self._table).setFocus()
        if self._log is not None:
            self._log.retell((), ())  # it names the viewer's cards, and is deleted only later
        self.overlay.hide()
        self.overlay.deleteLater()
        self.overlay = self._pile = self._log = None

    def _open(self, pile: DiscardPile | None) -> None:
        """With no pile, the log."""
        from bldr_desktop.views.bldr.panels import list_overlay, log_view  # Qt's item views are slow to load

        items: list_overlay.PileView | log_view.LogView
        if pile is not None:
            items = cards = list_overlay.PileView(self._paint)

            def update(overlay: "ListOverlay") -> None:
                overlay.set_title(pile.title)
                cards.show_cards(pile.cards)

            self._pile, self._update = pile, update
        else:
            self._log = self._model.narrator.whole_log()
            items = log_view.LogView(self._log, seat_colours(self._model.source.players), self._paint)
            self._log.setParent(items)
            self._update = lambda overlay: overlay.set_title(items.accessibleName())
        self.overlay = list_overlay.ListOverlay(items, self._table)
        self.overlay.closed.connect(self.close)
        self.refresh()
        self.overlay.show()
        items.setFocus()

    def _follow_frame(self, frame: Frame) -> None:
        if self._log is not None:
            if frame.events and frame.viewer == self._viewer:
                self._log.add(frame.events)
            else:
                self.close()
        self._viewer = frame.viewer
