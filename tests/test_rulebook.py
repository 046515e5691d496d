import pytest

from bldr_desktop import rulebook
from bldr_desktop.model.bldr.rule_book_values import rule_book_values
from bldr_desktop.registry import GAMES
from bldr_desktop.rulebook import BookPart, PartKind, Passage
from bldr_desktop.rules.bldr.cards import parse_card
from bldr_desktop.rules.bldr.exchange import Valid, judge
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.shipped import shipped_path


def test_each_line_is_a_block():
    book = "## Money \r\n\r\n![](cards/7) **Pay**  up\r\n- one\r\n2. two\r\n| a | 2 |\r\n|---|:-:|"
    assert rulebook.parse(book) == [
        BookPart(PartKind.HEADING, (Passage("Money"),), level=2),
        BookPart(PartKind.PARAGRAPH, (Passage("**Pay** up", ("cards/7",)),)),
        BookPart(PartKind.BULLET, (Passage("one"),)),
        BookPart(PartKind.STEP, (Passage("two"),)),
        BookPart(PartKind.ROW, (Passage("a"), Passage("2"))),
    ]


def test_a_games_values_fill_the_fields_and_choose_the_lines():
    book = "<!-- if many --> 1. Draw {n}.\n<!-- unless many --> 1. Draw one.\n| ×{n} |"
    step, row = (block.passages[0] for block in rulebook.parse(book, {"many": True, "n": 2}))
    assert (step.text, step.filled("Zieh {n}.")) == ("Draw {n}.", "Zieh 2.")
    assert (row.has_words, row.filled(row.text)) == (False, "×2")
    assert rulebook.parse(book, {})[0] == BookPart(PartKind.STEP, (Passage("Draw one."),))
    assert len(rulebook.parse(book)) == 3


def test_translators_get_each_cell_once_and_no_picture_or_bare_number():
    strings = rulebook.translatable_strings("bldr")
    assert strings.count("Same number") == 1
    assert not [text for text in strings if "![" in text or text in ("", "2", "{run_2}")]


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_in_a_book_is_shipped(game):
    names = {name for block in rulebook.read_book(game) for cell in block.passages for name in cell.pictures}
    assert not [name for name in names if not shipped_path("resources", "art", f"{name}.svg").is_file()]


def test_the_books_payouts_are_those_of_the_rules():
    rows = [
        block.passages
        for block in rulebook.read_book("bldr", rule_book_values(None))
        if block.kind is PartKind.ROW
    ][1:]
    assert len(rows) == 5
    for count, *cells in rows:
        size = int(count.text)
        hands = ([card] * min(size, 4) + ["W"] * (size - 4) for card in "7K")
        for cell, hand in zip(cells, [*hands, map(str, range(2, 2 + size))], strict=True):
            reading = judge(tuple(map(parse_card, hand)))
            if not isinstance(reading, Valid):
                assert cell.filled(cell.text) == "–"
            elif reading.reward.pieces:
                assert cell.filled(cell.text).startswith(f"**{reading.reward.pieces} free piece")
            else:
                assert cell.filled(cell.text).startswith(f"{reading.reward.worth} action card")


def test_the_book_has_the_numbers_of_the_readers_perks(qapp, english):
    perks = ["twins", "big-pockets", "double-shift", "guard-dog"]
    setup = BLDR.setup(2, {"perks": [perks, []]})

    def book(seat):
        blocks = rulebook.read_book("bldr", rule_book_values(setup, seat))
        return [" | ".join(cell.filled(cell.text) for cell in block.passages) for block in blocks]

    own, others = book(0), book(1)
    assert "**Guard Dog:** One policeman stops a wrecking ball aimed at you." in own
    assert "2 | 2 action cards | 3 action cards | –" in own
    assert "**Perks:** Draw 2 playing cards." in own
    assert any(line.startswith("You may keep up to 10 playing") for line in own)
    assert any(line.startswith("**Perks:** Your four pieces cost") for line in own)
    assert "2 | 1 action card | 2 action cards | –" in others
    assert not [line for line in others if line.startswith("**Perks:**")]
