"""Options that belong to a person rather than to a seat or a table, such as a pace.

`Game.personal_options` names each by its key among the options, where it is a list
with an entry for each seat, and gives its allowed values, the usual one first.
"""

from collections.abc import Sequence

from bldr_desktop.career.profiles import Profile
from bldr_desktop.registry import rules_of
from bldr_desktop.rules.game import Json


def options_of(game: str, profiles: Sequence[Profile | None]) -> Json:
    """For a table with these people; `None` is a bot."""
    kept = [profile.options.get(game, {}) if profile else {} for profile in profiles]
    return {
        key: [own[key] if own.get(key) in allowed else allowed[0] for own in kept]
        for key, allowed in rules_of(game).personal_options.items()
    }


def own_part(game: str, options: Json, seat: int) -> Json:
    """What the person in this seat keeps of a table's options."""
    lists = {key: options.get(key) for key in rules_of(game).personal_options}
    return {key: row[seat] for key, row in lists.items() if isinstance(row, list) and seat < len(row)}
