"""What the window's worker processes run. The window imports this too, so heavy imports come late."""

import os
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from app.core.messages import Refusal
from app.jobs.limited import Ask, Limits
from app.jobs.resident import Desk
from app.search.model.catalogue import Model
from app.search.progress import Progress, Summary
from app.search.results import Filters, Results
from app.storage.library import Library

LIMITS = Limits(seconds=900, mebibytes=4096)
_REPORT_EVERY_SECONDS = 0.2
_LISTEN_EVERY_SECONDS = 0.02


@dataclass(frozen=True)
class IndexOrder:
    first_pack: str | None


@dataclass(frozen=True)
class Rested:
    """The indexer has done all that it can."""

    summary: Summary | None
    trouble: Refusal | None


@dataclass(frozen=True)
class Question:
    text: str
    filters: Filters
    limit: int


@dataclass(frozen=True)
class Answer:
    question: Question
    outcome: Results | Refusal
    is_final: bool = True
    """False while the model loads: a better answer to the same question will follow."""

    @property
    def is_behind(self) -> bool:
        """Whether more indexing could give a better one."""
        results = self.outcome
        return self.is_final and (isinstance(results, Refusal) or results.behind or not results.by_meaning)


def index(desk: Desk[IndexOrder], home: Path) -> None:
    from app.search.indexer import Indexer

    if hasattr(os, "nice"):  # Elsewhere the spare core alone keeps the window quick.
        os.nice(5)
    last: tuple[object, float] = (None, 0.0)

    def follow(order: IndexOrder | None) -> bool:
        if order:
            indexer.first_pack = order.first_pack
        return order is not None

    def report(progress: Progress) -> None:
        nonlocal last
        if progress.stage is not last[0] or time.monotonic() > last[1] + _REPORT_EVERY_SECONDS:
            last = progress.stage, time.monotonic()
            follow(desk.report(progress))

    with Library.open(home) as library, Indexer(library, report, spare_cores=1) as indexer:
        busy = follow(desk.wait())
        while busy:
            try:
                while indexer.step():
                    pass
                rested = Rested(indexer.finish(), indexer.trouble)
            except Refusal as refusal:
                rested = Rested(None, refusal)
            busy = follow(desk.report(rested)) or follow(desk.wait())


def search(desk: Desk[Question], home: Path) -> None:
    from app.search.searcher import Searcher

    def answer(question: Question) -> Results | Refusal:
        try:
            return searcher.search(question.text, question.filters, question.limit, wait_for_model=False)
        except Refusal as refusal:
            return refusal

    with Library.open(home) as library, Searcher(library) as searcher:
        loader: threading.Thread | None = None
        question = desk.wait()
        while question:
            if searcher.model_awaits_loading() and not (loader and loader.is_alive()):
                loader = threading.Thread(target=searcher.load_model, daemon=True)
                loader.start()
            is_loading = loader is not None and loader.is_alive()
            newer = desk.report(Answer(question, answer(question), is_final=not is_loading))
            while loader and loader.is_alive() and not newer:
                loader.join(_LISTEN_EVERY_SECONDS)
                newer = desk.report()
            question = newer or (question if is_loading else desk.wait())


def install_from_folder(_ask: Ask, model: Model, folder: Path) -> None:
    from app.search.model import install

    install.install_from_folder(model, folder)
