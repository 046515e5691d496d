"""How often does a player of fixed strength win the two-seat games that Play deals?

Each career is 65 games, of which the first 15 find the player's level and are not counted. Results are
drawn from the ladder's ratings, or with --real are played by the rival of that strength.
"""

import argparse
from random import Random

from bldr_desktop import bots
from bldr_desktop.bots.arena import play_out, share_text
from bldr_desktop.career.ratings import SETTLING_GAMES, Rating, Scale, by_evenness, rated
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.registry import GAMES
from bldr_desktop.rivals import ladder

COUNTED = 50
BEYOND = (100, 200)


def real_outcome(game: str, player: str, rival: str, seed: int) -> int:
    """The player has the first seat, as after Play."""
    match = Match.new(game, (Player(player, player), Player(rival, rival)), {}, seed)
    seated = [bots.create(name, match.bot_seed(seat), game) for seat, name in enumerate((player, rival))]
    winners = play_out(match, seated).winners
    return (0 in winners) - (1 in winners)


def career(game: str, strength: int, bot: str | None, chance: Random) -> list[int]:
    rungs = {rival.id: rival.rating for rival in ladder(game)}
    scale, outcomes = Scale.of(rungs, {}), []
    rating = scale.newcomer
    for _ in range(SETTLING_GAMES + COUNTED):
        rival = by_evenness(rungs, rating)[0]
        if bot:
            outcome = real_outcome(game, bot, rival, chance.getrandbits(48))
        else:
            outcome = 1 if chance.random() < 1 / (1 + 10 ** ((rungs[rival] - strength) / 400)) else -1
        rating = rated(rating, [(Rating(rungs[rival]), outcome)], scale)
        outcomes.append(outcome)
    return outcomes[SETTLING_GAMES:]


def report(game: str, label: str, strength: int, bot: str | None, careers: int) -> None:
    """A shared win counts as half."""
    chance = Random(f"{game} {label}")
    played = [career(game, strength, bot, chance) for _ in range(careers)]
    whole, soon = ([outcome for one in played for outcome in one[:first]] for first in (COUNTED, 10))
    shares = (share_text((len(games) + sum(games)) // 2, len(games)) for games in (whole, soon))
    print(
        "{:11}{:14}{:5}  games 16-65: {}  games 16-25: {}".format(game, label, strength, *shares), flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--careers", type=int, default=200)
    parser.add_argument("--real", nargs="+", default=[], metavar="RIVAL")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else GAMES:
        rivals = ladder(game)
        players = [(rival.id, rival.rating) for rival in rivals if rival.id in (arguments.real or [rival.id])]
        if not arguments.real:
            players += [(f"{rivals[0].id} -{gap}", rivals[0].rating - gap) for gap in BEYOND]
            players += [(f"{rivals[-1].id} +{gap}", rivals[-1].rating + gap) for gap in BEYOND]
        for label, strength in sorted(players, key=lambda player: player[1]):
            report(game, label, strength, label if arguments.real else None, arguments.careers)


if __name__ == "__main__":
    main()
