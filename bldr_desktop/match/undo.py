"""How far undo may go."""

from bldr_desktop.match.match import Match
from bldr_desktop.rules.game import Undo


def lone_human(match: Match) -> int | None:
    """The seat of the only person at the table, counting those whom a bot stands in for."""
    humans = [seat for seat, player in enumerate(match.record.players) if player.bot is None]
    return humans[0] if len(humans) == 1 else None


def is_foregone(match: Match, index: int) -> bool:
    """Whether state `index` asks a lone human a question that has one answer."""
    game, state = match.game, match.states[index]
    seat = game.to_move(state)
    return seat != game.turn(state) and seat == lone_human(match) and len(game.legal_moves(state)) == 1


def undo_point(match: Match) -> int | None:
    """The number of moves that an undo would leave, or `None` if it is not allowed."""
    if match.winners:
        return None
    game, lone = match.game, lone_human(match)
    for index in reversed(range(len(match.moves))):
        state = match.states[index]
        kind, mover = game.undo_kind(state, match.moves[index]), game.to_move(state)
        if kind is Undo.PASSIVE:
            continue
        present = match.record.players[mover].played_by is None
        if lone is None:
            return index if kind is Undo.FREE and present else None
        if mover == lone and not is_foregone(match, index):
            return index if present else None
    return None


def is_free(match: Match, point: int) -> bool:
    """Whether going back to `point` takes back nothing that anyone learned from."""
    undone = zip(match.states[point:], match.moves[point:], strict=False)
    return all(match.game.undo_kind(state, move) is Undo.FREE for state, move in undone)
