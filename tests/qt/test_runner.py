import threading

from app.qt.runner import Runner


def test_closing_finishes_every_save_but_gives_up_on_a_silent_server(qtbot):
    runner, asked, answered, saved = Runner(), threading.Event(), threading.Event(), []
    stuck = runner.run(runner, lambda: (asked.set(), answered.wait()), slow=True)
    asked.wait()
    runner.run(runner, lambda: saved.append("text"))
    assert (runner.close(patience=0.01), saved) == (False, ["text"])
    answered.set()
    stuck.future.result()
    assert runner.close()
