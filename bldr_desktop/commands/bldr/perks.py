"""`perks`: lists BLDR's perks."""

import json
from argparse import ArgumentParser, Namespace

from bldr_desktop.perk_words import perk_words
from bldr_desktop.rules.bldr.perks import Perk
from bldr_desktop.rules.bldr.perks.catalogue import PERKS
from bldr_desktop.rules.game import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: Namespace) -> int:
    entries = list(map(_entry, PERKS.values()))
    if arguments.json:
        print(json.dumps(entries))
        return 0
    print(f"{'id':16}{'name':16}{'kind':10}does")
    for entry in entries:
        kind = next((kind for kind in ("active", "drawback") if entry[kind]), "passive")
        print(f"{entry['id']:16}{entry['name']:16}{kind:10}{entry['text']}")
    return 0


def _entry(perk: Perk) -> Json:
    name, sentence = perk_words()[perk.id]
    text = sentence.format_map(perk.numbers)
    return {"id": perk.id, "name": name, "text": text, "active": perk.active, "drawback": perk.drawback}
