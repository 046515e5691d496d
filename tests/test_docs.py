"""Every link, path and command that the docs give exists, and their examples work."""

import html
import json
import re
import shlex
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from bldr_desktop import cli
from bldr_desktop.career.challenge import read_challenge
from bldr_desktop.match.record import Player
from bldr_desktop.rules import bldr
from bldr_desktop.storage.bldr.house_rules import read_rule_set
from bldr_desktop.storage.block_rush.deck_store import read_playable_deck

ROOT = Path(__file__).parent.parent
MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL, *sorted(ROOT.glob("docs/dev/*.md"))]
SOURCE_FOLDERS = {
    folder.name for top in (ROOT, ROOT / "bldr_desktop") for folder in top.iterdir() if folder.is_dir()
} - {".venv", "build", "dist"}
MADE_BY_THE_READER = {"translations/bldr_desktop_it.ts", "translations/compiled/bldr_desktop_it.qm"}
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def code_in(page):
    """Each inline span, and each line of a shell block."""
    prose = re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)
    lines = (line.partition(" #")[0] for block in blocks(page, "sh") for line in block.splitlines())
    return [*re.findall(r"`([^`]+)`", prose), *lines]


def source_paths(page):
    words = {word for code in code_in(page) for word in code.split()} - MADE_BY_THE_READER
    return {
        word
        for word in words
        if word.endswith(".py") or ("/" in word and word.split("/")[0] in SOURCE_FOLDERS)
    }


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def help_of(capsys, *command):
    with suppress(SystemExit):
        cli.main([*command, "--help"])
    return capsys.readouterr().out


@cache
def labels():
    sources = re.findall(
        r"<source>(.*?)</source>", text_of(ROOT / "translations/bldr_desktop_de.ts"), re.DOTALL
    )
    plain = {html.unescape(source).replace("&", "").rstrip("…") for source in sources}
    return {label.replace("{game}", game) for label in plain for game in ("BLDR", "Block Rush")}


@every_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_every_page_and_some_page_shows_every_picture():
    linked = {
        (page.parent / link).resolve()
        for page in PAGES
        for link in re.findall(r"\]\(([^)#]+)", text_of(page))
    }
    assert {*PAGES[1:], *ROOT.glob("docs/pictures/*")} - linked == set()


@every_page
def test_every_source_path_exists(page):
    folders = (ROOT, ROOT / "bldr_desktop")
    assert [path for path in source_paths(page) if not any(any(top.glob(path)) for top in folders)] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_players_manual_names_no_source_path_and_only_labels_that_are_on_screen(page):
    assert source_paths(page) == set()
    bold = re.findall(r"\*\*(.+?)\*\*", text_of(page), re.DOTALL)
    assert [label for label in bold if label.rstrip("…") not in labels()] == []


@every_page
def test_every_command_and_its_options_exist(page, capsys):
    for words in (
        shlex.split(code) for code in code_in(page) if re.match(r"(bldr-desktop|python -m) ", code)
    ):
        if words[0] == "python":
            assert find_spec(words[2]), words
            continue
        command = words[1:2] if words[1][0].isalpha() else []
        usage = help_of(capsys, *command)
        assert usage.startswith(" ".join(["usage: bldr-desktop", *command])), words
        assert [word for word in words if word.startswith("--") and word not in usage] == []


def test_the_table_of_options_names_options_that_its_commands_have(capsys):
    rows = re.findall(r"^\| (`--.*?) \| (.*?) \|", text_of(ROOT / "docs/dev/interface.md"), re.MULTILINE)
    assert rows
    for options, commands in rows:
        for command in re.findall(r"`(\w+)", commands):
            usage = help_of(capsys, command)
            assert [option for option in re.findall(r"--[\w-]+", options) if option not in usage] == [], (
                command
            )


def test_the_python_example_plays_a_game_to_its_end(capsys):
    page = ROOT / "docs/dev/interface.md"
    exec(*blocks(page, "python"), {})
    assert capsys.readouterr().out[0] in "01"
    position = json.loads(*blocks(page, "json"))
    assert bldr.to_position(bldr.from_position(position))["seats"] == position["seats"]


def test_the_example_files_can_be_played(tmp_path):
    challenge = read_challenge(json.loads(*blocks(ROOT / "docs/making-your-own.md", "json")))
    assert challenge.match([Player("Ada"), Player("Dash", "dash")], 1).standing.progress == (0, 2)
    for name, example in zip(("rules", "deck"), blocks(ROOT / "docs/dev/formats.md", "json"), strict=True):
        (tmp_path / name).write_text(example, encoding="utf-8")
    assert read_rule_set(tmp_path / "rules").rules.draw == 2
    assert len(read_playable_deck(tmp_path / "deck").cards) == 2
