"""A library of 250,000 chunks in 50 packs, made of the sets' sections. Its vectors are copied."""

import random
import re
from contextlib import closing
from pathlib import Path

import numpy as np
from harness import Bench, add_pack

from app.search.chunks import outline
from app.search.index import documents, vectors
from app.search.index.database import IndexDatabase
from app.search.model.catalogue import STANDARD
from app.storage.library import Library

PACKS, PAGES, CHUNKS = 50, 100, 50
_SOURCES = ("alerts-en", "operator-en", "tidb-zh", "cross-en2zh")
_NOISE = 0.005


def large_library(bench: Bench) -> Path:
    home = bench.work / "scale" / "home"
    if not (home / "built").exists():
        _add_pages(bench, home)
        _copy_vectors([bench.indexed(name) for name in _SOURCES], home)
        (home / "built").touch()
    return home


def _add_pages(bench: Bench, home: Path) -> None:
    files = (file for name in _SOURCES for file in sorted((bench.data / name).glob("corpus/**/*.md")))
    found = (text for file in files for text in re.split(r"(?m)^#{2,} ", file.read_text("utf-8"))[1:])
    sections = [(text, len(outline("a.md", f"## {text}", []).chunks)) for text in found if len(text) < 8000]
    chance = random.Random(1)
    for pack in range(PACKS):
        pages = {}
        for page in range(PAGES):
            # Numbered headings make every chunk a text of its own, with a vector of its own.
            parts, size, place = [f"# Runbook {pack}-{page}\n"], 1, chance.randrange(len(sections))
            while size < CHUNKS:
                text, chunks = sections[(place + len(parts)) % len(sections)]
                parts.append(f"## {pack}.{page} {text}")
                size += chunks
            pages[f"runbook-{page}.md"] = "\n".join(parts).encode()
        add_pack(home, f"team-{pack}", pages)


def _copy_vectors(sources: list[Path], home: Path) -> None:
    """Each chunk gets, with a little noise, the vector of a real chunk that ends alike, or else of any."""
    real = {}
    for source in sources:
        with closing(IndexDatabase(source)) as index:
            sql = "SELECT text, vector FROM passages JOIN vectors ON passage = id"
            real |= {_ending(text): vector for text, vector in index.use(lambda: index.rows(sql))}  # noqa: B023
    pool, chance = list(real.values()), np.random.default_rng(1)

    def copied(text: str) -> bytes:
        vector = np.frombuffer(real.get(_ending(text)) or pool[chance.integers(len(pool))], np.float32)
        vector = vector + _NOISE * chance.standard_normal(len(vector), np.float32)
        return (vector / np.linalg.norm(vector)).tobytes()

    def fill() -> None:
        vectors.adopt(index, STANDARD)
        for pack in library.packs.list():
            documents.refresh(index, library.trusted(), pack.id)
            while texts := vectors.next_passages(index, 5000, None):
                vectors.store(index, STANDARD, {key: copied(text) for key, text in texts.items()})

    with Library.open(home) as library, closing(IndexDatabase(home)) as index:
        index.use(fill)


def _ending(text: str) -> str:
    return re.sub(r"^\d+\.\d+ ", "", text.rpartition("\n")[2])
