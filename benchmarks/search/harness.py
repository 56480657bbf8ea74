"""What the parts of the benchmark share: libraries of a data set, the commands, and the peers."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil

from app.core.changes import ChangeSet, Put
from app.search import tokens
from app.search.index.database import IndexDatabase
from app.search.model.catalogue import STANDARD
from app.search.model.embedder import Embedder
from app.storage.library import Library

DUTYPACK = Path(sys.executable).with_name("dutypack")
PEERS = Path(__file__).with_name("peers")

Answers = list[tuple[list[str], float]]
"""For each query, the pages found and the seconds that it took."""


@dataclass(frozen=True)
class Bench:
    data: Path
    work: Path
    peers_python: Path
    basic_memory_python: Path | None
    float_model: Path

    def queries(self, name: str) -> list[dict]:
        return [
            json.loads(line) for line in (self.data / name / "queries.jsonl").read_text("utf-8").splitlines()
        ]

    def library(self, name: str, home: Path) -> Path:
        """A library that holds a set, one pack for each team's folder."""
        for team in sorted((self.data / name / "corpus").iterdir()):
            files = (file for file in team.rglob("*") if file.is_file())
            add_pack(
                home, team.name, {file.relative_to(team).as_posix(): file.read_bytes() for file in files}
            )
        return home

    def indexed(self, name: str) -> Path:
        home = self.library(name, self.work / name / "home")
        dutypack(home, "index")
        return home

    def lancedb(self, home: Path, queries: Sequence[str]) -> Answers:
        """Its times include embedding each query with Dutypack's quantised model."""
        folder = home.with_name("lancedb")
        if not (folder / "vectors.npy").exists():
            _export_chunks(home, folder)
        embedder = Embedder(STANDARD)
        asked, preparing = [], []
        for text in queries:
            started = time.perf_counter()
            asked.append({"vector": embedder.embed(text).tolist(), "terms": _terms(text)})
            preparing.append(time.perf_counter() - started)
        (folder / "queries.json").write_text(json.dumps(asked), "utf-8")
        answers = peer(self.peers_python, "lance.py", folder)
        return [(pages, seconds + more) for (pages, seconds), more in zip(answers, preparing, strict=True)]


def add_pack(home: Path, team: str, files: Mapping[str, bytes]) -> None:
    with Library.open(home) as library:
        pack = library.packs.ensure(library.account.ensure_team(team))
        library.commit(ChangeSet(pack.id, [Put(path, content) for path, content in files.items()]))


def dutypack(home: Path, *arguments: str) -> dict:
    done = subprocess.run([DUTYPACK, *arguments, "--json"], env=_at(home), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def search(home: Path, queries: Sequence[str]) -> tuple[Answers, int]:
    """Through `dutypack search --batch`, timed from outside. Also the most memory that it held."""
    command = [DUTYPACK, "search", "--batch"]
    with psutil.Popen(command, env=_at(home), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        answers, memory = [], 0
        for query in (queries[-1], *queries):
            started = time.perf_counter()
            process.stdin.write(" ".join(query.split()).encode() + b"\n")
            process.stdin.flush()
            hits = json.loads(process.stdout.readline())
            answers.append(([f"{hit['scope']}/{hit['path']}" for hit in hits], time.perf_counter() - started))
            memory = max(memory, process.memory_info().rss)
    return answers[1:], memory


def peer(python: Path, script: str, *arguments: object) -> list:
    done = subprocess.run([python, PEERS / script, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def milliseconds(answers: Answers, percentile: int) -> float:
    return 1000 * float(np.percentile([seconds for _, seconds in answers], percentile))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def _at(home: Path) -> dict[str, str]:
    return {**os.environ, "DUTYPACK_HOME": str(home)}


def _terms(text: str) -> str:
    return " ".join(tokens.terms(text))


def _export_chunks(home: Path, folder: Path) -> None:
    with Library.open(home) as library:
        scopes = {pack.id: pack.scope for pack in library.packs.list()}
    with closing(IndexDatabase(home)) as index:
        rows: Iterable[tuple] = index.use(
            lambda: index.rows(
                """SELECT pack_id, path, text, vector FROM documents JOIN chunks ON document = documents.id
                   JOIN passages ON passages.id = chunks.passage JOIN vectors USING (passage)"""
            )
        )
    chunks = {
        "page": [f"{scopes[each[0]]}/{each[1]}" for each in rows],
        "terms": [_terms(each[2]) for each in rows],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "chunks.json").write_text(json.dumps(chunks, ensure_ascii=False), "utf-8")
    np.save(folder / "vectors.npy", np.array([np.frombuffer(each[3], np.float32) for each in rows]))
