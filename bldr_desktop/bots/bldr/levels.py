"""BLDR's bots by name."""

from bldr_desktop import rivals
from bldr_desktop.bots.bldr.baselines import GreedyBot, RandomBot
from bldr_desktop.bots.bldr.easy import EasyBot
from bldr_desktop.bots.bldr.normal import NormalBot
from bldr_desktop.bots.bot import Bot

RATINGS = {"random": 624, "greedy": 947, "easy": 751, "normal": 1007, "expert": 1100}
"""On the scale of the rivals' ratings. benchmarks/ladder.py fits both."""


def elo(name: str | None) -> int:
    return found.rating if (found := rivals.rival("bldr", name)) else RATINGS[name or ""]


def create(name: str, seed: int = 0) -> Bot:
    if (found := rivals.rival("bldr", name)) or name == "expert":
        from bldr_desktop.bots.bldr import expert, rival  # loads numpy

        return rival.RivalBot(seed, **found.data["plays"]) if found else expert.ExpertBot()
    if name == "normal":
        return NormalBot()
    if name == "easy":
        return EasyBot(seed)
    return RandomBot(seed) if name == "random" else GreedyBot()
