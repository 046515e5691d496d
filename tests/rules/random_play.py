"""One random-play harness for every game."""

from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rules.chance import below


def random_play(key, players, options, seed, most_moves):
    begun = Match.new(key, [Player(f"P{seat}") for seat in range(players)], options, seed)
    game, state, moves = begun.game, begun.state, []
    while len(moves) < most_moves and (legal := game.legal_moves(state)):
        moves.append(legal[below(len(legal), seed, len(moves))])
        state, _ = game.apply(state, moves[-1])
    return begun.after(moves)
