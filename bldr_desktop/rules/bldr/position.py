"""A state as a plain dict, and back."""

from collections import Counter
from collections.abc import Iterable

from attrs import evolve

from bldr_desktop.rules.bldr.cards import PIECES, SEAT_COUNTS, Card, Cards, Deck, in_order, parse_card
from bldr_desktop.rules.bldr.exchange import PAYOUTS
from bldr_desktop.rules.bldr.faults import target_fault
from bldr_desktop.rules.bldr.moves import Rob, Wreck, parse_move
from bldr_desktop.rules.bldr.perks import perk_named, read_perks, write_perk
from bldr_desktop.rules.bldr.setup import OPTIONS, Setup, standard_setup
from bldr_desktop.rules.bldr.state import Phase, Piles, Seat, State, Usage
from bldr_desktop.rules.chance import shuffled
from bldr_desktop.rules.fields import check_keys, listed, whole_number
from bldr_desktop.rules.game import Json

_PILES = ("playing_pile", "playing_discard", "action_pile", "action_discard")
_MOST_FREE_PIECES = max(reward.pieces for row in PAYOUTS.values() for reward in row.values())


def to_position(state: State) -> Json:
    """A perk is its id, unless its numbers are not today's."""
    position = write_position(state)
    for seat, perks in zip(position["seats"], state.setup.perks, strict=True):
        if perks:
            seat["perks"] = [perk.id if perk == perk_named(perk.id) else write_perk(perk) for perk in perks]
    return position | state.setup.house_rules.options()


def write_position(state: State) -> Json:
    """Without the house rules and the numbers of the perks, which a save has in its set-up."""
    return {
        "turn": state.turn,
        "phase": state.phase.value,
        "speed": state.setup.speed,
        "exact_payment": state.setup.exact_payment,
        "seats": [_write_seat(state, seat) for seat in range(len(state.seats))],
        "playing_pile": _names(state.playing.draw),
        "playing_discard": _names(state.playing.discard),
        "action_pile": _names(state.action.draw),
        "action_discard": _names(state.action.discard),
        "pending": str(state.attack) if state.attack else state.free_pieces or None,
        **({"exchanges_made": state.usage.exchanges} if state.usage.exchanges else {}),
    }


def _write_seat(state: State, index: int) -> Json:
    seat = state.seats[index]
    perks = {
        "perks": [perk.id for perk in state.setup.perks[index]],
        "used": [perk for user, perk in state.usage.this_game if user == index],
        "used_this_turn": [perk for user, perk in state.usage.this_turn if user == index],
    }
    cards = {"playing": _names(seat.playing), "action": _names(seat.action), "built": list(seat.built)}
    return cards | {key: ids for key, ids in perks.items() if ids}


def from_position(position: Json, seed: int = 0) -> State:
    """Cards that the position does not name are shuffled into the draw piles, under those it names."""
    _check_shape(position)
    options = {key: position[key] for key in OPTIONS if key in position}
    options["perks"] = [seat.get("perks", ()) for seat in position["seats"]]
    return read_position(standard_setup(len(position["seats"]), options), position, seed)


def read_position(setup: Setup, position: Json, seed: int) -> State:
    _check_shape(position)
    whole_number(seed, "the seed")
    seats = tuple(_read_seat(seat) for seat in position["seats"])
    if len(seats) != setup.players:
        raise ValueError(f"the position has {len(seats)} seats, but the set-up has {setup.players}")
    playing_held = [card for seat in seats for card in seat.playing]
    action_held = [card for seat in seats for card in seat.action]
    state = State(
        setup=setup,
        seed=seed,
        counter=2,
        seats=seats,
        playing=_read_piles(position, Deck.PLAYING, setup.playing_deck, playing_held, seed, 0),
        action=_read_piles(position, Deck.ACTION, setup.action_deck, action_held, seed, 1),
        turn=whole_number(position.get("turn", 0), "turn", range(len(seats))),
        phase=_read_phase(position.get("phase", "play")),
        usage=_read_usage(setup, position),
    )
    _check_seats(state)
    return _with_pending(state, position)


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def _check_shape(position: Json) -> None:
    optional = ("turn", "phase", "pending", "exchanges_made", *OPTIONS, *_PILES)
    check_keys(position, "the position", ("seats",), optional)
    whole_number(len(listed(position["seats"], "seats")), "the number of seats", SEAT_COUNTS)
    for seat in position["seats"]:
        check_keys(seat, "a seat", optional=("playing", "action", "built", "perks", "used", "used_this_turn"))


def _read_cards(data: Json, key: str, deck: Deck) -> Cards:
    cards = tuple(map(parse_card, listed(data.get(key, ()), key)))
    for card in cards:
        if card.deck is not deck:
            raise ValueError(f"{card} is not one of the {deck} cards, so it cannot be in {key!r}")
    return cards


def _read_seat(data: Json) -> Seat:
    built = [
        whole_number(n, "a piece", range(1, len(PIECES) + 1)) for n in listed(data.get("built", ()), "built")
    ]
    if len(set(built)) < len(built):
        raise ValueError("a piece cannot be built twice")
    return Seat(
        in_order(_read_cards(data, "playing", Deck.PLAYING)),
        in_order(_read_cards(data, "action", Deck.ACTION)),
        tuple(sorted(built)),
    )


def _read_usage(setup: Setup, position: Json) -> Usage:
    used: dict[str, list[tuple[int, str]]] = {"used": [], "used_this_turn": []}
    for index, seat in enumerate(position["seats"]):
        held = [perk.id for perk in setup.perks[index]]
        if "perks" in seat and [perk.id for perk in read_perks(seat["perks"])] != held:
            raise ValueError(f"seat {index} has other perks in the position than in the set-up")
        for key, uses in used.items():
            for name in listed(seat.get(key, ()), key):
                if (perk := perk_named(name).id) not in held:
                    raise ValueError(f"seat {index} cannot have used {perk}, which is not among its perks")
                uses.append((index, perk))
    exchanges = whole_number(
        position.get("exchanges_made", 0), "exchanges_made", range(len(setup.playing_deck))
    )
    return Usage(tuple(sorted(used["used"])), tuple(sorted(used["used_this_turn"])), exchanges)


def _read_piles(
    position: Json, deck: Deck, whole: Cards, held: Iterable[Card], seed: int, counter: int
) -> Piles:
    pile = _read_cards(position, f"{deck}_pile", deck)
    discard = _read_cards(position, f"{deck}_discard", deck)
    unnamed = Counter(whole)
    unnamed.subtract([*held, *pile, *discard])
    if excess := [
        f"{whole.count(card) - n} of {card} (the deck has {whole.count(card)})"
        for card, n in unnamed.items()
        if n < 0
    ]:
        raise ValueError(f"the position names {', '.join(excess)}")
    return Piles(pile + shuffled(in_order(unnamed.elements()), seed, counter), discard)


def _read_phase(name: object) -> Phase:
    try:
        return Phase(str(name).strip().lower())
    except ValueError:
        raise ValueError(f"the phase must be one of {', '.join(Phase)}, not {name!r:.40}") from None


def _check_seats(state: State) -> None:
    for index, seat in enumerate(state.seats):
        if seat.built == PIECES and index != state.winner:
            raise ValueError(
                f"seat {index} has all four pieces, so the phase is 'over' and the turn is its own"
            )
        if seat.built != PIECES and index == state.winner:
            raise ValueError(f"the game is over, but seat {index} lacks a piece")
        in_turn = index == state.turn and state.phase is not Phase.DRAW
        rules = state.setup.rules(index)
        # A perk can bring cards between turns.
        if not (in_turn or rules.perks) and max(len(seat.playing), len(seat.action)) > rules.hand_limit:
            raise ValueError(f"seat {index} is over the hand limit outside its turn")


def _with_pending(state: State, position: Json) -> State:
    pending = position.get("pending")
    if state.phase is Phase.TAKE:
        most = min(_MOST_FREE_PIECES, len(PIECES) - len(state.seats[state.turn].built))
        return evolve(state, free_pieces=whole_number(pending, "the free pieces pending", range(1, most + 1)))
    if state.phase is Phase.ANSWER:
        attack = parse_move(pending) if isinstance(pending, str) else None
        if not isinstance(attack, Rob | Wreck) or attack.target == state.turn:
            raise ValueError("in the phase 'answer', 'pending' must be an attack on another seat")
        if reason := target_fault(state, attack):
            raise ValueError(f"'{attack}' cannot be pending: {reason.value}")
        unnamed = state.action.draw[len(position.get("action_pile", ())) :]
        if attack.card not in state.action.discard + unnamed:
            raise ValueError(f"'{attack}' cannot be pending: no {attack.card} has been played")
        return evolve(state, attack=attack)
    if pending is not None:
        raise ValueError(f"nothing can be pending in the phase '{state.phase}'")
    return state
