"""Challenges, their goals and their results in words. All of it is plain text."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QObject

from bldr_desktop.career.challenge import SEASON, Challenge, label
from bldr_desktop.career.challenge_rules import SEAT, challenge_rules
from bldr_desktop.career.daily import daily_id, day_of
from bldr_desktop.career.goals import Goal
from bldr_desktop.career.progress import goals_earned, is_assisted
from bldr_desktop.career.result import Result
from bldr_desktop.career.share_code import write_code
from bldr_desktop.match.match import Match
from bldr_desktop.model.words.formats import short_day
from bldr_desktop.model.words.games import bot_level, game_name
from bldr_desktop.model.words.goals import goal_text
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rules.game import Json


class ChallengeWords(QObject):
    """A class, so that lupdate finds the plurals."""

    def goal(self, game: str, goal: Goal) -> str:
        if goal.measure is None:
            return self.tr("Win the game")
        return goal_text(game, goal)

    def title(self, challenge: Json | None) -> str:
        """Of a record's or a result's challenge; empty if it has none."""
        if day := day_of(challenge):
            return self.tr("Daily deal {date}").format(date=short_day(day))
        if label(challenge, "kind") == SEASON:
            stage = label(challenge, "id").removeprefix(f"{SEASON}-")
            return self.tr("Season, stage {number}").format(number=stage)
        return translated(label(challenge, "name"))

    def stars(self, earned: int, total: int) -> str:
        return self.tr("Stars: {earned} of {total}").format(earned=earned, total=total)

    def outcome(self, result: Result, seat: int = SEAT) -> str:
        standing = result.standing
        scores = [standing.progress[seat], *(n for other, n in enumerate(standing.progress) if other != seat)]
        if len(scores) == 1:
            words = self.tr("Scored {score}")
        else:
            words = self.tr("Won {score}") if seat in standing.winners else self.tr("Lost {score}")
        parts = [words.format(score="–".join(map(str, scores)))]
        # Only where a game's length varies does it say anything.
        if "rounds" in challenge_rules(result.game).measures:
            parts.append(self.tr("%n round(s)", "", standing.round))
        if is_assisted(result):
            parts.append(self.tr("assisted"))
        return ", ".join(parts)

    def shared_match(self, match: Match) -> str:
        seat = next((seat for seat, player in enumerate(match.record.players) if player.bot is None), SEAT)
        return self._shared(Result.of(match), seat, write_code(match.record))

    def shared_day(self, result: Result, day: date) -> str:
        return self._shared(result, SEAT, f"{result.game}-{daily_id(day)}")

    def _shared(self, result: Result, seat: int, code: str) -> str:
        met = (result.challenge or {}).get("met")
        earned, total = len(goals_earned(result)), len(met) if isinstance(met, list) else 0
        parts = (
            game_name(result.game),
            self.title(result.challenge),
            self.outcome(result, seat),
            "★" * earned + "☆" * (total - earned),
            self.tr("Play it with the code {code}").format(code=code),
        )
        return " · ".join(filter(None, parts))


def head_start_line(challenge: Challenge, seat: int, what: str) -> str:
    if seat == SEAT:
        return QCoreApplication.translate("RuleChanges", "Your head start: {what}.").format(what=what)
    text = QCoreApplication.translate("RuleChanges", "{name}’s head start: {what}.")
    return text.format(name=bot_level(challenge.rivals[seat - 1]), what=what)
