"""The start of a game: the draw for who begins, and the deal."""

from collections.abc import Mapping, Sequence

from bldr_desktop.rules.bldr.cards import OPENING_HAND, in_order
from bldr_desktop.rules.bldr.setup import Setup, standard_setup
from bldr_desktop.rules.bldr.state import Opening, Phase, Piles, Seat, State
from bldr_desktop.rules.chance import shuffled
from bldr_desktop.rules.fields import whole_number
from bldr_desktop.rules.game import Json


def new_game(
    players: int = 2,
    seed: int = 0,
    speed: bool = False,
    exact_payment: bool = False,
    *,
    draw: int | None = None,
    hand_limit: int | None = None,
    prices: Sequence[int] | None = None,
    action_deck: Mapping[str, int] | None = None,
    perks: Sequence[Sequence[str | Json]] | None = None,
) -> State:
    """A house rule that is left out is as printed. `perks` has a list of ids for each seat."""
    house = {"draw": draw, "hand_limit": hand_limit, "prices": prices, "action_deck": action_deck}
    given = {key: value for key, value in (house | {"perks": perks}).items() if value is not None}
    return deal(standard_setup(players, {"speed": speed, "exact_payment": exact_payment, **given}), seed)


def deal(setup: Setup, seed: int) -> State:
    whole_number(seed, "the seed")
    starter, opening = _draw_for_start(setup, seed)
    counter = len(opening)
    deck = shuffled(setup.playing_deck, seed, counter)
    dealt = setup.players * OPENING_HAND
    return State(
        setup=setup,
        seed=seed,
        counter=counter + 2,
        seats=tuple(Seat(in_order(deck[seat : dealt : setup.players])) for seat in range(setup.players)),
        playing=Piles(deck[dealt:]),
        action=Piles(shuffled(setup.action_deck, seed, counter + 1)),
        turn=starter,
        phase=Phase.DRAW,
        opening=opening,
    )


def _draw_for_start(setup: Setup, seed: int) -> tuple[int, Opening]:
    contenders = list(range(setup.players))
    opening: Opening = ()
    while len(contenders) > 1:
        drawn = tuple(zip(contenders, shuffled(setup.playing_deck, seed, len(opening)), strict=False))
        highest = max(card for _, card in drawn)
        contenders = [seat for seat, card in drawn if card == highest]
        opening += (drawn,)
    return contenders[0], opening
