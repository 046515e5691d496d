"""A whole state as readable JSON, and back."""

from itertools import chain

from bldr_desktop.rules.block_rush.blocks import Pose, in_order
from bldr_desktop.rules.block_rush.setup import Setup, entries, named
from bldr_desktop.rules.block_rush.state import Phase, Pile, State
from bldr_desktop.rules.fields import listed, whole_number
from bldr_desktop.rules.game import Json

_COUNTS = range(10**8)


def to_snapshot(state: State) -> Json:
    return {
        "turns_taken": state.turns_taken,
        "phase": state.phase.value,
        "scores": list(state.scores),
        "die": state.die,
        "used_ms": state.used_ms,
        "card": state.card.name if state.card else "",
        "card_is_owed": state.card_is_owed,
        "blocks": [str(pose) for pose in state.poses],
        "finished": _names(state.finished),
        "owed": [_names(pile) for pile in state.owed],
        "stacks": [_names(pile) for pile in state.stacks],
        "used": [_names(pile) for pile in state.used],
        "chances_used": state.chances_used,
    }


def _names(pile: Pile) -> str:
    return " ".join(card.name for card in pile)


def from_snapshot(setup: Setup, seed: int, snapshot: Json) -> State:
    cards = {card.name: card for card in setup.cards}

    def pile(names: object) -> Pile:
        if not isinstance(names, str) or not cards.keys() >= set(names.split()):
            raise ValueError("the snapshot names a card that is not in this game")
        return tuple(cards[name] for name in names.split())

    def piles(key: str, count: int) -> tuple[Pile, ...]:
        return tuple(map(pile, entries(snapshot, key, count)))

    phase = named(Phase, snapshot.get("phase"))
    in_hand = pile(snapshot.get("card"))
    if len(in_hand) != (phase is Phase.BUILD):
        raise ValueError("one card must be in hand while the clock runs, and none otherwise")
    state = State(
        setup=setup,
        seed=seed,
        turns_taken=whole_number(snapshot.get("turns_taken"), "turns_taken", range(setup.turns + 1)),
        phase=phase,
        scores=tuple(
            whole_number(score, "a score", _COUNTS) for score in entries(snapshot, "scores", setup.players)
        ),
        die=whole_number(snapshot.get("die"), "the die", range(1, 4))
        if phase in (Phase.READY, Phase.BUILD)
        else None,
        used_ms=whole_number(snapshot.get("used_ms"), "the time used", _COUNTS),
        card=in_hand[0] if in_hand else None,
        card_is_owed=snapshot.get("card_is_owed") is True,
        poses=in_order(tuple(Pose.parse(str(pose)) for pose in listed(snapshot.get("blocks"), "blocks"))),
        finished=pile(snapshot.get("finished")),
        owed=piles("owed", setup.players),
        stacks=piles("stacks", len(setup.stacks())),
        used=piles("used", len(setup.stacks())),
        chances_used=whole_number(snapshot.get("chances_used"), "chances_used", _COUNTS),
    )
    this_turn = in_hand + state.finished
    everywhere = chain(
        set(this_turn) if setup.repeat_cards else this_turn, *state.owed, *state.stacks, *state.used
    )
    if sorted(card.name for card in everywhere) != sorted(cards):
        raise ValueError("the snapshot must hold each card exactly once")
    if state.used_ms > state.limit_ms:
        raise ValueError("the snapshot has used more time than the die gave")
    return state
