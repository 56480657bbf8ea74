"""Search quality and speed, beside LanceDB, basic-memory and plain fastembed. See docs/figures.md."""

import argparse
import shutil
import time
from pathlib import Path

import numpy as np
import psutil
from harness import Answers, Bench, dutypack, header, milliseconds, peer, row, search
from scale import large_library

from app.jobs.limited import Limits
from app.jobs.resident import Resident
from app.search import workers

_ONE_MEBIBYTE_SET = "operator-en"
_ROUNDS = 4


def quality(bench: Bench) -> None:
    header("Set", "Queries", "hit@1", "hit@5", "MRR@10", "LanceDB hit@1", "LanceDB hit@5", "LanceDB MRR@10")
    table = []
    for name in sorted(folder.name for folder in bench.data.iterdir()):
        queries = bench.queries(name)
        home, texts = bench.indexed(name), [each["query"] for each in queries]
        table.append(
            [*_scores(search(home, texts)[0], queries), *_scores(bench.lancedb(home, texts), queries)]
        )
        row(name, len(queries), *(f"{score:.3f}" for score in table[-1]))
    row("mean", "", *(f"{score:.3f}" for score in np.mean(table, axis=0)))


def latency(bench: Bench) -> None:
    name = _ONE_MEBIBYTE_SET
    queries = bench.queries(name)
    home, texts = bench.indexed(name), [each["query"] for each in queries]
    systems: dict[str, Answers] = {"Dutypack": [], "LanceDB": []}
    for _ in range(_ROUNDS):  # in turns, each in a new process, so that other load falls on both
        systems["Dutypack"] += search(home, texts)[0]
        systems["LanceDB"] += bench.lancedb(home, texts)
    if python := bench.basic_memory_python:
        folders = bench.data / name, bench.work / name / "basic-memory"
        systems["basic-memory"] = peer(python, "basic_memory_search.py", bench.float_model, *folders)
    header(name, "p50, ms", "p95, ms", "Dutypack's p50 as a share", "MRR@10")
    for system, answers in systems.items():
        p50, p95 = milliseconds(answers, 50), milliseconds(answers, 95)
        share = milliseconds(systems["Dutypack"], 50) / p50
        row(
            system,
            f"{p50:.1f}",
            f"{p95:.1f}",
            f"{share:.2f}",
            f"{_scores(answers[: len(queries)], queries)[2]:.3f}",
        )


def indexing(bench: Bench) -> None:
    name = _ONE_MEBIBYTE_SET
    home = bench.work / name / "cold"
    shutil.rmtree(home, ignore_errors=True)
    bench.library(name, home)
    started = time.perf_counter()
    dutypack(home, "index")
    between = time.perf_counter()
    peer(bench.peers_python, "plain_fastembed.py", bench.float_model, bench.data / name / "corpus")
    ours, theirs = between - started, time.perf_counter() - between
    header("Set", "`dutypack index`, s", "Plain fastembed, s", "Ratio")
    row(name, f"{ours:.1f}", f"{theirs:.1f}", f"{ours / theirs:.2f}")


def scale(bench: Bench) -> None:
    home = large_library(bench)
    chunks = dutypack(home, "index")["chunks"]
    texts = [each["query"] for folder in sorted(bench.data.iterdir()) for each in bench.queries(folder.name)][
        ::4
    ]
    ours, memory = search(home, texts)
    theirs = bench.lancedb(home, texts)
    header(f"{chunks:,} chunks, {len(texts)} queries", "p50, ms", "p95, ms", "Memory, MB")
    row("Dutypack", f"{milliseconds(ours, 50):.0f}", f"{milliseconds(ours, 95):.0f}", memory >> 20)
    row("LanceDB", f"{milliseconds(theirs, 50):.0f}", f"{milliseconds(theirs, 95):.0f}", "")
    row("Ratio", *(f"{milliseconds(ours, each) / milliseconds(theirs, each):.2f}" for each in (50, 95)), "")


def idle(bench: Bench) -> None:
    """The window's indexing worker, with a shorter wait than the window gives it."""
    home = bench.work / "idle"
    shutil.rmtree(home, ignore_errors=True)
    bench.library("alerts-en", home)
    reports: list[object] = []
    worker = Resident(workers.index, home, limits=Limits(600, 4096), idle_seconds=1, listener=reports.append)
    worker.send(workers.IndexOrder(None))
    busy = 0
    while not (reports and isinstance(reports[-1], workers.Rested)):
        busy = max(busy, _memory_of_children())
        time.sleep(0.1)
    time.sleep(3)
    header("Indexing worker", "Memory, MB")
    row("Busy", busy >> 20)
    row("Idle", _memory_of_children() >> 20)


def _memory_of_children() -> int:
    return sum(child.memory_info().rss for child in psutil.Process().children())


def _scores(answers: Answers, queries: list[dict]) -> tuple[float, float, float]:
    ranks = np.array(
        [
            next((rank for rank, page in enumerate(pages[:10], 1) if page in query["relevant"]), np.inf)
            for (pages, _), query in zip(answers, queries, strict=True)
        ]
    )
    return np.mean(ranks <= 1), np.mean(ranks <= 5), np.mean(1 / ranks)


def main() -> None:
    parts = {part.__name__: part for part in (quality, latency, indexing, scale, idle)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="a folder of sets, each with corpus/<team>/ and queries.jsonl"
    )
    parser.add_argument("work", type=Path, help="for libraries and indexes, which a later run reuses")
    parser.add_argument("--peers", type=Path, required=True, help="a Python with lancedb and fastembed")
    parser.add_argument("--basic-memory", type=Path, help="a Python with basic-memory")
    parser.add_argument("--float-model", type=Path, required=True, help="what peers/export_float.py wrote")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    given = parser.parse_args()
    bench = Bench(given.data, given.work, given.peers, given.basic_memory, given.float_model)
    for name in given.only:
        parts[name](bench)


if __name__ == "__main__":
    main()
