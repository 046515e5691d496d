"""An animation that repaints its widget."""

from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QWidget


class Tween(QVariantAnimation):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, startValue=0.0, endValue=1.0)
        self.valueChanged.connect(self._repaint)

    def play(self, milliseconds: int) -> None:
        self.stop()
        if milliseconds:
            self.setDuration(milliseconds)
            self.start()

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.state() is self.State.Running else 1.0

    def _repaint(self) -> None:
        if isinstance(widget := self.parent(), QWidget):
            widget.update()
