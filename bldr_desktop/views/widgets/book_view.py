"""Shows a rule book, translated line by line."""

import html
import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QSizeF, Qt, QUrl
from PySide6.QtWidgets import QTextBrowser

from bldr_desktop.rulebook import CONTEXT, BookPart, PartKind, Passage
from bldr_desktop.views.style.presentation import Presentation

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_ITALIC = re.compile(r"\*(.+?)\*")
_BESIDE_TEXT, _ON_ITS_OWN, _IN_A_CELL = 5.0, 7.0, 2.5
"""Heights of pictures, in lines."""


def translated(passage: Passage) -> str:
    text = QCoreApplication.translate(CONTEXT, passage.text) if passage.has_words else passage.text
    return passage.filled(text)


class BookView(QTextBrowser):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._blocks: Sequence[BookPart] = ()
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabChangesFocus(True)
        presentation.theme_changed.connect(self._lay_out)

    def show_book(self, blocks: Sequence[BookPart]) -> None:
        self._blocks = blocks
        self._lay_out()

    def show_block(self, index: int) -> None:
        self.scrollToAnchor(f"block-{index}")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def loadResource(self, kind: int, url: QUrl | str) -> Any:
        height, _, name = QUrl(url).path().partition("/")
        size = self._picture_size(name, int(height))
        return self._presentation.art.pixmap(name, size, self.devicePixelRatio())

    def _lay_out(self) -> None:
        self.document().setDocumentMargin(self.fontMetrics().height())
        parts = []
        for kind, run in groupby(enumerate(self._blocks), key=lambda numbered: numbered[1].kind):
            numbered = list(run)
            blocks = [block for _, block in numbered]
            if kind is PartKind.ROW:
                parts.append(self._table(blocks))
            elif kind is PartKind.HEADING:
                parts += [self._heading(index, block) for index, block in numbered]
            elif kind is PartKind.PARAGRAPH:
                parts += [self._paragraph(block.passages[0]) for block in blocks]
            else:
                tag = "ul" if kind is PartKind.BULLET else "ol"
                items = "".join(f"<li style='margin: 3px'>{self._inline(b.passages[0])}</li>" for b in blocks)
                parts.append(f"<{tag}>{items}</{tag}>")
        self.setHtml("".join(parts))

    def _heading(self, index: int, block: BookPart) -> str:
        gap = self.fontMetrics().height() * (1.5 if index else 0)
        style = f"margin-top: {gap:.0f}px; color: {self._presentation.theme.link}"
        words = f"<a name='block-{index}'>{_marked_up(block.passages[0])}</a>"
        return f"<h{block.level} style='{style}'>{words}</h{block.level}>"

    def _paragraph(self, passage: Passage) -> str:
        words, theme = _marked_up(passage), self._presentation.theme
        if not passage.text:
            return f"<p align=center>{self._pictures(passage, _ON_ITS_OWN)}</p>"
        if passage.pictures:
            pictures = self._pictures(passage, _BESIDE_TEXT).replace("> <", ">&nbsp;<")
            cells = f"<td style='white-space: nowrap; padding-right: 12px'>{pictures}</td>"
            return f"<table style='margin-top: 12px'><tr>{cells}<td valign=middle>{words}</td></tr></table>"
        if passage.is_ruling:
            cells = f"<td width=4 bgcolor={theme.accent}></td><td style='padding: 5px 9px'>{words}</td>"
            look = f"width=100% cellspacing=0 bgcolor={theme.panel} style='margin-top: 6px'"
            return f"<table {look}><tr>{cells}</tr></table>"
        return f"<p>{words}</p>"

    def _table(self, rows: Sequence[BookPart]) -> str:
        theme = self._presentation.theme
        head = f"th bgcolor={theme.highlight} style='color: {theme.on_highlight}'"
        plain = f"td align=center valign=middle style='border-bottom: 1px solid {theme.line}'"
        lines = (
            "".join(
                f"<{plain}>{self._inline(cell)}</td>" if number else f"<{head}>{self._inline(cell)}</th>"
                for cell in row.passages
            )
            for number, row in enumerate(rows)
        )
        style = "border-collapse: collapse; margin: 12px 0"
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        return f"<table width=100% cellpadding=6 style='{style}'>{body}</table>"

    def _inline(self, passage: Passage) -> str:
        return f"{self._pictures(passage, _IN_A_CELL)} {_marked_up(passage)}".strip()

    def _pictures(self, passage: Passage, lines: float) -> str:
        height = round(lines * self.fontMetrics().height())
        return " ".join(
            f"<img src='art:{height}/{name}' height={height} "
            f"width={self._picture_size(name, height).width():.0f} align=middle>"
            for name in passage.pictures
        )

    def _picture_size(self, name: str, height: int) -> QSizeF:
        shape = self._presentation.art.renderer(name).viewBoxF()
        return QSizeF(round(height * shape.width() / shape.height()), height)


def _marked_up(passage: Passage) -> str:
    return _ITALIC.sub(r"<i>\1</i>", _BOLD.sub(r"<b>\1</b>", html.escape(translated(passage))))
