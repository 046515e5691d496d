"""Everything that must hold before a translation ships."""

import re
from collections.abc import Iterator
from string import Formatter

from tools.translations.catalogue import Catalogue, Messages, Translation, read_messages

_UPDATE = "run `python -m tools.translations update`"
# What a translation must carry over from its source, each as often.
_MARKS = {
    "%n": re.compile(r"%L?n"),
    "Markdown marks": re.compile(r"\*+|`"),
    "pictures": re.compile(r"!\[[^\]]*\]\([^)]*\)"),
    "HTML tags": re.compile(r"</?[a-z][^>]*>"),
    "& accelerators": re.compile(r"(?<!&)&(?=\w)"),
}
_UNDECIDED_PLURAL = re.compile(r"\w\(e?s\)")


def faults(catalogue: Catalogue) -> list[str]:
    """One line for each, starting with the name of the file."""
    found = []
    for code, blank in catalogue.blanks().items():
        file, compiled = catalogue.source_file(code), catalogue.compiled_file(code)
        if not file.exists():
            found.append(f"{file.name}: no such file; {_UPDATE}")
            continue
        found += [f"{file.name}: {fault}" for fault in _file_faults(read_messages(file), blank)]
        if not compiled.exists() or compiled.read_bytes() != catalogue.compile(code):
            found.append(f"{compiled.name}: stale; {_UPDATE}")
    for code in sorted(set(catalogue.compiled_codes()) - set(catalogue.codes())):
        found.append(f"{catalogue.compiled_file(code).name}: has no .ts file; {_UPDATE}")
    return found


def _file_faults(messages: Messages, blank: Messages) -> Iterator[str]:
    for key in blank | messages:
        if key not in messages:
            problems = [f"missing; {_UPDATE}"]
        elif key not in blank:
            problems = [f"no longer in the source; {_UPDATE}"]
        else:
            problems = list(_message_faults(key.source, messages[key], len(blank[key].forms)))
        for problem in dict.fromkeys(problems):
            yield f"{key.context}: {key.source!r}: {problem}"


def _message_faults(source: str, translation: Translation, form_count: int) -> Iterator[str]:
    if not translation.forms or not all(form.strip() for form in translation.forms):
        yield "empty"
        return
    if translation.state:
        yield f"marked {translation.state}"
    if len(translation.forms) != form_count:
        yield f"needs {form_count} plural forms, not {len(translation.forms)}"
    for form in translation.forms:
        if _placeholders(form) != _placeholders(source):
            yield "the {placeholders} differ"
        for name, mark in _MARKS.items():
            if sorted(mark.findall(form)) != sorted(mark.findall(source)):
                yield f"the {name} differ"
        if "%n" in source and _UNDECIDED_PLURAL.search(form):
            yield 'a plural form still has "(s)"'


def _placeholders(text: str) -> set[tuple[str | None, ...]] | None:
    """None if `str.format` would choke on it. A language may use a name more or less often than English."""
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None
