import os
import time
from queue import SimpleQueue

import psutil
import pytest

from app.core.messages import Refusal
from app.jobs.limited import Limits
from app.jobs.resident import Resident


def obey(desk):
    while order := desk.wait():
        if order == "die":
            os._exit(1)
        desk.report((order, os.getpid()))
        if order == "hang":
            time.sleep(600)


@pytest.fixture
def start():
    started = []

    def start(idle_seconds=600):
        reports = SimpleQueue()
        from tests.jobs.test_resident import obey as work  # under the name that the worker imports

        started.append(
            Resident(work, limits=Limits(60, 1024), idle_seconds=idle_seconds, listener=reports.put)
        )
        return started[-1], lambda: reports.get(timeout=60)

    yield start
    for each in started:
        each.close()


def wait_until_gone(pid):
    while psutil.pid_exists(pid):
        time.sleep(0.02)


def test_one_process_takes_order_after_order(start):
    worker, report = start()
    worker.send("one")
    _, pid = report()
    time.sleep(0.2)
    worker.send("two")
    assert report() == ("two", pid)
    worker.close()
    assert not psutil.pid_exists(pid)


def test_an_idle_process_ends_and_the_next_order_starts_another(start):
    worker, report = start(idle_seconds=0.05)
    worker.send("one")
    wait_until_gone(report()[1])
    worker.send("two")
    assert report()[0] == "two"


def test_a_killed_process_is_replaced_and_given_its_order_again(start):
    worker, report = start()
    worker.send("hang")
    _, pid = report()
    psutil.Process(pid).kill()
    order, successor = report()
    assert (order, successor != pid) == ("hang", True)


def test_an_interrupted_order_is_dropped(start):
    worker, report = start()
    worker.send("hang")
    report()
    worker.interrupt()
    worker.send("next")
    assert report()[0] == "next"


def test_a_process_that_keeps_dying_is_given_up(start):
    worker, report = start()
    worker.send("die")
    assert isinstance(report(), Refusal)
