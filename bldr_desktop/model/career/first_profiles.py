"""The profiles that a computer begins with: one for each name in its results and set-ups, or else a first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import blake2b

from attrs import evolve
from PySide6.QtCore import QSysInfo

from bldr_desktop.career.profiles import Profile, Roster
from bldr_desktop.match.record import Player
from bldr_desktop.model.play.lineup import Lineup
from bldr_desktop.model.play.personal_options import own_part
from bldr_desktop.model.play.seating import default_name
from bldr_desktop.registry import GAMES, rules_of
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files.folders import Folders


def first_roster(folders: Folders, people: Sequence[Player], last_setups: Mapping[str, Json]) -> Roster:
    """`people` has an entry for each seat in each result. Whoever played most gets the personal bests."""
    roster = Roster().adopting(people)
    for game in filter(GAMES.__contains__, last_setups):
        lineup = Lineup.recall(last_setups[game], rules_of(game).seat_counts)
        for seat, choice in enumerate(lineup.seats[: lineup.count]):
            if not (choice.automatic or choice.level or choice.profile):
                roster = roster.adopting([choice.person(seat)])
                if (profile := roster.owner(choice.person(seat))) is not None:
                    own = {game: own_part(game, lineup.options, seat)}
                    roster = roster.changed(profile.id, options={**profile.options, **own})
    games = Counter(filter(None, map(roster.owner, people)))
    first = Profile(_first_id(folders), default_name(0, None))
    keenest, *others = sorted(roster.profiles or [first], key=lambda profile: -games[profile])
    return Roster((evolve(keenest, has_old_bests=True), *others))


def _first_id(folders: Folders) -> str:
    """The same at every launch, so that it needs no file; not that of a friend whose game is imported."""
    place = f"{QSysInfo.machineHostName()} {folders.data}"
    return blake2b(place.encode(errors="replace"), digest_size=16).hexdigest()
