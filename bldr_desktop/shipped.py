"""Finds the files that ship with the app."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen app carry them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def shipped_path(*parts: str) -> Path:
    """The path of a shipped file, such as `shipped_path("resources", "art", "icon.svg")`."""
    return _ROOT.joinpath(*parts)
