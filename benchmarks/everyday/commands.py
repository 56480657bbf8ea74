"""Every command that ends by itself and needs no server, as a whole process, beside importing SQLAlchemy.

python -m benchmarks.everyday.commands WORK
"""

import shlex
import subprocess
import sys
import sysconfig
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.everyday.libraries import (
    PAGE,
    QUOTE,
    SHEET,
    TEAM,
    arguments,
    environment,
    fresh_copy,
    print_table,
    runbook,
)

BASELINE = [sys.executable, "-c", "import sqlalchemy"]
DUTYPACK = str(Path(sysconfig.get_path("scripts"), "dutypack"))
# They run in this order, again and again; {n} counts the rounds.
COMMANDS = f"""\
pack list
ls {TEAM}
cat {TEAM} {PAGE}
put {TEAM} {PAGE} page.md
log {TEAM}
log {TEAM} {PAGE}
cat {TEAM} {PAGE} --version 1
--version
--help
pack create new-{{n}}
import new-{{n}} upload --at-root
imports list new-{{n}}
export new-{{n}} out-{{n}}.zip
link new-{{n}} linked-{{n}}
sync
status
conflicts
unlink new-{{n}}
pack disable new-{{n}}
pack enable new-{{n}}
pack delete new-{{n}}
pack restore new-{{n}}
pack move new-{{n}} moved-{{n}}
mv {TEAM} runbooks/r1.md runbooks/moved.md
mv {TEAM} runbooks/moved.md runbooks/r1.md
rm {TEAM} environments.md
restore {TEAM} environments.md
refs {TEAM} {PAGE}
check {TEAM}
check --folder upload
secret list {TEAM}
context --team {TEAM}
search 连接池 --scope {TEAM}
proposals list
evidence create s{{n}}
evidence ask s{{n}} Why? --name Q
evidence cite s{{n}} Q {TEAM}/{PAGE} --quote '{QUOTE}' --expect Drained
evidence run s{{n}} Q --did Drained --conditions staging --observed Drained
evidence list
evidence show {SHEET}
evidence recheck {SHEET}
evidence export {SHEET} sheet-{{n}}.csv
evidence publish s{{n}} team-1
report environments {TEAM} environments.md
report weekly
report progress {TEAM}
backup create
backup list
admin add-user user-{{n}}
admin users
admin keys
admin audit
doctor""".splitlines()


def milliseconds(command: list[str], home: Path) -> float:
    start = time.perf_counter()
    ended = subprocess.run(command, cwd=home.parent, env=environment(home), capture_output=True)
    elapsed = (time.perf_counter() - start) * 1000
    # Status 1 may also mean that problems were found, which is an answer.
    assert ended.returncode < 2, (command, ended.stderr)
    assert not any(mark in ended.stderr for mark in (b"Error:", b"Traceback")), (command, ended.stderr)
    return elapsed


def measure(home: Path, commands: list[str], runs: int) -> dict[str, str]:
    """Each run is set against one of the baseline just before it. The first round only compiles bytecode."""
    times, ratios = defaultdict(list), defaultdict(list)
    for n in range(runs + 1):
        home.with_name("page.md").write_bytes(runbook(("put", n), 20_000, 4))
        home.with_name(f"linked-{n}").mkdir()
        for command in commands:
            baseline = milliseconds(BASELINE, home)
            ours = milliseconds([DUTYPACK, *shlex.split(command.format(n=n))], home)
            if n:
                times["`python -c 'import sqlalchemy'`"].append(baseline)
                times[name := f"`{command.format(n='N')}`"].append(ours)
                ratios[name].append(ours / baseline)
    return {
        name: f"{median(each):,.0f} ({median(ratios.get(name, [1])):.2f})" for name, each in times.items()
    }


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--first", type=int, help="time only this many of the commands")
    options, columns = parser.parse_args(), []
    for size in options.sizes:
        with fresh_copy(options.work, size) as copy:
            columns.append(measure(copy, COMMANDS[: options.first], options.runs))
    print_table(["Command", *(f"{size}, ms (ratio)" for size in options.sizes)], columns)
