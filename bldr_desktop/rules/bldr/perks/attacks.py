"""Perks of attack and defence."""

from attrs import evolve, frozen

from bldr_desktop.rules.bldr.cards import Card
from bldr_desktop.rules.bldr.perks.perk import Effect, Moment, Perk, Terms


@frozen
class GuardDog(Perk):
    id = "guard-dog"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, police_for_ball=1)


@frozen
class MasterThief(Perk):
    id = "master-thief"

    def terms(self, terms: Terms) -> Terms:
        return evolve(terms, robs_largest=True)

    def on_turn(self, moment: Moment) -> Effect | None:
        return Effect(take=Card.ROBBER) if moment.round == 1 else None


@frozen
class Bounty(Perk):
    id = "bounty"
    cards: int = 3

    def on_block(self) -> Effect | None:
        return Effect(action_cards=self.cards)


@frozen
class Gang(Perk):
    id = "gang"
    rounds: int = 3

    def on_turn(self, moment: Moment) -> Effect | None:
        return None if moment.round % self.rounds else Effect(take=Card.ROBBER)


@frozen
class WreckingCrew(Perk):
    id = "wrecking-crew"
    rounds: int = 3

    def on_turn(self, moment: Moment) -> Effect | None:
        return None if moment.round % self.rounds else Effect(take=Card.BALL)


PERKS = (GuardDog(), MasterThief(), Bounty(), Gang(), WreckingCrew())
