"""The city's curve: how often a middle rival wins each job, and whether each star can be earned.

Run as `python benchmarks/city.py [--games N] [--stars] [JOB ...]`. The seeds are fixed.
"""

import argparse
import time

from bldr_desktop.bots.arena import share_text
from bldr_desktop.bots.par import played_by
from bldr_desktop.career.challenge import JOB, Challenge
from bldr_desktop.career.goals import goals_met
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.chance import mix
from bldr_desktop.storage.challenges import shipped_challenges


def met_by(bot: str, job: Challenge, number: int) -> tuple[bool, ...]:
    return goals_met(played_by(bot, job, mix("city", job.id, number) >> 16))


def curve(job: Challenge, games: int) -> str:
    rivals = ladder(job.game)
    bot = rivals[len(rivals) // 2].id
    wins, *stars = map(sum, zip(*(met_by(bot, job, number) for number in range(games)), strict=True))
    return f"{bot} wins {share_text(wins, games)}, stars {' '.join(f'{n / games:.0%}' for n in stars)}"


def first_stars(job: Challenge, games: int) -> str:
    """Plays only until the best bot has earned each star."""
    bot, first = ladder(job.game)[-1].id, dict[int, int]()
    for number in range(games):
        first = {place: number + 1 for place, met in enumerate(met_by(bot, job, number)) if met} | first
        if len(first) == len(job.goals):
            break
    tries = ", ".join(f"{goal}: {first.get(place, 'NEVER')}" for place, goal in enumerate(job.goals))
    return f"{bot} first earns it in game - {tries}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help="ids of jobs, or keys of games; all by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--stars", action="store_true", help="the best bot's stars instead of the curve")
    arguments = parser.parse_args()
    for job in shipped_challenges(JOB):
        if not arguments.jobs or {job.id, job.game} & set(arguments.jobs):
            began = time.process_time()
            line = (first_stars if arguments.stars else curve)(job, arguments.games)
            print(f"{job.id:16} {line}  [{time.process_time() - began:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
