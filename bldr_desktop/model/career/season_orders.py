"""A season that a code or the command line asks for, checked against the shipped plan."""

from bldr_desktop.career.season.code import read_season_code
from bldr_desktop.career.season.course import check_order
from bldr_desktop.career.season.order import SeasonOrder
from bldr_desktop.career.share_code import CodeError
from bldr_desktop.storage.season_plan import shipped_plan


def checked_order(seed: int | None, tier: int | None, kit: str | None = None) -> SeasonOrder:
    """Raises `CodeError` with what this version cannot play."""
    order = SeasonOrder(seed, tier, kit)
    try:
        check_order(order, shipped_plan())
    except ValueError as error:
        raise CodeError(str(error)) from None
    return order


def order_in(text: str) -> SeasonOrder | None:
    """`None` if the text holds no season's code. Raises `CodeError`."""
    order = read_season_code(text)
    return None if order is None else checked_order(*order)
