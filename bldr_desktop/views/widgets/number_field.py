"""A spin box that takes every digit typed, and says so when it has to bring the number into range."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox

_MOST_DIGITS = 6


class NumberField(QSpinBox):
    """Qt's own drops the digit that would pass the maximum, so that 350 silently becomes 35."""

    corrected = Signal(str)
    """Carries a sentence that names the range."""

    def __init__(self, name: str, allowed: range) -> None:
        super().__init__(minimum=allowed[0], maximum=allowed[-1])
        self.setAccessibleName(name)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if self._is_out_of_range(text):
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def fixup(self, text: str) -> str:
        if not self._is_out_of_range(text):
            return text
        low, high = self.minimum(), self.maximum()
        nearest = max(low, min(high, int(text)))
        reason = self.tr("{name} goes from {low} to {high}, so it is now {number}.")
        self.corrected.emit(reason.format(name=self.accessibleName(), low=low, high=high, number=nearest))
        return str(nearest)

    def _is_out_of_range(self, text: str) -> bool:
        is_number = text.isdecimal() and len(text) <= _MOST_DIGITS
        return is_number and not self.minimum() <= int(text) <= self.maximum()
