"""Which paper to print on."""

import os
import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, QTimer
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QWidget

from bldr_desktop.views.dialogs.question import QuestionDialog
from bldr_desktop.views.style.presentation import Presentation

translate = QCoreApplication.translate
Paper = QPageSize.PageSizeId
# By the Unicode Common Locale Data Repository. Everywhere else uses A4.
_LETTER_REGIONS = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def usual_paper() -> Paper:
    locale = QLocale.system()
    if sys.platform == "linux":
        # Linux has a setting of its own for paper, which Qt does not read.
        names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
        locale = QLocale(next(filter(None, names), "C"))
    return Paper.Letter if QLocale.territoryToCode(locale.territory()) in _LETTER_REGIONS else Paper.A4


def ask_for_paper(parent: QWidget, presentation: Presentation, then: Callable[[Paper], None]) -> None:
    """The region's usual paper is the default answer."""
    question = QuestionDialog(
        parent,
        presentation,
        translate("Paper", "Which paper?"),
        translate("Paper", "Nine cards fit on a sheet. Print at actual size, not scaled to fit."),
    )
    question.add_answer(translate("Paper", "Cancel"))
    for paper, name in ((Paper.A4, "A4"), (Paper.Letter, "US Letter")):
        once_closed = partial(QTimer.singleShot, 0, parent, partial(then, paper))
        question.add_answer(name, once_closed, primary=paper == usual_paper())
    question.open()
