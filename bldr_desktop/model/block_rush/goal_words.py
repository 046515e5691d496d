"""Block Rush's goals in words."""

from PySide6.QtCore import QObject

from bldr_desktop.career.goals import Goal


class BlockRushGoals(QObject):
    """A class, so that lupdate finds the plurals."""

    def text(self, goal: Goal) -> str:
        n = goal.limit
        return {
            "points": self.tr("Score %n point(s)", "", n),
            "lead": self.tr("Win by %n point(s)", "", n),
            "cards": self.tr("Finish %n card(s)", "", n),
            "hard_cards": self.tr("Finish %n three-point card(s)", "", n),
            "best_turn": self.tr("Score %n point(s) in one turn", "", n),
            "worst_turn": self.tr("Score %n point(s) in every turn", "", n),
            "fastest": self.tr("Finish a card within %n second(s)", "", n),
            "rejects": self.tr("Reject at most %n card(s)", "", n) if n else self.tr("Reject no card"),
        }[goal.measure or ""]


def goal_text(goal: Goal) -> str:
    return BlockRushGoals().text(goal)
