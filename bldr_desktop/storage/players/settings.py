"""The player's settings. Nothing in the file can stop the app from starting."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import Attribute, evolve, field, fields_dict, frozen

from bldr_desktop.registry import GAMES, MAIN_GAME
from bldr_desktop.rules.fields import typed_keys
from bldr_desktop.rules.game import Json
from bldr_desktop.storage.files import disk, json_text
from bldr_desktop.storage.files.errors import Fault, SaveError, blaming

VERSION = 1
THEMES = ("system", "light", "dark", "contrast")
BOT_PACES = ("slow", "normal", "fast", "instant")
PERSONAL = (
    "animation_speed",
    "bot_pace",
    "show_tracker",
    "sort_hands",
    "assists",
    "last_setups",
    "tutorials_offered",
    "tips_shown",
)
"""What each person has for themselves, in the record. The rest belongs to the computer, in its file."""


def _list_as_tuple(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _setting(
    default: Any,
    allows: Callable[[Any], bool] | None = None,
    converter: Callable[[Any], Any] = _list_as_tuple,
) -> Any:
    """A field that takes what `allows` does, or else any value of its default's type."""

    def check(_: object, attribute: "Attribute[Any]", value: Any) -> None:
        if not (allows(value) if allows else type(value) is type(default)):
            raise ValueError(f"{value!r} is not a value for the setting {attribute.name}")

    return field(default=default, validator=check, converter=converter)


def _choice(default: str, choices: Collection[str]) -> Any:
    """A field that takes one of these words, in any case."""
    return _setting(default, lambda word: isinstance(word, str) and word in choices, _in_lower_case)


def _in_lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _are_keys(keys: object) -> bool:
    return isinstance(keys, tuple) and all(isinstance(key, str) for key in keys)


def _are_objects(by_key: object) -> bool:
    return isinstance(by_key, dict) and all(isinstance(value, dict) for value in by_key.values())


@frozen
class Settings:
    theme: str = _choice("system", THEMES)
    language: str = _setting("")
    """Empty for the system's language."""
    animation_speed: float = _setting(1.0, lambda speed: type(speed) in (int, float) and 0.1 <= speed <= 10)
    reduced_motion: bool = _setting(False)
    bot_pace: str = _choice("normal", BOT_PACES)
    volume: int = _setting(70, lambda volume: type(volume) is int and 0 <= volume <= 100)
    muted: bool = _setting(False)
    show_tracker: bool = _setting(False)
    sort_hands: bool = _setting(True)
    window_geometry: str = _setting("")
    last_game: str = _choice(MAIN_GAME, GAMES)
    last_setups: Mapping[str, Json] = _setting({}, _are_objects)
    tutorials_offered: tuple[str, ...] = _setting((), _are_keys)
    tips_shown: tuple[str, ...] = _setting((), _are_keys)
    together: Mapping[str, Any] = _setting({})
    """The last group who played together, and their choices."""
    rival_reactions: bool = _setting(True)
    assists: Mapping[str, bool] = _setting(
        {}, lambda chosen: isinstance(chosen, dict) and all(type(on) is bool for on in chosen.values())
    )
    """Only those that the player has set. Each game lists its own."""

    def assist(self, key: str, default: bool = True) -> bool:
        return self.assists.get(key, default)


@frozen
class Damage:
    error: SaveError
    kept_as: Path


def load_settings(path: Path, report: Callable[[Damage], object] = lambda damage: None) -> Settings:
    """The computer's good fields over the defaults. A damaged file is set aside, and reported."""
    try:
        document = read_settings_file(path, report)
    except SaveError:
        return Settings()
    settings, faulty = with_good_fields({key: document[key] for key in document.keys() - PERSONAL})
    # A newer version may allow values that this one does not know.
    if faulty and _version(document) <= VERSION:
        values = (f'"{name}" cannot be {_quoted(document[name])}' for name in sorted(faulty))
        report(Damage(SaveError(Fault.CONTRADICTORY, ", ".join(values)), disk.set_aside(path)))
        with suppress(SaveError):
            _write(path, {key: value for key, value in document.items() if key not in faulty})
    return settings


def with_good_fields(document: Json) -> tuple[Settings, list[str]]:
    """Also the names of the fields whose values are not allowed."""
    settings, faulty = Settings(), []
    for name in fields_dict(Settings).keys() & document.keys():
        try:
            settings = evolve(settings, **{name: document[name]})
        except ValueError:
            faulty.append(name)
    return settings, faulty


def store_settings(path: Path, changes: Json) -> None:
    """Change only these keys, so that those of other versions survive."""
    _write(path, read_settings_file(path) | changes)


def add_missing_settings(path: Path, data: bytes) -> None:
    """Takes from another computer's file what was never chosen here, but not the window's place."""
    with suppress(SaveError), blaming():
        theirs = typed_keys(json_text.parse(data))
        _, faulty = with_good_fields(theirs)
        shared = fields_dict(Settings).keys() - {"window_geometry", *PERSONAL, *faulty}
        if wanted := (theirs.keys() & shared) - read_settings_file(path).keys():
            store_settings(path, {key: theirs[key] for key in wanted})


def read_settings_file(path: Path, report: Callable[[Damage], object] = lambda damage: None) -> Json:
    """Empty if the file is missing, or damaged and now set aside. Any other `SaveError` is raised."""
    try:
        with blaming():
            return typed_keys(json_text.read(path))
    except SaveError as error:
        if error.reason.is_damage:
            report(Damage(error, disk.set_aside(path)))
        elif error.reason is not Fault.MISSING:
            raise
        return {}


def _quoted(value: object) -> str:
    return f'the text "{value}"' if isinstance(value, str) else json.dumps(value)


def _version(document: Json) -> int:
    version = document.get("version")
    return max(version, VERSION) if type(version) is int else VERSION


def _write(path: Path, document: Json) -> None:
    json_text.write(path, document | {"version": _version(document)})
