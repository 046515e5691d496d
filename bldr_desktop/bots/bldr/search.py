"""A second look at close exchanges: deal the hidden cards many ways, and plan on from what each way pays."""

from collections.abc import Iterator
from itertools import count
from math import exp, log

from bldr_desktop.bots.bldr.expert import rated_plans
from bldr_desktop.bots.bldr.hand_values import winning_moves
from bldr_desktop.bots.bldr.plan import Plan
from bldr_desktop.bots.bldr.tracker import unseen
from bldr_desktop.rules.bldr.cards import Cards, Deck, in_order
from bldr_desktop.rules.bldr.play import apply
from bldr_desktop.rules.bldr.seat_view import View, view
from bldr_desktop.rules.bldr.state import Piles, Seat, Sighting, State
from bldr_desktop.rules.chance import shuffled

CLOSE = 0.1
"""Plans that are further than this behind the best, in log-odds, are not looked at again."""
MOST_EXCHANGES = 3
MOST_PLANS = 900
"""The work of one move, counted in plans and not in time, so that every computer makes the same move."""
TRUST = 36
"""The network's own rating counts for this many deals."""
_SURE = 1e-9


def searched(own: View, rated: list[tuple[float, Plan]], deals: int, seed: int) -> list[tuple[float, Plan]]:
    """The plans, best first by the network, with the ratings of close exchanges corrected."""
    rated = sorted(rated, key=lambda one: -one[0])
    close = [place for place, (rating, _) in enumerate(rated) if rating > rated[0][0] - CLOSE]
    exchanges = [place for place in close if rated[place][1].coming][:MOST_EXCHANGES]
    if len(close) < 2 or not exchanges:
        return rated
    sums = {place: TRUST * _chance(rated[place][0]) for place in exchanges}
    known: dict[tuple[int, Cards], float] = {}
    tried = work = 0
    for state in sampled_states(own, seed, step=max(rated[place][1].coming for place in exchanges)):
        for place in exchanges:
            after, _ = apply(state, rated[place][1].moves[0])
            if (outcome := (place, after.seats[own.turn].action)) not in known:
                known[outcome], plans_rated = _best_chance(view(after, own.turn))
                work += plans_rated
            sums[place] += known[outcome]
        tried += 1
        if tried == deals or work > MOST_PLANS:
            break
    for place, total in sums.items():
        rated[place] = log((total + _SURE) / (TRUST + tried - total + _SURE)), rated[place][1]
    return rated


def sampled_states(own: View, seed: int, step: int) -> Iterator[State]:
    """Endless states that all look like this view to its seat.

    Each shuffle is cut again and again, `step` cards further on, so that every card comes up as often.
    """
    playing = shuffled(unseen(own, Deck.PLAYING).elements(), seed, 0)
    for number in count(1):
        action = shuffled(unseen(own, Deck.ACTION).elements(), seed, number)
        for cut in range(0, max(len(action) - step, 0) + 1, step):
            yield _dealt(own, playing, action[cut:] + action[:cut], seed + 1000 * number + cut)


def _dealt(own: View, playing: Cards, action: Cards, seed: int) -> State:
    """The hidden cards go to the piles first, tops first, and then to the hands."""
    piles = (
        Piles(playing[: own.playing_pile], own.playing_discard),
        Piles(action[: own.action_pile], own.action_discard),
    )
    playing, action, seats = playing[own.playing_pile :], action[own.action_pile :], []
    for seat in own.seats:
        more_playing, more_action = (
            seat.playing_count - len(seat.playing),
            seat.action_count - len(seat.action),
        )
        hands = in_order(seat.playing + playing[:more_playing]), in_order(seat.action + action[:more_action])
        seats.append(Seat(*hands, seat.built))
        playing, action = playing[more_playing:], action[more_action:]
    sightings = tuple(
        Sighting(own.to_move, holder, card)
        for holder, seat in enumerate(own.seats)
        if holder != own.to_move
        for card in seat.action
    )
    return State(
        own.setup,
        seed,
        0,
        tuple(seats),
        *piles,
        own.turn,
        own.phase,
        own.attack,
        own.free_pieces,
        own.turns_played,
        sightings,
        own.opening,
        own.past_attacks,
        own.usage,
    )


def _best_chance(own: View) -> tuple[float, int]:
    """Also how many plans were rated."""
    if winning_moves(own):
        return 1.0, 1
    rated = rated_plans(own)
    return _chance(max(rating for rating, _ in rated)), len(rated)


def _chance(rating: float) -> float:
    return 1 / (1 + exp(-rating))
