from datetime import date, timedelta

from bldr_desktop.bots.par import par, played_by
from bldr_desktop.storage.challenges import daily_deal


def test_par_is_the_round_of_the_top_rivals_win_and_there_is_none_where_it_loses():
    outcomes = set()
    for day in (date(2027, 1, 1) + timedelta(days) for days in range(30)):
        deal = daily_deal("bldr", day)
        standing = played_by("sage", deal).standing
        outcomes.add(won := standing.winners == (0,))
        assert par(deal) == (standing.round if won else None)
        if len(outcomes) == 2:
            break
    assert outcomes == {True, False}
