"""What there is to tell of a finished game."""

from collections.abc import Callable, Sequence

from attrs import evolve, frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.bldr.hand_values import reward
from bldr_desktop.bots.bldr.report import Levels, Report
from bldr_desktop.bots.bldr.review_call import report
from bldr_desktop.bots.rating_scale import scale_of
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player
from bldr_desktop.model.bldr.words import exchange_text
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.bot_runner import BotRunner, Request
from bldr_desktop.model.words.formats import percent
from bldr_desktop.model.words.games import seat_names
from bldr_desktop.rules.bldr.moves import Exchange

translate = QCoreApplication.translate

_LARGE_TURN = 0.2
"""The least rise in the winner's chance that is told as a turning point."""


@frozen
class Chapter:
    title: str
    text: str
    moves_played: int | None = None
    """Where the replay shows it."""


def levels_of(match: Match, profiles: Profiles) -> Levels:
    """A person counts as their rating before the game, or else as their present one, or as a newcomer."""
    game, steps = match.record.game, profiles.ending(match).steps

    def rating(seat: int, player: Player) -> float:
        known = steps[seat].before if seat in steps else profiles.record(player).rating(game)
        return (known or scale_of(game).newcomer).value

    return tuple(player.bot or rating(seat, player) for seat, player in enumerate(match.record.players))


def ask_for_report(
    runner: BotRunner, match: Match, levels: Levels, deliver: Callable[[Report], None]
) -> Request:
    return runner.ask(report, (match.states[0], match.moves, levels, match.winners), deliver)


def story(match: Match, found: Report) -> list[Chapter]:
    names = seat_names(match)
    chapters = (_turning_point(match, found, names), _biggest_exchange(match, names))
    return [chapter for chapter in chapters if chapter is not None]


def _turning_point(match: Match, found: Report, names: Sequence[str]) -> Chapter | None:
    if match.record.stopped:  # the last step is the resignation, which no move brought about
        found = evolve(found, points=found.points[:-1])
    if not match.winners or (turn := found.turning_point(winner := match.winners[0])) is None:
        return None
    before, after = turn
    if after.chances[winner] - before.chances[winner] < _LARGE_TURN:
        return None
    if winner == match.lone_human:
        text = translate("Coach", "In round {round}, your chance rose from {before} to {after}.")
    else:
        text = translate("Coach", "In round {round}, the chance of {name} rose from {before} to {after}.")
    text = text.format(
        round=before.turns_played // len(names) + 1,
        name=names[winner],
        before=percent(before.chances[winner]),
        after=percent(after.chances[winner]),
    )
    return Chapter(translate("Coach", "Turning point"), text, before.moves_played)


def _biggest_exchange(match: Match, names: Sequence[str]) -> Chapter | None:
    made = [(at, move) for at, move in enumerate(match.moves) if isinstance(move, Exchange)]
    if not made:
        return None
    at, move = max(made, key=lambda played: reward(played[1].cards).worth)
    text = translate("Coach", "{name}, in round {round}. {exchange}.").format(
        name=names[match.states[at].turn], round=match.states[at].round, exchange=exchange_text(move)
    )
    return Chapter(translate("Coach", "Biggest exchange"), text, at)
