"""Measures what each perk is worth, and writes resources/bots/perk_worth.json for the best picks of a season.

Run as `python -m training.perk_worth`. Two experts play with perks drawn at random, and a regression shares
out the winner's lead among the perks. The luck of the cards drawn is measured and taken out, which needs
about a third of the games for the same precision.
"""

import argparse
import json
import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.bots.bldr.expert import ExpertBot
from bldr_desktop.bots.bldr.hand_values import owed, reward_now
from bldr_desktop.bots.bldr.hand_worth import ACTION_CARD, hand_worth
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import FACES, MILLIONS, Card, Cards, total
from bldr_desktop.rules.bldr.events import PerkFired
from bldr_desktop.rules.bldr.moves import Draw, Exchange
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.rules.bldr.state import State
from bldr_desktop.rules.chance import mix
from bldr_desktop.shipped import shipped_path
from training.long_runs import logged

PAIRS = [
    tuple(pair.split())
    for pair in (
        *("twins shortcut", "twins motor-pool", "conveyor shortcut", "clean-sweep shortcut"),
        *("assembly-line shortcut", "long-haul stepping-stone", "long-haul deuces"),
        *("long-haul surveyor", "tall-order roundabout", "hat-trick magnet", "hat-trick motor-pool"),
        *(
            "hat-trick deuces",
            "prefab magnet",
            "prefab deuces",
            "prefab motor-pool",
            "boomerang deuces",
            "boomerang magic-hat",
        ),
        *("lucky-seven magnet", "lucky-seven scrapyard", "hotline whistle", "hotline bounty"),
        *("bounty guard-dog", "hideout master-thief", "big-pockets full-load"),
    )
]
"""Those that are meant to be worth more together. No other pair is measured."""
TUNING_SEED = 0
PRICES = (100, 120, 140, 160)
PERKS_A_SEAT = range(2, 6)
"""It must vary, or the games could not tell what the average perk is worth."""
_LAST_ROUND = 60
_WINNING = 2
"""The lead of the narrowest win, in action cards."""
_PLAYING_CARD = 0.6
_LUCK = (
    lambda card: MILLIONS.get(card, 0) / ACTION_CARD,
    *(card.__eq__ for card in (Card.ROBBER, Card.BALL, Card.POLICE, Card.WILD)),
    FACES.__contains__,
)
_RIDGE = 1


class Game(NamedTuple):
    """Its numbers are seat 0's less seat 1's."""

    perks: list[list[str]]
    won: int
    lead: float
    """In action cards."""
    luck: list[float]
    coins: dict[str, int]


class Worth(NamedTuple):
    """In log-odds of winning. A perk's is its average among random others."""

    value: float
    error: float
    """The standard error."""


def play(seed: int, number: int) -> Game:
    seed = mix("perk worth", seed, number)
    perks = _draw_perks(random.Random(seed))
    state, bot = bldr.new_game(2, seed, draw=2, prices=PRICES, perks=perks), ExpertBot()
    hands = [hand_worth(state.setup.rules(None)).worth(seat.playing) for seat in state.seats]
    start, luck, coins = [1 - 2 * state.turn, hands[0] - hands[1]], np.zeros(len(_LUCK)), dict[str, int]()
    while state.winner is None and state.round <= _LAST_ROUND:
        move = bot.choose(own := bldr.view(state, state.to_move))
        if isinstance(move, Exchange):
            luck += (1 - 2 * state.turn) * _luck(state.action.draw, reward_now(own, move.cards).action_cards)
        elif isinstance(move, Draw):
            luck += (1 - 2 * state.turn) * _luck(state.playing.draw, own.rules.draw)
        state, events = bldr.apply(state, move)
        for event in events:
            if isinstance(event, PerkFired) and event.coins:
                coins[event.perk] = coins.get(event.perk, 0) + event.coins
    won = 0 if state.winner is None else 1 - 2 * state.winner
    return Game(
        perks, won, won * (_WINNING + _gap(state, won == 1)), [*start, *luck.round(3).tolist()], coins
    )


def _draw_perks(chance: random.Random) -> list[list[str]]:
    drawbacks = [name for name, perk in PERKS.items() if perk.drawback]
    seats: list[list[str]] = []
    for _ in range(2):
        count = chance.choice(PERKS_A_SEAT)
        others = chance.sample([name for name in PERKS if name not in drawbacks], count)
        pair = chance.choice(PAIRS) if chance.random() < 0.6 else ()
        drawback = [chance.choice(drawbacks)] if chance.random() < 0.4 else []
        seats.append([*list(dict.fromkeys((*pair, *others)))[:count], *drawback])
    return seats


def _luck(pile: Cards, count: int) -> NDArray[np.float64]:
    """How far the top cards are above the pile's average. It is 0 in the long run, whatever the perks."""
    if not 0 < count <= len(pile):
        return np.zeros(len(_LUCK))
    return np.array([sum(map(of, pile[:count])) - count * sum(map(of, pile)) / len(pile) for of in _LUCK])


def _gap(state: State, seat: int) -> float:
    """The action cards that the seat still needed."""
    hands = state.seats[seat]
    short = owed(state.setup.rules(seat), hands.built) - total(hands.action)
    return max(short / ACTION_CARD - _PLAYING_CARD * len(hands.playing), 0)


def fit(games: Sequence[Game]) -> dict[str, Worth]:
    """By id, and for each of `PAIRS` by its two ids, what it adds to its perks' own worth."""
    terms = [*((name,) for name in PERKS), *PAIRS]
    held = np.array(
        [[[{*term} <= {*seat} for term in terms] for seat in game.perks] for game in games], float
    )
    inputs = np.hstack([held[:, 0] - held[:, 1], [game.luck for game in games]])
    leads = np.array([game.lead for game in games])
    inverse = np.linalg.inv(inputs.T @ inputs + _RIDGE * np.eye(inputs.shape[1]))
    cards = inverse @ inputs.T @ leads
    spread = np.sqrt(np.sum((leads - inputs @ cards) ** 2) / max(len(games) - len(cards), 1))
    slope = _log_odds_a_card(inputs[:, : len(terms)] @ cards[: len(terms)], [game.won for game in games])
    return {
        " ".join(term): Worth(slope * cards[at], slope * spread * np.sqrt(inverse[at, at]))
        for at, term in enumerate(terms)
    }


def _log_odds_a_card(expected_leads: NDArray[np.float64], won: Sequence[int]) -> float:
    """A logistic regression with one weight, by Newton's method."""
    slope, wins = 0.0, (np.array(won) + 1) / 2
    for _ in range(8):
        chances = 1 / (1 + np.exp(-slope * expected_leads))
        slope += expected_leads @ (wins - chances) / (expected_leads**2 @ (chances * (1 - chances)))
    return slope


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--log", type=Path, help="keeps the games, so that a stopped run goes on")
    given = parser.parse_args()
    games = [Game(*game) for game in logged(partial(play, TUNING_SEED), given.games, given.jobs, given.log)]
    worth = {name: round(each.value, 2) for name, each in fit(games).items()}
    data = {"alone": {name: worth.pop(name) for name in PERKS}, "together": worth}
    shipped_path("resources", "bots", "perk_worth.json").write_text(json.dumps(data, indent=1) + "\n")


if __name__ == "__main__":
    main()
