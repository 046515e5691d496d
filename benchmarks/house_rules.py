"""What each preset of house rules is like, from games between `normal` bots.

Run as `python benchmarks/house_rules.py`. A turn is empty if it holds no move but the draw and discards.
"""

from itertools import pairwise
from statistics import median_low

from bldr_desktop.bots.arena import Series
from bldr_desktop.rules.bldr.moves import Discard, Draw, End, Rob, Wreck
from bldr_desktop.storage.bldr.house_rules import presets

GAMES = 300


def main() -> None:
    for preset in presets():
        for seats in (2, 4):
            series = Series.between("bldr", ["normal"] * seats, **preset.options())
            games = [series.play(number).match.moves for number in range(GAMES)]
            rounds = median_low(moves.count(End()) // seats + 1 for moves in games)
            kinds = [type(move) for moves in games for move in moves if not isinstance(move, Discard)]
            empty = sum(pair == (Draw, End) for pair in pairwise(kinds)) / kinds.count(Draw)
            attacks = (kinds.count(Rob) + kinds.count(Wreck)) / GAMES
            print(
                f"{preset.id}, {seats} seats: {rounds} rounds, {empty:.0%} empty turns, {attacks:.1f} attacks"
            )


if __name__ == "__main__":
    main()
