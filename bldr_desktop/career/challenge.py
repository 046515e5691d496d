"""A challenge: a game with its rules, its start, its rivals and up to three goals."""

import re
from collections.abc import Sequence

from attrs import field, frozen

from bldr_desktop import registry
from bldr_desktop.career.challenge_rules import challenge_rules
from bldr_desktop.career.goals import MAX_GOALS, Goal, parse_goal
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.rules.fields import check_keys, checked, listed, typed_keys, whole_number
from bldr_desktop.rules.game import Json

JOB = "job"
PUZZLE = "puzzle"
DAILY = "daily"
SEASON = "season"
OTHER = "other"
"""From a player's file or a friend's code. It never counts for the city, the calendar or the puzzles."""

SEEDS = range(2**53)
MAX_NAME = 60
MAX_LINE = 200
MAX_SOLUTION = 200
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")
_OPTIONAL = (
    "kind",
    "text",
    "rules",
    "rivals",
    "seed",
    "position",
    "head_start",
    "goals",
    "solution",
    "details",
)


@frozen
class Challenge:
    id: str
    game: str
    kind: str = JOB
    name: str = ""
    """In English, as is `line`, which tells the twist."""
    line: str = ""
    rules: Json = field(factory=dict, hash=False)
    rivals: tuple[str, ...] = ()
    """The bots, from seat 1 on."""
    seed: int | None = None
    """With `None`, each try is a fresh deal."""
    position: Json | None = field(default=None, hash=False)
    head_start: tuple[Json, ...] = field(default=(), hash=False)
    goals: tuple[Goal, ...] = (Goal(),)
    solution: tuple[str, ...] = ()
    details: Json = field(factory=dict, hash=False)
    """Whatever else its kind needs, such as a puzzle's difficulty."""

    def match(self, players: Sequence[Player], seed: int, remembered: Json | None = None) -> Match:
        """The challenge's own seed comes before `seed`. `remembered` holds the player's aids."""
        game, part = registry.rules_of(self.game), challenge_rules(self.game)
        seed = seed if self.seed is None else self.seed
        options, state = part.options(self.rules, len(players), remembered or {}), None
        if self.position is not None:
            setup, state = part.from_position(options, len(players), self.position, seed)
        else:
            setup = game.setup(len(players), options)
        if self.head_start:
            state = part.with_head_start(game.start(setup, seed), self.head_start)
        kept = {"id": self.id, "kind": self.kind, "text": {"name": self.name, "line": self.line}}
        about = kept | {"goals": [str(goal) for goal in self.goals], "details": self.details}
        return Match.begin(Record(self.game, setup, seed, tuple(players), challenge=about), state)


def read_challenge(data: Json) -> Challenge:
    """Checks the form. Whether the rules and the start make a game shows in `Challenge.match`."""
    data = _entries(data, "a challenge")
    check_keys(data, "a challenge", ("id", "game"), _OPTIONAL)
    challenge_id, game = _word(data["id"], "id"), _word(data["game"], "game")
    if not _ID.fullmatch(challenge_id):
        raise ValueError("an id is 1 to 60 letters from a to z, digits and hyphens")
    seat_counts = registry.rules_of(game).seat_counts
    if (kind := _word(data.get("kind", JOB), "kind")) not in (JOB, PUZZLE):
        raise ValueError(f"the kind must be {JOB} or {PUZZLE}, not {kind!r:.40}")
    rivals = listed(data.get("rivals", ()), "rivals")
    whole_number(len(rivals), "the number of rivals", range(seat_counts.start - 1, seat_counts.stop - 1))
    goals = listed(data.get("goals", ["win"]), "goals")
    whole_number(len(goals), "the number of goals", range(1, MAX_GOALS + 1))
    head_start = listed(data.get("head_start", ()), "head_start")
    if head_start and data.get("position") is not None:
        raise ValueError("a challenge has a position or a head start, not both")
    if head_start and len(head_start) != len(rivals) + 1:
        raise ValueError("head_start must have one entry for each seat, the player's first")
    solution = listed(data.get("solution", ()), "solution")
    whole_number(len(solution), "the length of the solution", range(MAX_SOLUTION + 1))
    check_keys(text := _entries(data.get("text", {}), "the text"), "the text", optional=("name", "line"))
    return Challenge(
        id=challenge_id,
        game=game,
        kind=kind,
        name=_text(text.get("name", ""), "the name", MAX_NAME),
        line=_text(text.get("line", ""), "the line", MAX_LINE),
        rules=_entries(data.get("rules", {}), "rules"),
        rivals=tuple(_word(rival, "a rival") for rival in rivals),
        seed=None if data.get("seed") is None else whole_number(data["seed"], "the seed", SEEDS),
        position=None if data.get("position") is None else _entries(data["position"], "the position"),
        head_start=tuple(_entries(share, "each seat's head start") for share in head_start),
        goals=tuple(parse_goal(game, goal) for goal in goals),
        solution=tuple(_text(move, "a move", MAX_LINE) for move in solution),
        details=_details(data.get("details", {})),
    )


def write_challenge(challenge: Challenge) -> Json:
    """Without the keys that say nothing."""
    text = {"name": challenge.name, "line": challenge.line}
    written = {
        "id": challenge.id,
        "game": challenge.game,
        "kind": challenge.kind,
        "text": {key: words for key, words in text.items() if words},
        "rules": challenge.rules,
        "rivals": list(challenge.rivals),
        "seed": challenge.seed,
        "position": challenge.position,
        "head_start": list(challenge.head_start),
        "goals": [str(goal) for goal in challenge.goals],
        "solution": list(challenge.solution),
        "details": challenge.details,
    }
    return {key: value for key, value in written.items() if value or value == 0}


def label(challenge: Json | None, key: str) -> str:
    """The `id`, `kind`, `name` or `line` that a record or result keeps. A file may hold anything there."""
    holder = (challenge or {}).get("text") if key in ("name", "line") else challenge
    found = holder.get(key) if isinstance(holder, dict) else None
    return found[:MAX_LINE] if isinstance(found, str) else ""


def _entries(value: object, what: str) -> Json:
    return typed_keys(checked(value, what, dict))


def _details(value: object) -> Json:
    """Flat, since saves repeat them and must stay within their own limits."""
    details = checked(value, "details", dict)
    for detail in details.values():
        if any(isinstance(item, dict | list) for item in (detail if isinstance(detail, list) else [detail])):
            raise ValueError("each of the details must be a number, a text or a list of those")
    return details


def _text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(f"{what} must be text of at most {longest} characters")
    # Control characters cannot be shown, nor can half of an emoji, as a cut may leave.
    return " ".join(re.sub("[\x00-\x1f\ud800-\udfff]", " ", value).split())


def _word(value: object, what: str) -> str:
    return _text(value, what, MAX_LINE).lower()
