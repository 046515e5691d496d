"""Mines BLDR's puzzles from games among bots, and writes resources/challenges/puzzles.json.

    python -m tools.mine_puzzles [--games N]

Results are kept by a puzzle's id, which comes from its position, so mining again spoils nobody's record.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from attrs import evolve

from bldr_desktop import bots
from bldr_desktop.bots.bldr.baselines import GreedyBot
from bldr_desktop.bots.bldr.hand_values import moves_of, reward, winning_moves
from bldr_desktop.bots.bldr.normal import NormalBot
from bldr_desktop.bots.bldr.puzzles.grading import Grade, Idea, grade
from bldr_desktop.bots.bldr.puzzles.search import TurnSearch, can_be_robbed, face_up_count, most_cards
from bldr_desktop.rules import bldr
from bldr_desktop.rules.bldr.cards import PIECES, RANKS, ROBBER_TAKES, Card, total
from bldr_desktop.rules.bldr.exchange import exchanges_in
from bldr_desktop.rules.bldr.moves import Buy, Discard, End, Exchange, Move, Rob, Wreck
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase, Piles, Seat, State
from bldr_desktop.rules.chance import mix, shuffled
from bldr_desktop.rules.game import Json

OUTPUT = Path(__file__).resolve().parent.parent / "resources" / "challenges" / "puzzles.json"
GAMES = 3600
WILDS_EVERY = 4
"""Hands with a wild give far more puzzles than are wanted, so most games are searched without them."""
STACKED_EVERY = 10
"""Six of a kind hardly ever comes by itself, so in some games a collector starts with it and two pieces."""
WANTED = {Idea.SPLIT: 56, Idea.WILD: 56, Idea.PAY: 56, Idea.POLICE: 40, Idea.SIX: 32}
MOST_FACE_UP = 9
SHUFFLES, SHUFFLES_IF_RARE = 8, 12
"""Nobody at the table knows the order of the action pile, so each turn is tried with several."""
EXACT_PAYMENT_EVERY = 12
LEAST_RATING = 850
MOST_MOVES = 10
POINTS_PER_MOVE = 60
"""A puzzle with a shorter solution is kept although its rating fits that much worse."""
MOST_ROUNDS = 60


class Collector:
    """Plays as `normal` does, but hoards money and attacks, and saves up for six of a kind."""

    def choose(self, view: View) -> Move:
        if view.phase is not Phase.PLAY or winning_moves(view):
            return NormalBot().choose(view)
        ranks = Counter(card for card in view.own.playing if card != Card.WILD)
        kept = {Card.WILD, *(card for card, _ in ranks.most_common(1))}
        spoilers = [
            *(move for move in moves_of(view, Exchange) if kept & set(move.cards)),
            *(move for move in moves_of(view, Discard) if move.card in kept),
            *(moves_of(view, Buy) if len(view.own.action) <= view.setup.hand_limit else ()),
            *moves_of(view, Rob),
            *moves_of(view, Wreck),
        ]
        allowed = tuple(move for move in view.legal_moves if move not in spoilers)
        return NormalBot().choose(evolve(view, legal_moves=allowed or view.legal_moves))


def turns(seed: int) -> Iterator[State]:
    """Each turn of one game, just after its draw."""
    state = bldr.new_game(
        2 + mix(seed, "seats") % 3, seed, exact_payment=mix(seed, "exact") % EXACT_PAYMENT_EVERY == 0
    )
    kinds = [bots.create("normal", seed, "bldr"), bots.create("easy", seed, "bldr"), Collector(), Collector()]
    players = [kinds[mix(seed, "seat", seat) % len(kinds)] for seat in range(len(state.seats))]
    if seed % STACKED_EVERY == 0:
        state, players[0] = _stacked(state), Collector()
    while state.winner is None and state.round <= MOST_ROUNDS:
        drawing, moves = state.phase is Phase.DRAW, bldr.legal_moves(state)
        move = moves[0] if len(moves) == 1 else players[state.to_move].choose(bldr.view(state, state.to_move))
        state = bldr.apply(state, move)[0]
        if drawing and bldr.legal_moves(state) != (End(),):
            yield state


def _stacked(state: State) -> State:
    rank = str(RANKS[mix(state.seed, "rank") % len(RANKS)])
    built = shuffled(PIECES, state.seed, 0)[:2]
    seats = [{"playing": [rank] * 4 + ["W"] * 2, "built": list(built)}, *[{}] * (len(state.seats) - 1)]
    exact = state.seed % (3 * STACKED_EVERY) == 0
    return bldr.from_position({"seats": seats, "phase": "draw", "exact_payment": exact}, state.seed)


def position_of(state: State, face_up: int) -> Json:
    """The mover becomes seat 0. Rivals' playing cards play no part, and are left out."""
    whole = bldr.to_position(state)
    own, *rivals = whole["seats"][state.turn :] + whole["seats"][: state.turn]
    return {
        **({"exact_payment": True} if state.setup.exact_payment else {}),
        "seats": [own, *(rival | {"playing": []} for rival in rivals)],
        "action_pile": whole["action_pile"][:face_up],
    }


def puzzles_in(seed: int) -> dict[Idea, tuple[Json, Grade]]:
    """At most one of each idea, since a game's turns are much alike."""
    found: dict[Idea, tuple[Json, Grade]] = {}
    for turn in turns(seed):
        six = any(reward(cards).pieces for cards in exchanges_in(turn.seats[turn.turn].playing))
        if Card.WILD in turn.seats[turn.turn].playing and not six and seed % WILDS_EVERY:
            continue
        rare = six or _has_a_guarded_rival(turn)
        reach = most_cards(turn.seats[turn.turn].playing)
        face_up = face_up_count(turn)
        if face_up > min(MOST_FACE_UP, len(turn.action.draw)):
            continue
        search = TurnSearch(turn)
        for shuffle in range(1 if not reach else SHUFFLES_IF_RARE if rare else SHUFFLES):
            pile = shuffled(turn.action.draw, mix(seed, turn.turns_played), shuffle)
            state = evolve(turn, action=Piles(pile))
            if _robs_blindly(state, reach) or not search.is_within_reach(state) or _greedy_wins(state):
                continue
            graded = grade(state)
            if graded and graded.rating >= LEAST_RATING and len(graded.solution) <= MOST_MOVES:
                position = position_of(state, face_up)
                # Graded again as it ships: the seats have new numbers.
                if graded := grade(bldr.from_position(position)):
                    found.setdefault(graded.idea, (position, graded))
                break
    return found


def _has_a_guarded_rival(state: State) -> bool:
    return any(
        seat.action.count(Card.POLICE) >= 2 and total(seat.action) and len(_loot(seat)) <= ROBBER_TAKES
        for seat in _rivals(state)
    )


def _loot(seat: Seat) -> list[Card]:
    return [card for card in seat.action if card != Card.POLICE]


def _robs_blindly(state: State, reach: int) -> bool:
    """Whether a robber could get to pick at random. That is slow to search, and rarely fair."""
    cards = state.seats[state.turn].action + state.action.draw[:reach]
    return any(can_be_robbed(seat, cards) and len(_loot(seat)) > ROBBER_TAKES for seat in _rivals(state))


def _rivals(state: State) -> tuple[Seat, ...]:
    return state.seats[: state.turn] + state.seats[state.turn + 1 :]


def _greedy_wins(state: State) -> bool:
    seat = state.turn
    while state.winner is None and state.turn == seat:
        state = bldr.apply(state, GreedyBot().choose(bldr.view(state, state.to_move)))[0]
    return state.winner == seat


def spread(found: list[tuple[Json, Grade]], count: int) -> list[tuple[Json, Grade]]:
    """The best fit for each of `count` ratings, evenly spaced from the easiest to the hardest."""
    left, chosen = sorted(found, key=lambda puzzle: puzzle[1].rating), []
    if len(left) <= count:
        return left
    low, high = left[0][1].rating, left[-1 - len(left) // 100][1].rating
    for step in range(count):
        aim = low + (high - low) * step / (count - 1)
        misfits = [abs(graded.rating - aim) + POINTS_PER_MOVE * len(graded.solution) for _, graded in left]
        chosen.append(left.pop(misfits.index(min(misfits))))
    return chosen


def challenge(position: Json, graded: Grade) -> Json:
    name = blake2b(json.dumps(position, sort_keys=True).encode(), digest_size=3).hexdigest()
    cast = ("wheelie", "tumble", "dash", "nutmeg", "stretch", "bruno", "bandit", "timber")
    return {
        "id": f"puzzle-{name}",
        "game": "bldr",
        "kind": "puzzle",
        **({"rules": {"exact_payment": True}} if position.get("exact_payment") else {}),
        "rivals": list(shuffled(cast, int(name, 16), 0)[: len(position["seats"]) - 1]),
        "position": position,
        "goals": ["rounds <= 1"],
        "solution": [str(move) for move in graded.solution],
        "details": {"idea": graded.idea.value, "rating": graded.rating},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Mines BLDR's puzzles from games among bots.")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--output", type=Path, default=OUTPUT)
    arguments = parser.parse_args()
    found: dict[Idea, list[tuple[Json, Grade]]] = {idea: [] for idea in Idea}
    for seed in range(arguments.games):
        # A game gives one puzzle, of the idea that is scarcest so far.
        if offered := puzzles_in(seed):
            idea = min(offered, key=lambda idea: len(found[idea]))
            found[idea].append(offered[idea])
    chosen = [puzzle for idea, count in WANTED.items() for puzzle in spread(found[idea], count)]
    chosen.sort(key=lambda puzzle: puzzle[1].rating)
    lines = ",\n".join(json.dumps(challenge(*puzzle)) for puzzle in chosen)
    arguments.output.write_text(f'{{"challenges": [\n{lines}\n]}}\n', encoding="utf-8", newline="\n")
    for idea, puzzles in found.items():
        ratings = [graded.rating for _, graded in chosen if graded.idea is idea] or [0]
        print(f"{idea}: {len(puzzles)} found, {len(ratings)} kept, rated {ratings[0]} to {ratings[-1]}")
    print(f"{len(chosen)} puzzles from {arguments.games} games in {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
