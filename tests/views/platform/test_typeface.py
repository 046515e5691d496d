import pytest
from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF, QRawFont
from PySide6.QtWidgets import QApplication

from bldr_desktop.views.platform.typeface import FAMILY, use_typeface
from bldr_desktop.views.style.style_sheet import apply_theme
from bldr_desktop.views.style.theme import LIGHT


@pytest.fixture(params=[QFont.Weight.Normal, QFont.Weight.Bold])
def font(qapp, request):
    use_typeface()
    font = QApplication.font()
    font.setWeight(request.param)
    return font


def test_text_is_set_in_the_shipped_typeface(font):
    assert QFontInfo(font).family() == FAMILY
    assert QRawFont.fromFont(font).weight() == font.weight()


def test_menus_message_boxes_and_tooltips_do_not_keep_a_font_of_the_systems(qapp):
    use_typeface()
    kinds = ("QMenu", "QMessageBox", "QTipLabel")
    for kind in kinds:
        QApplication.setFont(QFont("Tahoma", 8), kind)  # as Qt does on Windows
    apply_theme(qapp, LIGHT)
    assert [QApplication.font(kind).family() for kind in kinds] == [FAMILY] * 3


def test_digits_are_equally_wide(font):
    assert len({QFontMetricsF(font).horizontalAdvance(str(digit) * 3) for digit in range(10)}) == 1


def test_it_has_the_letters_of_the_latin_languages(font):
    face = QRawFont.fromFont(font)
    assert [letter for letter in "ÄßéœçñãõŁřğő¿«„…€" if not face.supportsCharacter(ord(letter))] == []
