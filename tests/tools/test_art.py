import itertools
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bldr_desktop.shipped import shipped_path
from tools.art.catalogue import catalogue

ART = shipped_path("resources", "art")
PICTURES = catalogue()
FACES = [name for name in PICTURES if name.startswith("cards/") and "back" not in name]
TINY_TAGS = {"svg", "g", "path", "defs", "linearGradient", "stop"}


def render(name, scale=1.0, margin=0):
    """Rows of RGBA pixels."""
    renderer = QSvgRenderer(str(ART / name))
    assert renderer.isValid()
    size = (renderer.viewBoxF().size() * scale).toSize()
    image = QImage(size.width() + 2 * margin, size.height() + 2 * margin, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(margin, margin, size.width(), size.height()))
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


def index_luminance(name):
    """The corner that shows in a fan, at the smallest size that the table uses."""
    corner = render(name, 0.32)[4:26, 3:18, :3] / 255
    linear = np.where(corner <= 0.04045, corner / 12.92, ((corner + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def test_the_shipped_art_is_what_the_script_draws():
    shipped = {
        path.relative_to(ART).as_posix(): path.read_text(encoding="utf-8")
        for path in ART.rglob("*.svg")
        if path.parent.name != "controls"
    }
    assert sorted(shipped) == sorted(PICTURES)
    assert [name for name in PICTURES if shipped[name] != PICTURES[name]] == [], "run python -m tools.art"


@pytest.mark.parametrize("name", PICTURES)
def test_qt_draws_a_picture_without_warning_and_within_its_box(qapp, name):
    alpha = render(name, margin=20)[..., 3]
    assert alpha[20:-20, 20:-20].any()
    # Qt does not clip to the view box, so anything outside would land on the picture's neighbours.
    alpha[20:-20, 20:-20] = 0
    assert alpha.max() < 32


def test_pictures_are_light_and_need_no_font_or_filter():
    for name, svg in PICTURES.items():
        tags = [element.tag.split("}")[1] for element in ElementTree.fromstring(svg).iter()]
        assert set(tags) <= TINY_TAGS, name
        assert len(tags) < (700 if "title" in name or "city/map" in name else 300), name


@pytest.mark.parametrize("name", FACES)
def test_an_index_has_strong_contrast_on_the_smallest_card(qapp, name):
    dark, light = np.percentile(index_luminance(name), (15, 85))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_indexes_differ_in_shape_and_not_just_in_colour(qapp):
    shapes = {name: index_luminance(name) > 0.25 for name in FACES}
    for one, other in itertools.combinations(FACES, 2):
        assert (shapes[one] != shapes[other]).mean() > 0.06, (one, other)


@pytest.mark.parametrize("name", [name for name in PICTURES if "-card-" in name])
def test_a_building_card_leaves_room_for_its_price(qapp, name):
    assert (render(name)[210:270, 10:190] == (255, 198, 41, 255)).all()


def test_every_lot_has_a_building_of_its_own_and_room_on_the_map():
    town = json.loads(shipped_path("resources", "city", "lots.json").read_text(encoding="utf-8"))
    buildings = [name for name in PICTURES if name.startswith("city/buildings/")]
    assert sorted(f"{lot['art']}.svg" for lot in town["lots"]) == sorted(buildings)
    assert len({PICTURES[name] for name in buildings}) == len(buildings)
    places, whole = [QRectF(*lot["rect"]) for lot in town["lots"]], QRectF(0, 0, *town["size"])
    assert QSvgRenderer(str(ART / "city/map.svg")).viewBoxF() == whole
    assert all(whole.contains(place) for place in places)
    assert not any(one.intersects(other) for one, other in itertools.combinations(places, 2))
