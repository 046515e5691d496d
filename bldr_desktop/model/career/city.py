"""The map of the city: where each job's building stands."""

from attrs import frozen

from bldr_desktop.shipped import shipped_path
from bldr_desktop.storage.files import json_text


@frozen
class Lot:
    art: str
    rect: tuple[int, int, int, int]
    """Left, top, width and height, in the map's units."""
    district: str
    """Its name in English."""


@frozen
class CityPlan:
    size: tuple[int, int]
    lots: dict[str, Lot]
    """By the id of the job that builds on it."""


def read_city_plan() -> CityPlan:
    plan = json_text.read(shipped_path("resources", "city", "lots.json"))
    districts = {district["id"]: district["text"]["name"] for district in plan["districts"]}
    lots = {
        lot["id"]: Lot(lot["art"], tuple(lot["rect"]), districts[lot["district"]]) for lot in plan["lots"]
    }
    return CityPlan(tuple(plan["size"]), lots)
