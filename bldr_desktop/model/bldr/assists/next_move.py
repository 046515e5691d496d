"""The next useful thing to do, for a person who plays with help. It is plain sense, and not the coach."""

from collections.abc import Sequence

from bldr_desktop.bots.bldr.hand_values import moves_of, rivals, winning_moves
from bldr_desktop.model.bldr.assists.offers import offered_purchases, swap_gain
from bldr_desktop.model.bldr.card_list import faces
from bldr_desktop.model.bldr.groups import Group
from bldr_desktop.rules.bldr.cards import MILLIONS
from bldr_desktop.rules.bldr.moves import Block, Discard, Exchange, Move, Rob, Take, Use, Wreck
from bldr_desktop.rules.bldr.seat_view import View


def useful_move(view: View, groups: Sequence[Group]) -> Move | None:
    """Building comes first, then whatever brings cards, then attacks. `None` if there is no move."""
    seats = view.seats
    paying = [group for group in groups if group.reading.reward.worth]
    swaps = [use for use in moves_of(view, Use) if swap_gain(view, use) > 0]
    wrecks = [wreck for wreck in moves_of(view, Wreck) if wreck.target in rivals(view)]
    best_first: list[Move] = [
        *winning_moves(view),
        *moves_of(view, Block),
        *sorted(moves_of(view, Take), key=lambda take: -view.rules.price(take.piece)),
        *offered_purchases(view).values(),
        *sorted(swaps, key=lambda use: -swap_gain(view, use)),
        *(
            Exchange(faces(group.held))
            for group in sorted(paying, key=lambda each: -each.reading.reward.worth)
        ),
        *sorted(moves_of(view, Rob), key=lambda rob: -seats[rob.target].action_count),
        *sorted(wrecks, key=lambda wreck: (-len(seats[wreck.target].built), -wreck.piece)),
        # Small money goes before any other action card.
        *sorted(moves_of(view, Discard), key=lambda discard: (discard.card not in MILLIONS, discard.card)),
        *view.legal_moves[-1:],
    ]
    return next((move for move in best_first if move in view.legal_moves), None)
