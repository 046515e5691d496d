"""BLDR's bots by name."""

from bldr_desktop.bots import BASELINES, LEVELS
from bldr_desktop.bots.bldr.baselines import GreedyBot, RandomBot
from bldr_desktop.bots.bldr.easy import EasyBot
from bldr_desktop.bots.bldr.normal import NormalBot
from bldr_desktop.bots.bot import Bot

NAMES = BASELINES + LEVELS


def create(name: str, seed: int = 0) -> Bot:
    if name == "expert":
        from bldr_desktop.bots.bldr.expert import ExpertBot  # loads numpy

        return ExpertBot()
    if name == "normal":
        return NormalBot()
    if name == "easy":
        return EasyBot(seed)
    return RandomBot(seed) if name == "random" else GreedyBot()
