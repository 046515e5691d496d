"""A challenge's goals, judged from the record of its game.

A goal is `win`, or a win with a limit on one of the game's measures: `rounds <= 12`, `run >= 5`.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import Any

from attrs import frozen

from bldr_desktop.career.challenge_rules import SEAT, Measure, challenge_rules
from bldr_desktop.match.match import Match
from bldr_desktop.rules.game import Json

MAX_GOALS = 3
_NOTATION = re.compile(r"([a-z_]{1,40}) ?([<>]=) ?([0-9]{1,6})")


@frozen
class Goal:
    measure: str | None = None
    """`None` for the win alone."""
    at_most: bool = False
    limit: int = 0

    def __str__(self) -> str:
        return (
            "win" if self.measure is None else f"{self.measure} {'<=' if self.at_most else '>='} {self.limit}"
        )

    def allows(self, value: int | None) -> bool:
        if self.measure is None:
            return True
        return value is not None and (value <= self.limit if self.at_most else value >= self.limit)


class Outcome(Enum):
    OPEN = auto()
    REACHED = auto()  # for good, so that only the win is still needed
    MET = auto()
    MISSED = auto()


@frozen
class GoalProgress:
    goal: Goal
    value: int | None
    outcome: Outcome


def parse_goal(game: str, text: object) -> Goal:
    """Letter case and spacing do not matter."""
    tidy = " ".join(text[:100].lower().split()) if isinstance(text, str) else ""
    if tidy == "win":
        return Goal()
    if not (found := _NOTATION.fullmatch(tidy)):
        raise ValueError(f"{text!r:.40} is not a goal; write 'win', or a measure, <= or >=, and a number")
    measures = challenge_rules(game).measures
    if (measure := measures.get(found[1])) is None:
        raise ValueError(f"{game} has no measure {found[1]!r}; it has {', '.join(measures)}")
    goal = Goal(found[1], measure.at_most, int(found[3]))
    if measure.at_most != (found[2] == "<="):
        raise ValueError(f"the goal {tidy!r} points the wrong way; write {str(goal)!r}")
    return goal


def goals_of(match: Match) -> tuple[Goal, ...]:
    """None of a game that is no challenge, or whose save holds goals that this version does not know."""
    written = (match.record.challenge or {}).get("goals")
    if not isinstance(written, list):
        return ()
    try:
        return tuple(parse_goal(match.record.game, text) for text in written[:MAX_GOALS])
    except ValueError:
        return ()


class GoalTracker:
    """Follows one game, and plays out only the moves that it has not seen."""

    def __init__(self) -> None:
        self._moves: tuple[Any, ...] = ()
        self._events: list[Any] = []

    def progress(self, match: Match) -> tuple[GoalProgress, ...]:
        if not (goals := goals_of(match)):
            return ()
        if match.moves[: len(self._moves)] != self._moves:
            self._moves, self._events = (), []
        self._events.extend(chain.from_iterable(match.events(len(self._moves), len(match.moves))))
        self._moves = match.moves
        judged = [_judge(goal, match, self._events) for goal in goals]
        if judged[0].outcome is Outcome.MISSED:
            return tuple(GoalProgress(each.goal, each.value, Outcome.MISSED) for each in judged)
        return tuple(judged)


def goals_met(match: Match) -> tuple[bool, ...]:
    """The later goals count only along with the first."""
    return tuple(each.outcome is Outcome.MET for each in GoalTracker().progress(match))


def is_failed(match: Match) -> bool:
    """Whether a game that is still going can no longer meet its first goal."""
    goals = goals_of(match)
    if match.is_over or not goals or not goals[0].at_most:
        return False
    return GoalTracker().progress(match)[0].outcome is Outcome.MISSED


def result_challenge(match: Match) -> Json | None:
    """What a result keeps of its challenge."""
    challenge = match.record.challenge
    return None if challenge is None else challenge | {"met": list(goals_met(match))}


def _judge(goal: Goal, match: Match, events: Sequence[Any]) -> GoalProgress:
    measure: Measure | None = challenge_rules(match.record.game).measures.get(goal.measure or "")
    value = measure.read(match.state, events) if measure else None
    if match.is_over:
        outcome = Outcome.MET if SEAT in match.winners and goal.allows(value) else Outcome.MISSED
    elif measure is None or not measure.only_rises:
        outcome = Outcome.OPEN
    elif goal.at_most:
        outcome = Outcome.OPEN if goal.allows(value) else Outcome.MISSED
    else:
        outcome = Outcome.REACHED if goal.allows(value) else Outcome.OPEN
    return GoalProgress(goal, value, outcome)
