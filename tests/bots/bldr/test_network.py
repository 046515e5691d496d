import numpy as np

from bldr_desktop.bots.bldr.network import log_odds, weights


def test_equal_plans_tie_wherever_they_stand_in_the_list():
    chance, width = np.random.default_rng(0), int(weights()["source"].max()) + 1
    for count in range(2, 60):
        plan = list(3 * chance.random(width))
        assert set(log_odds([plan] * count)) == set(log_odds([plan]))
