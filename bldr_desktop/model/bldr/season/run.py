"""One player's seasons. The one in progress is stored after every choice; its games are ordinary saves."""

from contextlib import suppress
from pathlib import Path

from attrs import evolve

from bldr_desktop.career.bldr.season_games import challenge_of, check_playable, outcome_of
from bldr_desktop.career.challenge import SEASON
from bldr_desktop.career.challenge_rules import SEAT
from bldr_desktop.career.season import course
from bldr_desktop.career.season.course import Choice, Sign
from bldr_desktop.career.season.document import read_seasons, write_season
from bldr_desktop.career.season.record import SeasonRecord, Seasons
from bldr_desktop.career.season.state import Outcome, Phase, Season
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import new_id, now
from bldr_desktop.model.career.challenge_start import new_match
from bldr_desktop.model.career.profiles import Profiles
from bldr_desktop.model.play.autosave import Autosave
from bldr_desktop.model.play.seating import new_seed
from bldr_desktop.storage.files import disk
from bldr_desktop.storage.files.errors import SaveError
from bldr_desktop.storage.saves.writer import save_path
from bldr_desktop.storage.season_plan import shipped_plan


class SeasonRun:
    """It stays with the player who was current when it was made."""

    def __init__(self, profiles: Profiles, autosave: Autosave) -> None:
        self._profiles, self._autosave = profiles, autosave
        self.profile = profiles.current
        self.plan = shipped_plan()
        self.seasons = read_seasons(profiles.record().documents(SEASON), check_playable)
        self.record = self.seasons.current
        """The season in hand. Once over, it stays here until another starts."""

    @property
    def season(self) -> Season:
        assert self.record is not None
        return self.record.season

    @property
    def is_first(self) -> bool:
        return not self.seasons.finished

    @property
    def open_tiers(self) -> int:
        return min(len(self.plan.tiers), self.seasons.best_tier() + 1)

    def stars(self) -> int:
        return self._profiles.record(self.profile).stars()

    def start(self, kit: str, tier: int, seed: int | None = None) -> None:
        """A season in progress is given up."""
        season = course.start(new_seed() if seed is None else seed, kit, tier, self.plan)
        if self.seasons.current is not None:
            self.give_up()
        self._keep(SeasonRecord(season))

    def give_up(self) -> None:
        """A game in progress is resigned, or Continue would go on offering it."""
        assert self.record is not None
        if self.season.phase is Phase.GAME and (path := self.game_path):
            with suppress(SaveError):
                self._autosave.save(self._autosave.open(path).resigned(SEAT, stand_in="normal"))
        self._keep(evolve(self.record, season=course.given_up(self.season)))

    def allows(self, choice: Choice) -> bool:
        return choice in course.choices(self.season, self.plan)

    def choose(self, choice: Choice) -> None:
        assert self.record is not None
        season = course.choose(self.season, choice, self.plan)
        game_id = new_id() if isinstance(choice, Sign) else self.record.game_id
        self._keep(evolve(self.record, season=season, game_id=game_id, round_saved=0))

    @property
    def game_path(self) -> Path | None:
        """The save of the latest contract's game, if it has one."""
        if self.record is None or not self.record.game_id:
            return None
        path = save_path(self._autosave.folders, self.record.game_id)
        return path if self._autosave.unsaved_at(path) or disk.exists(path) else None

    @property
    def is_game_unbegun(self) -> bool:
        """If not, a save that is missing was deleted."""
        return self.record is not None and not self.record.round_saved

    def first_deal(self) -> Match:
        """The signed contract's game, saved."""
        assert self.record is not None
        match = new_match(challenge_of(self.season), self.profile.player).amended(id=self.record.game_id)
        self._autosave.save(match)
        self.note_saved(match)
        return match

    def awaits(self, match: Match) -> bool:
        record = self.record
        return record is not None and record.season.phase is Phase.GAME and record.game_id == match.record.id

    def resumed(self, match: Match) -> Match:
        """An earlier copy of the game is as good as an undo, so it is assisted."""
        is_earlier = self.record is not None and match.standing.round < self.record.round_saved
        return match.amended(assisted=True) if self.awaits(match) and is_earlier else match

    def note_saved(self, match: Match) -> None:
        if self.record is not None and self.awaits(match) and self._autosave.flush():
            self._keep(evolve(self.record, round_saved=match.standing.round))

    def settle(self, match: Match | None) -> None:
        """With the finished game, or with `None` for one that is gone, which is lost."""
        assert self.record is not None
        outcome = Outcome(won=False) if match is None else outcome_of(self.resumed(match))
        self._keep(evolve(self.record, season=course.settle(self.season, outcome, self.plan)))

    def _keep(self, record: SeasonRecord) -> None:
        self.record = record = evolve(record, played=now())
        others = (each for each in self.seasons.records if each.id != record.id)
        self.seasons = Seasons((*others, record), self.seasons.faults)
        self._profiles.keep(SEASON, record.id, write_season(record), self.profile)
