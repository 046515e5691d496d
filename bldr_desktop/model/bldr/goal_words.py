"""BLDR's goals in words."""

from PySide6.QtCore import QObject

from bldr_desktop.career.goals import Goal
from bldr_desktop.model.bldr.words import money_text


class BldrGoals(QObject):
    """A class, so that lupdate finds the plurals."""

    def text(self, goal: Goal) -> str:
        n = goal.limit
        if n == 0 and (text := self._none_at_all().get(goal.measure or "")):
            return text
        return {
            "rounds": self.tr("Win within %n round(s)", "", n),
            "lead": self.tr("Win by %n piece(s)", "", n),
            "run": self.tr("Exchange a run of {number}").format(number=n),
            "set": self.tr("Exchange {number} of a kind").format(number=n),
            "overpaid": self.tr("Overpay by at most {millions} in all").format(millions=money_text(n)),
            "pieces_in_a_turn": self.tr("Build %n piece(s) in one turn", "", n),
            "exchanges": self.tr("Make at most %n exchange(s)", "", n),
            "discards": self.tr("Discard at most %n card(s)", "", n),
            "attacks": self.tr("Attack at most %n time(s)", "", n),
            "pieces_lost": self.tr("Lose at most %n piece(s)", "", n),
            "robberies": self.tr("Rob %n time(s)", "", n),
            "blocks": self.tr("Block %n attack(s)", "", n),
            "wrecks": self.tr("Wreck %n piece(s)", "", n),
        }[goal.measure or ""]

    def _none_at_all(self) -> dict[str, str]:
        return {
            "overpaid": self.tr("Never overpay"),
            "discards": self.tr("Never discard"),
            "attacks": self.tr("Win without attacking"),
            "pieces_lost": self.tr("Lose no piece"),
        }


def goal_text(goal: Goal) -> str:
    return BldrGoals().text(goal)
