"""Does the handicap let a child and a parent both win? Rivals stand in for the two.

Each family plays a first game with no handicap, and then ten with the one that its games so far give.
"""

from bldr_desktop.bots.block_rush import create
from bldr_desktop.bots.block_rush.skill import SKILLS
from bldr_desktop.career.block_rush.handicap import handicaps, usual_tempo
from bldr_desktop.rules import block_rush as rush
from bldr_desktop.rules.block_rush.moves import Tick, TimeUp
from bldr_desktop.rules.block_rush.setup import Pace
from bldr_desktop.rules.block_rush.tempo import tempos

PAIRS = (("puddle", "sage"), ("puddle", "bandit"), ("tumble", "bruno"), ("dash", "stretch"))
FAMILIES, GAMES = 200, 10


def play(
    names: tuple[str, str], seed: int, shares: tuple[int, ...]
) -> tuple[float, tuple[float | None, ...]]:
    """The child's share of the win, and both tempos."""
    states, moves = [rush.new_game(2, seed, handicaps=shares)], []
    while not (state := states[-1]).winners:
        name = names[state.to_move]
        turn = [create(name, 2 * seed + state.to_move).choose(rush.view(state, state.to_move))]
        if isinstance(turn[0], TimeUp):
            # A person's unfinished build is noted every second; a bot's is not.
            done = (state.limit_ms - state.used_ms) / 1000 / SKILLS[name].usual_seconds(state.card)
            standing = state.card.solution()[:-1][: int(done * len(state.card.slots))]
            turn.insert(0, Tick(state.limit_ms, standing))
        for move in turn:
            states.append(rush.apply(states[-1], move)[0])
            moves.append(move)
    return (0 in state.winners) / len(state.winners), tempos(states, moves)


def main() -> None:
    for names in PAIRS:
        wins = []
        for family in range(FAMILIES):
            history: list[list[float]] = [[], []]
            for game in range(GAMES + 1):
                shares = handicaps([usual_tempo(own) for own in history], [Pace.NORMAL] * 2)
                won, measured = play(names, 100 * family + game, shares)
                wins.append(won)
                for own, tempo in zip(history, measured, strict=True):
                    own += [tempo] if tempo else []
        first, second = (sum(wins[game :: GAMES + 1]) for game in (0, 1))
        print(
            f"{names[0]} against {names[1]} wins {first / FAMILIES:.1%} with no handicap, "
            f"{second / FAMILIES:.1%} in the first game with it, "
            f"and {(sum(wins) - first) / FAMILIES / GAMES:.1%} in all {FAMILIES * GAMES} with it"
        )


if __name__ == "__main__":
    main()
