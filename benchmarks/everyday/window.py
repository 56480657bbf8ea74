"""The window's launch beside ReText's, and the longest stall of each action. It needs a screen.

xvfb-run -a python -m benchmarks.everyday.window WORK --retext ENVIRONMENT/bin/python
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.everyday import extremes
from benchmarks.everyday.libraries import arguments, environment, fresh_copy, print_table

FIRST_PAINT = str(Path(__file__).with_name("first_paint.py"))


def output(command: list[str], home: Path, **settings: str) -> str:
    ended = subprocess.run(command, env=environment(home) | settings, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def launch(python: str, program: str, home: Path) -> float:
    start = time.time()
    return (float(output([python, FIRST_PAINT], home, LAUNCHED=program).split()[-1]) - start) * 1000


def launches(retext: str, home: Path, runs: int) -> dict[str, str]:
    """In turns. The first pair only compiles bytecode."""
    _, *pairs = [
        (launch(sys.executable, "dutypack", home), launch(retext, "retext", home)) for _ in range(runs + 1)
    ]
    ours, theirs = map(median, zip(*pairs, strict=True))
    return {"Dutypack": f"{ours:,.0f}", "ReText": f"{theirs:,.0f}", "Ratio": f"{ours / theirs:.2f}"}


def stalls(tour: str, library: Callable[[], AbstractContextManager[Path]], runs: int) -> dict[str, str]:
    tours = []
    for _ in range(runs):
        with library() as home:
            command = [sys.executable, "-m", "benchmarks.everyday.heartbeat"]
            tours.append(json.loads(output(command, home, TOUR=tour)))
    return {name: f"{median(each[name] for each in tours):,.0f}" for name in tours[0]}


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument(
        "--retext", help="time the launch, beside this Python's ReText, instead of the stalls"
    )
    parser.add_argument("--extremes", action="store_true", help="time the stalls on files at the limits")
    options, columns = parser.parse_args(), {}
    if options.extremes:
        columns["at the limits"] = stalls("extreme_tour", partial(extremes.fresh, options.work), options.runs)
    elif options.retext:
        for each in options.sizes:
            with fresh_copy(options.work, each) as copy:
                columns[each] = launches(options.retext, copy, options.runs)
    else:
        for each in options.sizes:
            columns[each] = stalls("tour", partial(fresh_copy, options.work, each), options.runs)
    print_table(["Launch, ms" if options.retext else "Longest stall, ms", *columns], list(columns.values()))
