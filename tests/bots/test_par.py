from datetime import date, timedelta

from bldr_desktop.bots.daily_deal import daily_deal, played_by
from bldr_desktop.bots.par import daily_par
from bldr_desktop.storage.challenges import daily_week


def test_par_is_the_round_of_the_top_rivals_win_and_there_is_none_where_it_loses():
    pars = []
    for day in (date(2027, 1, 1) + timedelta(days) for days in range(2)):
        deal = daily_deal(daily_week("bldr"), day)
        standing = played_by("sage", deal).standing
        pars.append(daily_par(daily_week("bldr"), day))
        assert pars[-1] == (standing.round if standing.winners == (0,) else None)
    assert [rounds is None for rounds in pars] == [False, True]
