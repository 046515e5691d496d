"""Speech bubbles over a table: the rivals' remarks, and news about a seat."""

from PySide6.QtCore import QObject

from bldr_desktop.model.play.game_source import Frame, GameSource
from bldr_desktop.model.words.formats import single_line
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rivals import rival
from bldr_desktop.views.game_ui import ui_of
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.table import TableView
from bldr_desktop.views.widgets.speech_bubble import SpeechBubble
from bldr_desktop.views.widgets.text import announce

_REMARK_MS, _NEWS_MS = 2600, 9000
_QUIET_MOVES = 6
"""A rival who has spoken says nothing for so many moves."""


class TableRemarks(QObject):
    def __init__(self, source: GameSource, table: TableView, presentation: Presentation) -> None:
        super().__init__(table)
        self._source, self._table = source, table
        self._last_spoke: dict[int, int] = {}
        self.remark = SpeechBubble(table, presentation)
        self.news = SpeechBubble(table, presentation)

    def react(self, frame: Frame) -> None:
        """From the events as everyone saw them, so that no remark hints at a hidden card."""
        game = self._source.game
        if self._source.hurrying:
            return
        events = game.events_for(frame.events, None)
        for seat, player in enumerate(self._source.players):
            speaker = rival(game.key, player.bot)
            if (
                speaker is None
                or 0 <= frame.number - self._last_spoke.get(seat, -_QUIET_MOVES) < _QUIET_MOVES
            ):
                continue
            if lines := speaker.reactions.get(ui_of(game.key).reactions(events, seat) or ""):
                self._last_spoke[seat] = frame.number
                line = translated(lines[frame.number % len(lines)])
                self.remark.say(line, self._table.seat_rect(seat), _REMARK_MS)
                announce(self._table, f"{single_line(player.name)}: {line}")
                return

    def notify(self, seat: int, text: str) -> None:
        self.news.say(text, self._table.seat_rect(seat), _NEWS_MS)
        announce(self._table, text)
