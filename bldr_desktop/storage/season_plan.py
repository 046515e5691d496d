"""The plan that seasons are made from, as it ships."""

from functools import cache

from bldr_desktop.career.season.plan import Plan, read_plan
from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.files import json_text


@cache
def shipped_plan() -> Plan:
    return read_plan(json_text.read(shipped_path("resources", "season", "season.json")))
