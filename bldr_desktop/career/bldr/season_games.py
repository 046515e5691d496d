"""A season's games: the challenge that a signed contract makes, and what its game means for the season."""

from itertools import chain

from attrs import evolve

from bldr_desktop.career.challenge import SEASON, Challenge
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.goals import goals_met, parse_goal
from bldr_desktop.career.season.contracts import seat_perks
from bldr_desktop.career.season.state import Earnings, Outcome, Season
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.bldr.cards import Structure, total
from bldr_desktop.rules.bldr.events import PerkFired
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.perks import Perk, read_perk, write_perk


def own_perk(season: Season, perk_id: str) -> Perk:
    """With today's numbers, grown by the games that the player has held it for."""
    perk = read_perk(perk_id)
    since = next((held.since for held in season.perks if held.id == perk_id), len(season.played))
    for game in season.played[since:]:
        fired = game.outcome.earnings.get(perk_id, Earnings()).times
        perk = perk.grown(won=game.won, boss=game.was_boss, fired=fired)
    return perk


def challenge_of(season: Season) -> Challenge:
    """The game of the signed contract."""
    (contract,) = season.contracts
    terms, (own, *others) = contract.terms, seat_perks(season, contract)
    perks = [[write_perk(own_perk(season, perk)) for perk in own], *map(list, others)]
    starts = (terms.own_start, *(terms.rival_start for _ in contract.rivals))
    return Challenge(
        id=f"{SEASON}-{season.wins + 1}",
        game=BLDR.key,
        kind=SEASON,
        name=terms.name,
        line=terms.line,
        rules=terms.rules | {"structures": list(contract.buildings), "perks": perks},
        rivals=contract.rivals,
        seed=contract.seed,
        head_start=starts if any(starts) else (),
        goals=tuple(parse_goal(BLDR.key, goal) for goal in ("win", contract.bonus) if goal),
    )


def outcome_of(match: Match) -> Outcome:
    earnings: dict[str, Earnings] = {}
    for event in chain.from_iterable(match.events(0, len(match.moves))):
        if isinstance(event, PerkFired) and event.seat == SEAT:
            earned = Earnings(
                1, event.action_cards, event.playing_cards, event.pieces, event.millions, event.coins
            )
            earnings[event.perk] = earnings.get(event.perk, Earnings()) + earned
    return Outcome(
        won=SEAT in match.winners,
        bonus_met=any(goals_met(match)[1:]),
        money=total(match.state.seats[SEAT].action),
        earnings=earnings,
        assisted=match.record.is_assisted_for(SEAT),
        pieces=len(match.state.seats[SEAT].built),
    )


def check_playable(season: Season) -> None:
    """Raises a `ValueError` that names a perk, rival, building or rule which this version does not have."""
    of_bosses = (perk for boss in season.bosses for perk in (*boss.terms.own_perks, *boss.terms.rival_perks))
    in_contracts = (
        perk for contract in season.contracts for seat in seat_perks(season, contract) for perk in seat
    )
    offered = (offer.perk for offer in season.offers)
    for perk in (*season.perk_ids, *season.drawbacks, *season.earnings, *offered, *of_bosses, *in_contracts):
        read_perk(perk)
    rivals = {boss.rival for boss in season.bosses}.union(*(each.rivals for each in season.contracts))
    if unknown := rivals - {rival.id for rival in ladder(BLDR.key)}:
        raise ValueError(f"unknown rival {min(unknown)!r:.40}")
    for game in season.played:
        Structure(game.building)
    for contract in season.contracts:
        challenge = challenge_of(evolve(season, contracts=(contract,)))
        challenge.match([Player(name) for name in ("", *contract.rivals)], contract.seed)
