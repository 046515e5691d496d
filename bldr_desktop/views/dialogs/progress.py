"""Shows how far some long work has come, while the window goes on answering."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar, QProgressDialog, QWidget

_QUIET_MS = 400
_LINES_WIDE = 16
_STEPS = 1000
"""The window answers each time that the bar moves."""


class _ProgressDialog(QProgressDialog):
    def __init__(self, parent: QWidget | None, text: str, steps: int, quiet_ms: int) -> None:
        super().__init__(parent, maximum=steps, minimumDuration=quiet_ms, autoReset=False, autoClose=False)
        self.setLabel(QLabel(text, textFormat=Qt.TextFormat.PlainText))
        self.setAccessibleName(text)
        self.setMinimumWidth(_LINES_WIDE * self.fontMetrics().height())


class _BlockingDialog(_ProgressDialog):
    """It cannot be closed, since it is all that keeps input from a window whose work is half done."""

    def reject(self) -> None:
        pass

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()


def show_progress(parent: QWidget, text: str, steps: int = 0) -> QProgressDialog:
    """With no `steps` the bar only shows that work goes on. `canceled` is emitted if the player stops it."""
    dialog = _ProgressDialog(parent, text, steps, 0)
    dialog.finished.connect(dialog.deleteLater)
    dialog.canceled.connect(dialog.reject)
    dialog.open()
    return dialog


def work_in_steps(
    parent: QWidget,
    text: str,
    work: Generator[None, None, None],
    steps: int,
    done: Callable[[ValueError | None], None],
) -> None:
    """For work that needs the GUI thread: one short step between events. Cancelling it calls nothing."""
    dialog = show_progress(parent, text, steps)
    timer = QTimer(dialog)
    bar = QProgressBar(maximum=steps)
    # The dialog's own setValue would process events, and so run the next step inside this one.
    dialog.setBar(bar)
    bar.setValue(0)

    def step() -> None:
        try:
            next(work)
        except StopIteration:
            dialog.accept()
            done(None)
        except ValueError as error:
            dialog.reject()
            done(error)
        else:
            bar.setValue(bar.value() + 1)

    timer.timeout.connect(step)
    dialog.finished.connect(timer.stop)
    dialog.destroyed.connect(lambda: work.close())
    timer.start()


@contextmanager
def blocking_progress(window: QWidget | None, text: str) -> Iterator[Callable[[float], None]]:
    """For work that cannot be stopped. It yields what to call with the share that is done."""
    dialog = _BlockingDialog(window, text, _STEPS, _QUIET_MS)
    dialog.setModal(True)
    dialog.setCancelButton(None)
    try:
        yield lambda share: dialog.setValue(int(_STEPS * share))
    finally:
        dialog.reset()
        dialog.hide()
        dialog.deleteLater()


def postponed_by_work(request: Callable[[], object]) -> bool:
    """Whether work that cannot be stopped is going on. If so, the request is made again after it."""
    if isinstance(dialog := QApplication.activeModalWidget(), _BlockingDialog):
        dialog.destroyed.connect(lambda: QTimer.singleShot(0, request))
        return True
    return False
