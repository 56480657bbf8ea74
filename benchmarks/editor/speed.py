"""Dutypack's window beside ReText's, in split view. It needs a screen, such as `xvfb-run -a`.

    python benchmarks/editor/speed.py CORPUS --retext ENVIRONMENT/bin/python

CORPUS is a folder of Markdown pages in Chinese and English. ReText's environment holds ReText 8.1 and psutil.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import pages

from app.core.changes import ChangeSet, Put
from app.storage.library import Library

PROBE = Path(__file__).with_name("probe.py")
START = "# Start\n\nA small page.\n"
RETEXT_DELAY = 0.5
COLUMNS = {
    "open": "Open to preview",
    "edit": "Edit to preview",
    "key": "Key p95",
    "key_cpu": "UI thread per key p95",
    "stall": "Longest stall",
}


def measure(python: str, editor: str, name: str, text: str, to_index: str) -> dict[str, float]:
    """The library is new, so Dutypack is indexing `to_index`, in another pack, while it is measured."""
    packs = {"other": {"page.md": to_index}, "bench": {"start.md": START, name: text}}
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for path, content in packs["bench"].items():
            (home / path).write_bytes(content.encode())
        with Library.open(home / "library") as library:
            for team, files in packs.items():
                pack = library.packs.ensure(library.account.ensure_team(team))
                library.commit(ChangeSet(pack.id, [Put(path, each.encode()) for path, each in files.items()]))
        settings = {"DUTYPACK_HOME": str(home / "library"), "XDG_CONFIG_HOME": folder, "PACK_ID": pack.id}
        settings |= {"PROBED": editor, "FILE": str(home / name)}
        command = [python, str(PROBE)]
        output = subprocess.run(command, env=os.environ | settings, stdout=subprocess.PIPE, check=True)
        return json.loads(output.stdout.splitlines()[-1])


def medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_figures(name: str, editor: str, figures: dict[str, float]) -> None:
    times = (f"{figures[column] * 1000:,.1f}" for column in COLUMNS)
    print_row(name, editor, *times, f"{figures['memory']:.0f}", f"{figures['helpers_cpu']:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--retext", help="The Python of ReText's environment.")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", nargs="+", help="The files to open, such as 1024-kib.md or table.md.")
    options = parser.parse_args()
    runbooks = {f"{size}-kib.md": pages.runbook(options.corpus, size * pages.KIB) for size in (10, 100, 1024)}
    to_index = pages.runbook(options.corpus, pages.MIB - 1)
    print_row("File", "Editor", *(f"{title}, ms" for title in COLUMNS.values()), "Memory, MB", "Helpers' CPU")
    print_row(*["---"] * 9)
    for name, text in (runbooks | pages.awkward()).items():
        if options.only and name not in options.only:
            continue
        editors = {"dutypack": sys.executable}
        if options.retext and name in runbooks:
            editors["retext"] = options.retext
        runs = [
            [measure(python, editor, name, text, to_index) for editor, python in editors.items()]
            for _ in range(options.runs)
        ]
        ours, *others = (medians(list(each)) for each in zip(*runs, strict=True))
        print_figures(name, "Dutypack", ours)
        for theirs in others:
            print_figures(name, "ReText", theirs)
            ratios = {column: f"{theirs[column] / ours[column]:.1f}×" for column in (*COLUMNS, "memory")}
            for column in ("open", "edit"):
                ratios[column] += f" ({(theirs[column] - RETEXT_DELAY) / ours[column]:.1f}×)"
            print_row(name, "Ratio (without the wait)", *ratios.values(), "")


if __name__ == "__main__":
    main()
