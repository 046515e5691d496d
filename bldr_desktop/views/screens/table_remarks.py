"""Speech bubbles over a table: the rivals' remarks, with their faces, and news about a seat."""

from PySide6.QtCore import QEvent, QObject, QTimer

from bldr_desktop.model.play.remarks import Remarks
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.model.words.rivals import Expression
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.speech_bubble import SpeechBubble
from bldr_desktop.views.widgets.text import announce

_REMARK_MS, _NEWS_MS = 3200, 9000


class TableRemarks(QObject):
    def __init__(self, session: Session, table: TableView, presentation: Presentation) -> None:
        super().__init__(table)
        self._session, self._table, self._preferences = session, table, presentation.preferences
        self._remarks = Remarks(ui_of(session.game.key).reactions)
        self.remark = SpeechBubble(table, presentation)
        self.news = SpeechBubble(table, presentation)
        self._calm = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._calm.timeout.connect(self._calm_down)

    def react(self) -> None:
        """To the move that the table has just shown, or to the opening of the game."""
        session = self._session
        remarks = self._remarks.on_last_move(session.match)
        if session.hurrying or session.match.is_over:
            return
        for remark in remarks:
            self._table.show_expression(remark.seat, remark.expression)
            self._calm.start()
            if remark.line and self._preferences.current.rival_reactions:
                self.remark.say(remark.line, self._table.seat_rect(remark.seat), _REMARK_MS)
                if (window := self._table.window().windowHandle()) is not None:
                    window.installEventFilter(self)
                announce(self._table, f"{single_line(session.players[remark.seat].name)}: {remark.line}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A press puts the remark away, since it hangs over where cards are dropped."""
        if event.type() == QEvent.Type.MouseButtonPress:
            self.remark.hide()
            watched.removeEventFilter(self)
        return False

    def notify(self, seat: int, text: str) -> None:
        self.news.say(text, self._table.seat_rect(seat), _NEWS_MS)
        announce(self._table, text)

    def _calm_down(self) -> None:
        for seat in range(len(self._session.players)):
            self._table.show_expression(seat, Expression.CALM)
