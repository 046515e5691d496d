"""Who at one shared screen may look, and who may move."""

from attrs import frozen

from bldr_desktop.match.match import Match


@frozen
class SeatAccess:
    match: Match
    revealed: int | None = None
    """The seat of a hot-seat table that has asked to see its hand."""

    @property
    def viewer(self) -> int | None:
        if not self.match.hot_seat:
            return self.match.lone_human
        if self.match.game.has_secrets and not self.match.record.open_hands:
            return self.revealed
        if self.person_must_act:
            return self.match.to_move
        turn = self.match.game.turn(self.match.state)
        return turn if turn in self.open_seats and not self.match.record.players[turn].played_by else None

    @property
    def open_seats(self) -> tuple[int, ...]:
        """The seats whose hands everyone may see. A bot's hand is never among them."""
        record = self.match.record
        return tuple(
            seat for seat, player in enumerate(record.players) if record.open_hands and not player.bot
        )

    @property
    def bot_must_act(self) -> bool:
        bot = self.match.record.players[self.match.to_move].played_by
        return not self.match.is_over and (bot is not None or self.match.is_foregone())

    @property
    def person_must_act(self) -> bool:
        return not self.match.is_over and not self.bot_must_act

    @property
    def needs_reveal(self) -> bool:
        # An answer out of turn is given in the open, with no hand shown.
        own_turn = self.match.to_move == self.match.game.turn(self.match.state)
        return self.person_must_act and own_turn and self.viewer != self.match.to_move

    def at(self, match: Match) -> "SeatAccess":
        """A hand stays shown for as long as its turn lasts and no other person must answer."""
        seat, later = self.revealed, SeatAccess(match, self.revealed)
        own_turn = seat == match.game.turn(match.state) and match.record.players[seat].played_by is None
        return later if own_turn and (match.to_move == seat or later.bot_must_act) else SeatAccess(match)
