"""Seats a player at a challenge or at a friend's game."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from bldr_desktop import bots, registry
from bldr_desktop.career.challenge import (
    DAILY,
    JOB,
    OTHER,
    PUZZLE,
    Challenge,
    label,
    read_challenge,
    write_challenge,
)
from bldr_desktop.career.daily import DailyDeal, parse_daily_id
from bldr_desktop.career.goals import goals_of
from bldr_desktop.career.share_code import CodeError, SharedDeal
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.career.challenge_words import ChallengeWords
from bldr_desktop.model.day_watch import today
from bldr_desktop.model.play.seating import default_name, new_seed, rival_player
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.challenges import read_challenge_file, shipped_challenge, shipped_challenges
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.player_record import PlayerRecord


def rival_players(names: Sequence[str], first_seat: int = 1) -> list[Player]:
    """Twins are numbered, since the log tells seats apart by name."""
    seen: Counter[str] = Counter()
    players = []
    for seat, bot in enumerate(names, first_seat):
        seen[bot] += 1
        player = rival_player(bot, seat)
        players.append(evolve(player, name=f"{player.name} {seen[bot]}") if names.count(bot) > 1 else player)
    return players


def new_match(challenge: Challenge, player: Player, remembered: Json | None = None) -> Match:
    """A fresh deal, unless the challenge fixes one. Raises `ValueError` if it makes no game."""
    _check_bots(challenge.game, challenge.rivals)
    match = challenge.match([player, *rival_players(challenge.rivals)], new_seed(), remembered)
    if match.is_over:
        raise ValueError("the game is over before it begins")
    return match.amended(title=ChallengeWords().title(match.record.challenge))


def challenge_of(record: Record) -> Challenge | None:
    """The job or the file that a game was made from, to try it again."""
    if label(record.challenge, "kind") == JOB:
        return shipped_challenge(label(record.challenge, "id"))
    try:
        return _from_a_file(read_challenge((record.challenge or {})["details"]["file"]))
    except (KeyError, TypeError, ValueError):
        return None


def shipped_puzzles() -> tuple[Challenge, ...]:
    return shipped_challenges(PUZZLE)


def find_challenge(argument: str, game: str | None) -> Challenge | DailyDeal:
    """What `play --challenge` names. Raises `ValueError` with the cause."""
    wanted, path = argument.strip().lower(), Path(argument).expanduser()
    is_file = bool(argument) and disk.exists(path)
    if wanted == DAILY or (wanted.startswith(f"{DAILY}-") and not is_file):
        return DailyDeal(game or registry.MAIN_GAME, today() if wanted == DAILY else parse_daily_id(wanted))
    challenge = shipped_challenge(wanted)
    if challenge is None and not is_file:
        raise ValueError(
            f"{argument!r:.200} is no challenge and no file; `bldr-desktop challenges` lists them"
        )
    try:
        challenge = challenge or _from_a_file(read_challenge_file(path))
        if game not in (None, challenge.game):
            raise ValueError(f"it is a challenge of {challenge.game}, not of {game}")
        new_match(challenge, Player(""))
    except ValueError as error:
        raise ValueError(f"{argument}: {error}") from None
    return challenge


def match_for(
    chosen: Challenge | DailyDeal, record: PlayerRecord, remembered: Json | None = None
) -> Match | Path:
    """A new game, or the save of a daily deal's unfinished first try."""
    if isinstance(chosen, Challenge):
        return new_match(chosen, record.profile.player, remembered)
    calendar = record.calendar(chosen.game)
    if save := calendar.unfinished_save(chosen.day):
        return save
    return calendar.enter(chosen.day, new_match(calendar.deal(chosen.day), record.profile.player, remembered))


def shared_match(deal: SharedDeal, seen: PlayerRecord) -> Match:
    """The player takes the first person's seat. A deal that they have seen before makes an assisted game."""
    rivals = iter(rival_players([bot for bot in deal.bots if bot], 0))
    players = [
        next(rivals) if bot else Player(default_name(seat, None)) for seat, bot in enumerate(deal.bots)
    ]
    players[deal.bots.index(None) if None in deal.bots else 0] = seen.profile.player
    known = bool(seen.first_games(deal.game, deal.seed))
    try:
        _check_bots(deal.game, [bot for bot in deal.bots if bot])
        game = registry.rules_of(deal.game)
        state = game.start(deal.setup, deal.seed)
        if game.seat_count(state) != len(players):
            raise ValueError("the seats do not fit the set-up")
        record = Record(deal.game, deal.setup, deal.seed, tuple(players), assisted=known, start=deal.start)
        match: Match = Match.begin(record).amended(challenge=deal.challenge)
    except ValueError as error:
        raise CodeError(str(error)) from None
    return match if goals_of(match) else match.amended(challenge=None)


def _from_a_file(challenge: Challenge) -> Challenge:
    """Whatever its id, it earns nothing that a shipped one would."""
    if challenge.kind == PUZZLE:
        return evolve(challenge, id=f"{OTHER}-{challenge.id}")
    return evolve(challenge, kind=OTHER, details={"file": write_challenge(challenge)})


def _check_bots(game: str, names: Sequence[str]) -> None:
    known = bots.names(game)
    for name in names:
        if name not in known:
            raise ValueError(f"unknown rival {name!r:.40}; the rivals are {', '.join(known)}")
