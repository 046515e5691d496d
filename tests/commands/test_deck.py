from argparse import Namespace

import pytest

from bldr_desktop.commands import deck
from bldr_desktop.physics.fresh.deck import fresh_deck
from bldr_desktop.storage.block_rush.deck_store import read_playable_deck


def test_the_printed_cards_are_a_deck_file(capsys, tmp_path):
    assert deck.run(Namespace(count=7, seed=3)) == 0
    (tmp_path / "deck.txt").write_text(capsys.readouterr().out)
    assert read_playable_deck(tmp_path / "deck.txt").cards == fresh_deck(3, 7)


@pytest.mark.parametrize("count", [0, 2001])
def test_a_count_out_of_range_is_refused(count):
    with pytest.raises(ValueError, match="from 1 to 2000"):
        deck.run(Namespace(count=count, seed=3))
