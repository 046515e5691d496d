import pytest
from PySide6.QtTest import QAbstractItemModelTester

from bldr_desktop.model.bldr.narration.log import LogModel
from bldr_desktop.model.bldr.narration.reactions import reaction
from bldr_desktop.model.bldr.narration.wording import Wording
from bldr_desktop.rules import bldr
from tests.rules.bldr.positions import seat, table

WORDING = Wording(["Ann", "Bob"], table().setup.structures, None)


def events_of(state, moves):
    for move in moves:
        state, events = bldr.apply(state, bldr.parse_move(move))
        yield events


@pytest.mark.parametrize(("empty_turns", "folded"), [(2, "Only drew: Bob, Ann"), (4, "4 turn")])
def test_empty_turns_fold_into_one_line_whether_told_at_once_or_move_by_move(qapp, empty_turns, folded):
    past = list(events_of(table("7 7"), ["exchange 7 7", "end", *["draw", "end"] * empty_turns]))
    live, retold = LogModel(WORDING), LogModel(WORDING)
    QAbstractItemModelTester(live, QAbstractItemModelTester.FailureReportingMode.Warning, live)
    for events in past:
        live.add(events)
    retold.retell((), past)
    *_, fold, heading = (line.text for line in live.lines)
    assert (fold.startswith(folded), heading) == (True, "Bob’s turn")
    assert live.lines == retold.lines
    assert len(retold.lines) == 4


def test_rivals_remark_on_what_concerns_them():
    moves = ["buy 3 M100", "rob 1", "allow", "end"]
    remarks = [
        (reaction(events, 0), reaction(events, 1))
        for events in events_of(table("M100 ROBBER", seat("M10")), moves)
    ]
    assert remarks == [("gain", None), ("attacks", None), (None, "hurt"), (None, None)]
