import pytest

from bldr_desktop.bots.bldr.hint import Hint, Why
from bldr_desktop.model.bldr.coach_words import hint_text
from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.moves import End, Rob

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_reason_has_words_of_its_own_with_nothing_left_to_fill_in():
    texts = {hint_text(Hint(Rob(1), (Card.ROBBER,), why, 2), ["Ann", "Bo"]) for why in Why}
    assert len(texts) == len(Why)
    assert not [text for text in texts if "{" in text or "%" in text]


def test_a_hint_to_wait_names_the_cards_and_counts_the_unseen():
    text = hint_text(Hint(End(), (Card.TEN, Card.FORKLIFT), Why.KEEP_FOR_RUN, 9), ["Ann", "Bo"])
    assert text.startswith("Keep 10, Forklift (J), as 9 unseen card")
    assert text.endswith("would make a run. End your turn.")


def test_a_name_stays_as_it_was_typed():
    name = "<b>{cards} %n & Co"
    assert hint_text(Hint(Rob(1), (Card.ROBBER,), Why.HAS_CARDS, 3), ["Ann", name]).count(name) == 2
