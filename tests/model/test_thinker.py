import os
import time

import pytest

from bldr_desktop.bots.worker import Worker, WorkerError
from bldr_desktop.model.thinker import Thinker


def test_answers_come_in_order_from_one_other_process(qtbot):
    thinker, answers = Thinker(), []
    thinker.ask(os.getpid, (), answers.append)
    thinker.ask(abs, (-1,), answers.append).cancel()
    thinker.ask(os.getpid, (), answers.append)
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=30_000)
    thinker.close()
    assert answers[0] == answers[1] != os.getpid()


def test_closing_does_not_wait_for_a_long_thought(qtbot):
    thinker, answers = Thinker(), []
    thinker.ask(time.sleep, (3600,), answers.append)
    qtbot.wait(50)
    thinker.close()
    qtbot.wait(10)
    assert answers == []


def test_a_worker_reports_an_error_and_replaces_a_dead_process():
    worker = Worker()
    with pytest.raises(WorkerError, match="invalid literal"):
        worker.call(int, ("x",))
    first = worker.call(os.getpid, ())
    worker._process.kill()
    assert worker.call(os.getpid, ()) != first
    worker.stop()
