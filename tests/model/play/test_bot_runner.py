import multiprocessing
import os
import threading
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


@pytest.mark.parametrize("size", [1, 5_000_000])
def test_stopping_a_process_that_is_still_starting_ends_the_call(size, qtbot, monkeypatch):
    context, failures = multiprocessing.get_context("spawn"), []
    near_end, far_end = context.Pipe()
    monkeypatch.setattr(far_end, "close", lambda: None)  # as on Windows, until the process has taken it
    monkeypatch.setattr(context, "Pipe", lambda: (near_end, far_end))
    worker = Worker()

    def call():
        with pytest.raises(WorkerError, match="stopped") as failure:
            worker.call(len, (bytes(size),))
        failures.append(failure)

    threading.Thread(target=call, daemon=True).start()
    while worker._process is None:
        time.sleep(0.001)
    worker.stop()
    qtbot.waitUntil(lambda: bool(failures), timeout=10_000)
