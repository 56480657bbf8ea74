import sys

import psutil
import pytest

from app.core.messages import Refusal
from app.jobs.limited import Cancelled, Limits, run_limited
from tests.jobs import limited_work as work

AMPLE = Limits(seconds=300, mebibytes=1000)


def test_work_can_ask_and_print_and_still_answer():
    assert run_limited(work.add_noisily, 40, limits=AMPLE, answer=lambda question: 2) == 42


def test_a_refusal_comes_back():
    with pytest.raises(Refusal, match="No luck") as refusal:
        run_limited(work.refuse, limits=AMPLE)
    assert refusal.value.code == "odd"


def test_a_crash_is_a_refusal():
    with pytest.raises(Refusal, match="stopped unexpectedly"):
        run_limited(work.crash, limits=AMPLE)


def test_endless_work_is_stopped():
    with pytest.raises(Refusal, match="without progress"):
        run_limited(work.spin, limits=Limits(seconds=0.5, mebibytes=1000))


def test_a_fault_leaves_its_traceback_in_the_log(caplog):
    with pytest.raises(Refusal, match="stopped unexpectedly"):
        run_limited(work.divide_by_zero, limits=AMPLE)
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("greedy", [work.hoard, work.hoard_and_chat])
def test_greedy_work_is_stopped(greedy):
    with pytest.raises(Refusal, match="more than 100 MB of memory"):
        run_limited(greedy, limits=Limits(seconds=300, mebibytes=100))


def test_cancelling_ends_the_process():
    pids = []
    with pytest.raises(Cancelled):
        run_limited(work.spin, limits=AMPLE, answer=pids.append, cancelled=lambda: bool(pids))
    assert not psutil.pid_exists(pids[0])


def test_a_package_in_the_current_folder_is_not_imported(tmp_path, monkeypatch):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/__init__.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [path for path in sys.path if path])
    assert run_limited(work.add_noisily, 1, limits=AMPLE, answer=len) == 6
