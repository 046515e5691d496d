"""`season`: a bot plays seasons, with no display."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing

from tqdm import tqdm

from bldr_desktop.bots.arena import interval, share_text
from bldr_desktop.bots.batches import in_batches, one_job_a_core
from bldr_desktop.bots.bldr.season_picks import PICKS
from bldr_desktop.bots.bldr.season_player import SeasonPlayer
from bldr_desktop.commands.arguments import positive, word
from bldr_desktop.rivals import bot_names
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.storage.season_plan import shipped_plan

_USUALLY = "(default: %(default)s)"


def add_arguments(parser: ArgumentParser) -> None:
    plan, add = shipped_plan(), parser.add_argument
    kits, tiers = [kit.id for kit in plan.kits], range(1, len(plan.tiers) + 1)
    names = bot_names(BLDR.key)
    add("--bot", type=word, choices=names, default="expert", metavar="NAME", help=f"who plays {_USUALLY}")
    add("--picks", type=word, choices=PICKS, default="best", help=f"of contracts and perks {_USUALLY}")
    add("--tier", type=int, choices=tiers, default=1, help=_USUALLY)
    add("--kit", type=word, choices=kits, default=kits[0], help=_USUALLY)
    add("--seasons", type=positive, default=20, metavar="N", help=f"how many {_USUALLY}")
    add("--seed", type=int, default=0, metavar="N", help=f"fixes every season {_USUALLY}")
    add("--jobs", type=positive, metavar="N", help="processes to play in (default: one a core)")
    add("--json", action="store_true", help="report as JSON")


def run(given: Namespace) -> int:
    player = SeasonPlayer(shipped_plan(), given.bot, given.picks, given.tier, given.seed, given.kit)
    count, began, won, reached = given.seasons, time.perf_counter(), 0, Counter[int]()
    with (
        tqdm(total=count, unit="season", leave=False, disable=not sys.stderr.isatty()) as bar,
        closing(in_batches(player.play, count, 1, given.jobs or one_job_a_core())) as batches,
    ):
        for (season,) in batches:
            won += season.is_won
            reached[season.wins] += 1
            bar.set_postfix(won=won, refresh=False)
            bar.update()
    seconds = round(time.perf_counter() - began, 3)
    by_contracts = [reached[wins] for wins in range(season.stages + 1)]
    if given.json:
        more = {"interval": interval(won, count), "seconds": seconds, "by_contracts_won": by_contracts}
        print(json.dumps({"seasons": count, "won": won, **more}))
    else:
        print(f"seasons: {count}, won: {won}, {share_text(won, count)}, seconds: {seconds:.1f}")
        print("contracts won", *(f"{wins:5}" for wins in range(len(by_contracts))))
        print("seasons      ", *(f"{seasons:5}" for seasons in by_contracts))
    return 0
