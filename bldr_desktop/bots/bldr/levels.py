"""BLDR's bots by name."""

from bldr_desktop.bots.bot import Bot
from bldr_desktop.rivals import rival

RATINGS = {"random": 624, "greedy": 947, "easy": 751, "normal": 1007, "expert": 1100}
"""On the scale of the rivals' ratings. benchmarks/ladder.py fits both."""


def elo(name: str | None) -> int:
    return found.rating if (found := rival("bldr", name)) else RATINGS[name or ""]


def create(name: str, seed: int = 0) -> Bot:
    from bldr_desktop.bots.bldr.baselines import GreedyBot, RandomBot
    from bldr_desktop.bots.bldr.easy import EasyBot
    from bldr_desktop.bots.bldr.normal import NormalBot

    if found := rival("bldr", name):
        from bldr_desktop.bots.bldr.rival import RivalBot  # loads numpy

        return RivalBot(seed, **found.data["plays"])
    if name == "expert":
        from bldr_desktop.bots.bldr.expert import ExpertBot  # loads numpy

        return ExpertBot()
    if name == "normal":
        return NormalBot()
    if name == "easy":
        return EasyBot(seed)
    return RandomBot(seed) if name == "random" else GreedyBot()
