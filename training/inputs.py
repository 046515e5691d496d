"""How each measure is cut into inputs: `(start, width, count)` gives ramps that each rise from 0 to 1."""

import numpy as np

_FLAG = (0, 1, 1)
_TABLE = {
    "seats": (2, 1, 2),
    "exact payment": _FLAG,
    "playing pile": (0, 8, 3),
    "action pile": (0, 6, 5),
    "card value": (-5, 20, 4),
    "unseen value": (0, 10, 6),
    "odds of a wild": (0, 0.15, 1),
    "robbers in the deck": (-1, 3, 4),
    "unseen robbers": (0, 1, 4),
    "balls in the deck": (-2, 3, 4),
    "unseen balls": (0, 1, 3),
    "police in the deck": (-1, 4, 3),
    "unseen police": (0, 2, 3),
    **{f"odds of action card {kind}": (0, 0.35, 1) for kind in range(9)},
}
_PLAYING_HAND = {
    "playing cards": (0, 1, 12),
    "cash": (0, 1, 11),
    "promise": (0, 1, 3),
    "next cash": (0, 0.7, 3),
    "drift": (-0.3, 0.6, 1),
    "improving": (0, 1, 1),
    "wilds": (0, 1, 2),
    "longest number set": (2, 1, 3),
    "longest face set": (2, 1, 3),
}
_ACTION_HAND = {
    **{f"action card {kind}": (0, 1, most) for kind, most in enumerate((2, 4, 4, 4, 5, 4, 3, 3, 5))},
    **{
        f"piece {piece} {name}": ramps
        for piece in range(4)
        for name, ramps in (("due", (0, 45 + 15 * piece, 4)), ("waste", (0, 15, 4)))
    },
    "built": (0, 1, 3),
    "owed": (0, 120, 8),
    "dearest built": (0, 60, 5),
    "money": (0, 40, 12),
}
_RIVAL = {
    "built": (0, 1, 3),
    "owed": (40, 80, 5),
    "dearest built": (40, 100, 2),
    "action cards": (0, 2, 6),
    "playing cards": (0, 2, 6),
    "known money": (0, 150, 1),
    "known robbers": _FLAG,
    "known balls": _FLAG,
    "blocks a robber": _FLAG,
    "blocks a ball": _FLAG,
    "being robbed": _FLAG,
    "being wrecked": _FLAG,
    "loot": (0, 2, 1),
    "damage": (0, 120, 2),
    "gap": (-3, 3, 5),
    "far gap": (-6, 3, 9),
}
_RACE = {
    "turn": (0, 1, 3),
    "drawn": _FLAG,
    "coming": (0, 1, 5),
    "robbed": _FLAG,
    "action cards": (1, 1, 13),
    "shortfall": (-20, 10, 14),
    "gap": (-3, 1.5, 12),
    "gap after cashing": (-4, 1.5, 12),
    "gap after a draw": (-4, 2, 6),
    "far gap": (-10, 2, 15),
    "nearest rival": (-6, 2, 9),
    "lag": (-18, 3, 12),
    "action cards after cashing": (6, 2, 4),
}
_HOUSE_RULES = {
    "draw": (1, 1, 2),
    "hand limit": (6, 2, 3),
    **{f"share of {kind}": (0, 0.15, 2) for kind in ("robbers", "balls", "police")},
    "value of the discards": (10, 20, 2),
    "hands to pay for the dearest piece": (0, 0.6, 4),
    "room for playing cards": (-3, 1, 8),
    "room for action cards": (-4, 1, 8),
    "room after cashing": (-6, 2, 5),
    "far gap in draws": (-4, 4, 9),
    "nearest rival in draws": (-4, 4, 9),
    "lag for the length of the race": (-4, 1, 8),
}
RAMPS = [
    ramps
    for group in (_TABLE, _PLAYING_HAND, _ACTION_HAND, _RIVAL, _RIVAL, _RIVAL, _RACE, _HOUSE_RULES)
    for ramps in group.values()
]


def layout() -> dict[str, np.ndarray]:
    """For each input: the measure it reads, where its ramp starts, and how wide that is."""
    source, start, width = zip(
        *(
            (measure, first + step * width, width)
            for measure, (first, width, count) in enumerate(RAMPS)
            for step in range(count)
        ),
        strict=True,
    )
    return {"source": np.int32(source), "start": np.float32(start), "width": np.float32(width)}
