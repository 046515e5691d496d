from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.words.rivals import Occasion, rival_line
from bldr_desktop.views.widgets.speech_bubble import SpeechBubble


def test_a_rival_greets_and_a_press_puts_the_remark_away(app, qtbot):
    app.navigator.begin(Match.new("bldr", [Player("Ann"), Player("Tumble", "tumble")], {}, 1))
    table = app.navigator.game_screen.table

    def spoken():
        return [bubble.text for bubble in table.findChildren(SpeechBubble) if bubble.isVisible()]

    qtbot.waitUntil(lambda: spoken() == [rival_line("tumble", Occasion.GREETING, 0, 1)])
    QTest.mouseClick(
        app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=table.mapTo(app.window, QPoint(2, 2))
    )
    assert spoken() == []
