from bldr_desktop.model.block_rush.reactions import reaction
from bldr_desktop.rules import block_rush as rush


def test_rivals_remark_on_rejections_and_on_the_end_of_their_own_turn():
    state, heard = rush.new_game(3, 1, variant="expert"), []
    for text in ("roll", "start", "reject 0", "timeup", "roll", "start", "", "timeup"):
        state, events = rush.apply(state, rush.parse_move(text) if text else rush.legal_moves(state)[0])
        heard += [(seat, kind) for seat in range(3) if (kind := reaction(events, seat))]
    assert heard == [(0, "attacks"), (1, "hurt"), (0, "slip"), (1, "gain")]
