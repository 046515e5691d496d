"""Writes resources/manifest.txt, the files that `self-test` looks for. Run it when those change."""

from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


def listing() -> str:
    files = (file for file in RESOURCES.glob("*/**/[!.]*") if file.is_file())
    return "".join(sorted(f"{file.relative_to(RESOURCES).as_posix()}\n" for file in files))


if __name__ == "__main__":
    (RESOURCES / "manifest.txt").write_text(listing(), encoding="utf-8", newline="\n")
