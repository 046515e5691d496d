"""Block Rush's bots. A bot only decides how long a card takes it; the table animates the build."""

from bldr_desktop.bots.block_rush.baselines import GreedyBuilder, RandomBuilder
from bldr_desktop.bots.block_rush.builder import Builder
from bldr_desktop.bots.block_rush.skill import SKILLS

RATINGS = {"random": 168, "easy": 518, "normal": 994, "greedy": 1275, "expert": 1520}
"""The bots that are not on the ladder, on its scale."""


def create(name: str, seed: int = 0) -> RandomBuilder | GreedyBuilder | Builder:
    if name == "random":
        return RandomBuilder(seed)
    if name == "greedy":
        return GreedyBuilder()
    return Builder(SKILLS[name], seed)
