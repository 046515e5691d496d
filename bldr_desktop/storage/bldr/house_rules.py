"""Named sets of house rules: the presets, the player's own, and the file that carries one."""

import os
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from attrs import Factory, evolve, frozen

from bldr_desktop.rules.bldr.house_rules import HouseRules, read_house_rules
from bldr_desktop.rules.bldr.setup import OPTIONS
from bldr_desktop.rules.fields import clean_name, flag
from bldr_desktop.rules.game import Json
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.files.folders import Folders

SUFFIX = ".json"
MAX_FILE_BYTES = 64_000
LONGEST_NAME = 40
FILE_KEYS = ("name", *OPTIONS)


class RulesFileError(SaveError):
    """`key` is the entry at fault; `None` if it is the file as a whole."""

    def __init__(self, reason: Fault, detail: str = "", key: str | None = None) -> None:
        super().__init__(reason, detail)
        self.key = key

    def __str__(self) -> str:
        return self.detail


@frozen
class RuleSet:
    name: str
    rules: HouseRules = Factory(HouseRules)
    speed: bool = False
    exact_payment: bool = False
    id: str = ""
    """A preset's word for `--rules`."""
    line: str = ""
    """What a preset is like. It and the preset's name are English."""
    path: Path | None = None
    """Where one of the player's own is kept."""

    def options(self) -> Json:
        """For `Game.setup`: only what differs from the printed game."""
        flags = {"speed": self.speed, "exact_payment": self.exact_payment}
        return {**self.rules.options(), **{key: True for key, on in flags.items() if on}}


@cache
def presets() -> tuple[RuleSet, ...]:
    """The printed game comes first."""
    document = json_text.read(shipped_path("resources", "rules", "bldr.json"))
    return tuple(
        RuleSet(
            each["text"]["name"], read_house_rules(each["rules"]), id=each["id"], line=each["text"]["line"]
        )
        for each in document["presets"]
    )


def read_rule_set(path: Path) -> RuleSet:
    """Raises `SaveError` or `UnwinnableError`. A set without a name takes the file's."""
    entries = _read_entries(path)
    for key, value in entries.items():
        try:
            _check_entry(key, value)
        except ValueError as error:
            raise RulesFileError(Fault.CONTRADICTORY, str(error), key) from None
    name = clean_name(entries.get("name", "")) or clean_name(path.stem)[:LONGEST_NAME]
    found = RuleSet(
        name, read_house_rules(entries), entries.get("speed", False), entries.get("exact_payment", False)
    )
    found.rules.check_winnable(found.exact_payment)
    return found


def write_rule_set(path: Path, rule_set: RuleSet) -> None:
    rule_set.rules.check_winnable(rule_set.exact_payment)
    json_text.write(path, {"name": rule_set.name, **rule_set.options()})


class RuleSetStore:
    """The player's own sets, a rules file each."""

    def __init__(self, folders: Folders) -> None:
        self._folder = folders.data / "house-rules"

    def read(self) -> tuple[list[RuleSet], dict[Path, ValueError]]:
        """The sets by name, and the files that hold none, which are left as they are."""
        found, faults = [], {}
        for path in sorted(disk.files_in(self._folder, SUFFIX)):
            try:
                found.append(evolve(read_rule_set(path), path=path))
            except ValueError as error:
                faults[path] = error
        return sorted(found, key=lambda each: each.name.casefold()), faults

    def sets(self) -> list[RuleSet]:
        return self.read()[0]

    def save(self, rule_set: RuleSet) -> RuleSet:
        """Over its own file if it has one. A name that another set has gets a number."""
        taken = {
            each.name.casefold()
            for each in (*presets(), *self.sets())
            if each.id or each.path != rule_set.path
        }
        wanted = clean_name(rule_set.name)[:LONGEST_NAME].strip()
        numbered = (
            f"{wanted[: LONGEST_NAME - len(f' {n}')].strip()} {n}" if n > 1 else wanted for n in count(1)
        )
        name = next(name for name in numbered if name.casefold() not in taken)
        # What a player typed might not be a legal file name.
        path = rule_set.path or self._folder / f"{os.urandom(6).hex()}{SUFFIX}"
        saved = evolve(rule_set, name=name, id="", line="", path=path)
        write_rule_set(path, saved)
        return saved

    def add_file(self, path: Path) -> RuleSet:
        """Importing a set that is already there adds nothing."""
        new = read_rule_set(path)
        same = (each for each in self.sets() if evolve(each, path=None) == new)
        return next(same, None) or self.save(new)

    def delete(self, rule_set: RuleSet) -> None:
        if (path := rule_set.path) is not None:
            with disk.writing(), suppress(FileNotFoundError):
                disk.retry_if_locked(path.unlink)


def options_for(argument: str, folders: Folders, seed: int = 0) -> Json:
    """What `--rules` names: a preset, a file, or one of the player's own sets. Raises `ValueError`."""
    wanted, path = clean_name(argument).casefold(), Path(argument).expanduser()
    if preset := next((each for each in presets() if each.id == wanted), None):
        return preset.options()
    if argument and disk.exists(path):
        try:
            return read_rule_set(path).options()
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    own = RuleSetStore(folders).sets()
    if mine := next((each for each in own if each.name.casefold() == wanted), None):
        return mine.options()
    names = ", ".join([*(each.id for each in presets()), *(each.name for each in own)])
    raise ValueError(f"{argument!r:.200} is neither a file nor a set of rules; the sets are {names}")


def _read_entries(path: Path) -> Json:
    """`Hand limit` reads as `hand_limit`."""
    too_large = RulesFileError(Fault.OVER_LIMIT, f"a rules file is at most {MAX_FILE_BYTES // 1000} kB")
    foreign = RulesFileError(
        Fault.FOREIGN, f"a rules file is a JSON object with any of {', '.join(FILE_KEYS)}"
    )
    try:
        data, _ = json_text.read_ends(path, MAX_FILE_BYTES + 1, 0)
        if len(data) > MAX_FILE_BYTES:
            raise too_large
        document = json_text.parse(data)
    except SaveError as error:
        raise (foreign if error.reason is Fault.FOREIGN else error) from None
    entries: Json = {}
    for written, value in document.items():
        key = "_".join(written.lower().replace("-", " ").split())
        if entries.setdefault(key, value) != value:
            raise SaveError(Fault.CONTRADICTORY, f'"{key}" is given twice, with different values')
    return entries


def _check_entry(key: str, value: object) -> None:
    if key not in FILE_KEYS:
        raise ValueError(f"{key!r:.40} is not a house rule; a rules file may have {', '.join(FILE_KEYS)}")
    if key in ("speed", "exact_payment"):
        flag(value, key)
    elif key == "name" and not (isinstance(value, str) and len(clean_name(value)) <= LONGEST_NAME):
        raise ValueError(f"the name must be text of at most {LONGEST_NAME} characters")
    read_house_rules({key: value})
