"""The tutorial's scripted game. Only the next move of the script is accepted, so the script always fits."""

from PySide6.QtCore import QCoreApplication, QObject

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.bldr.assists.offers import cards_of
from bldr_desktop.model.bldr.table_state import Advice
from bldr_desktop.model.play.bot_runner import BotRunner
from bldr_desktop.model.play.session import Session
from bldr_desktop.model.preferences import Preferences
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.moves import Block, Move, parse_move
from bldr_desktop.rules.bldr.position import from_position

translate = QCoreApplication.translate

_DEAL = {
    "phase": "draw",
    "seats": [
        {"playing": ["3", "7", "9", "10", "Q"], "action": [], "built": [1, 4]},
        {"playing": ["2", "4", "6", "8", "K"], "action": ["M100", "ROBBER", "BALL"], "built": [1, 2]},
    ],
    "playing_pile": ["7", "A", "W"],
    "action_pile": ["POLICE", "M50", "M30", "ROBBER"],
}


class Lesson(Session):
    def __init__(self, runner: BotRunner, preferences: Preferences, parent: QObject | None = None) -> None:
        players = (
            Player(translate("Lesson", "Apprentice")),
            Player(translate("Lesson", "Foreman"), bot="easy"),
        )
        record = Record(BLDR.key, BLDR.setup(len(players), {}), 0, players)
        super().__init__(Match.begin(record, from_position(_DEAL)), runner, preferences, parent=parent)
        watch = self.tr("Now it is the Foreman’s turn. Watch out!")
        self._script = [
            (parse_move(move), text)
            for move, text in (
                ("draw", self.tr("Build your last two pieces to win! Every turn starts by drawing a card.")),
                (
                    "exchange 7 7",
                    self.tr("Two of a kind is a set. Drag a 7 to the middle, and its twin comes along."),
                ),
                ("end", self.tr("You won a policeman! Keep him, and end your turn.")),
                ("draw", watch),
                ("rob 0", watch),
                ("block", self.tr("A robber! Drag your policeman to the middle to stop him.")),
                ("end", self.tr("Stopped! The Foreman gets nothing.")),
                ("draw", self.tr("Your turn again. Draw a card.")),
                (
                    "exchange 9 10 Q W",
                    self.tr("A wild is any card you like. Drag the run 9, 10, wild, Q to the middle."),
                ),
                ("buy 2 M50 M30", self.tr("Money! Drag it onto your $80 piece to build it.")),
                ("rob 1", self.tr("One piece to go. Drag your robber onto the Foreman.")),
                ("allow", self.tr("The Foreman has no policeman…")),
                (
                    "wreck 1 2",
                    self.tr("You took two cards! Drag the wrecking ball onto the Foreman’s piece 2."),
                ),
                ("allow", self.tr("It would take two policemen to stop that…")),
                ("buy 3 M100", self.tr("Now drag the $100 onto your last piece, and win!")),
            )
        ]

    @property
    def advice(self) -> Advice:
        if self.match.winners:
            return Advice(self.tr("You won! You are ready for a real game."))
        move, text = self._script[len(self.match.moves)]
        cards = (Card.POLICE,) if isinstance(move, Block) else cards_of(move)
        return Advice(text, cards, move) if self.can_act else Advice(text)

    def objection(self, move: Move) -> str | None:
        wanted, text = self._script[len(self.match.moves)]
        return None if move == wanted else self.tr("Not yet. {instruction}").format(instruction=text)

    def scripted_move(self) -> Move:
        return self._script[len(self.match.moves)][0]
