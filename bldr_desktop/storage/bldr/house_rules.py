"""Named sets of house rules: the presets, the player's own, and the file that carries one."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from bldr_desktop.rules.bldr.house_rules import read_house_rules
from bldr_desktop.rules.bldr.rule_set import RuleSet
from bldr_desktop.rules.bldr.setup import OPTIONS
from bldr_desktop.rules.fields import MAX_TITLE_LENGTH, clean_name, flag, tidy_title, typed_keys
from bldr_desktop.rules.game import Json
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming
from bldr_desktop.storage.files.folders import Folders
from bldr_desktop.storage.files.named_files import NamedFiles

MAX_FILE_BYTES = 64_000
FILE_KEYS = ("name", *OPTIONS)


class RulesFileError(SaveError):
    """`key` is the entry at fault; `None` if it is the file as a whole."""

    def __init__(self, reason: Fault, detail: str = "", key: str | None = None) -> None:
        super().__init__(reason, detail)
        self.key = key

    def __str__(self) -> str:
        return self.detail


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
    name = clean_name(entries.get("name", "")) or tidy_title(path.stem)
    found = RuleSet(
        name, read_house_rules(entries), entries.get("speed", False), entries.get("exact_payment", False)
    )
    found.rules.check_winnable(found.exact_payment)
    return found


def write_rule_set(path: Path, rule_set: RuleSet) -> None:
    rule_set.rules.check_winnable(rule_set.exact_payment)
    json_text.write(path, {"name": rule_set.name, **rule_set.options()})


class RuleSetStore(NamedFiles[RuleSet]):
    FOLDER = "house-rules"

    read_file = staticmethod(read_rule_set)
    write_file = staticmethod(write_rule_set)

    def reserved_names(self) -> Iterable[str]:
        return (preset.name for preset in presets())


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
    own = RuleSetStore(folders).items()
    if mine := next((each for each in own if each.name.casefold() == wanted), None):
        return mine.options()
    names = ", ".join([*(each.id for each in presets()), *(each.name for each in own)])
    raise ValueError(f"{argument!r:.200} is neither a file nor a set of rules; the sets are {names}")


def _read_entries(path: Path) -> Json:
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
    with blaming():
        return typed_keys(document)


def _check_entry(key: str, value: object) -> None:
    if key not in FILE_KEYS:
        raise ValueError(f"{key!r:.40} is not a house rule; a rules file may have {', '.join(FILE_KEYS)}")
    if key in ("speed", "exact_payment"):
        flag(value, key)
    elif key == "name" and not (isinstance(value, str) and len(clean_name(value)) <= MAX_TITLE_LENGTH):
        raise ValueError(f"the name must be text of at most {MAX_TITLE_LENGTH} characters")
    read_house_rules({key: value})
