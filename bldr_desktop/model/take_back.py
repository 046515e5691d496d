"""How far undo may go."""

from bldr_desktop.rules.game import Undo
from bldr_desktop.storage.record import Playthrough


def lone_human(playthrough: Playthrough) -> int | None:
    """The seat of the only person at the table, counting those whom a bot stands in for."""
    humans = [seat for seat, player in enumerate(playthrough.record.players) if player.bot is None]
    return humans[0] if len(humans) == 1 else None


def is_foregone(playthrough: Playthrough, index: int) -> bool:
    """Whether state `index` asks a lone human a question that has one answer."""
    game, state = playthrough.game, playthrough.states[index]
    seat = game.to_move(state)
    return seat != game.turn(state) and seat == lone_human(playthrough) and len(game.legal_moves(state)) == 1


def undo_point(playthrough: Playthrough) -> int | None:
    """The number of moves that an undo would leave, or `None` if it is not allowed."""
    if playthrough.winners:
        return None
    game, lone = playthrough.game, lone_human(playthrough)
    for index in reversed(range(len(playthrough.moves))):
        state = playthrough.states[index]
        kind, mover = game.undo_kind(state, playthrough.moves[index]), game.to_move(state)
        if kind is Undo.PASSIVE:
            continue
        present = playthrough.record.players[mover].played_by is None
        if lone is None:
            return index if kind is Undo.FREE and present else None
        if mover == lone and not is_foregone(playthrough, index):
            return index if present else None
    return None


def is_free(playthrough: Playthrough, point: int) -> bool:
    """Whether going back to `point` takes back nothing that anyone learned from."""
    undone = zip(playthrough.states[point:], playthrough.moves[point:], strict=False)
    return all(playthrough.game.undo_kind(state, move) is Undo.FREE for state, move in undone)
