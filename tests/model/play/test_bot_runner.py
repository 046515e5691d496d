import os
import time

import pytest

from bldr_desktop.bots.worker import Worker, WorkerError
from bldr_desktop.model.play.bot_runner import BotRunner


def test_answers_come_in_order_from_one_other_process(qtbot):
    runner, answers = BotRunner(), []
    runner.ask(os.getpid, (), answers.append)
    runner.ask(abs, (-1,), answers.append).cancel()
    runner.ask(os.getpid, (), answers.append)
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=30_000)
    runner.close()
    assert answers[0] == answers[1] != os.getpid()


def test_closing_does_not_wait_for_a_long_thought(qtbot):
    runner, answers = BotRunner(), []
    runner.ask(time.sleep, (3600,), answers.append)
    qtbot.wait(50)
    runner.close()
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
