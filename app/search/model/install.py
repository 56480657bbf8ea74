"""Installs a model, from the hub or from a folder. It appears whole and checked, or not at all."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
from tqdm import tqdm

from app.core.messages import Code, Refusal, msg
from app.search.model.catalogue import GRAPH_FILE, MAX_TOKENS, PROBE, Model, models_folder
from app.search.model.embedder import Embedder
from app.search.model.graph import build_graph

PUBLISHED_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors")
_PROBE_TOLERANCE = 0.02
_ANSWER_SECONDS = 15


def download(
    model: Model,
    mirror: str = "",
    progress: Callable[[int], None] = lambda received: None,
    *,
    again: bool = False,
) -> None:
    """Fetch and install the model unless it is there. With no mirror, `HF_ENDPOINT` or the hub serves it."""
    with _workspace(model) as work:
        if again or not model.installed:
            _fetch(model, work / "published", mirror, progress)
            _install(model, work / "published", work / "ready")


def install_from_folder(model: Model, source: Path) -> None:
    """Install from a copy of the publisher's files, or of another computer's installed model."""
    if not (source / GRAPH_FILE).is_file():
        missing = [name for name in PUBLISHED_FILES if not (source / name).is_file()]
        if missing:
            raise Refusal(
                Code.NOT_FOUND,
                msg("{folder} lacks these model files: {names}.", folder=str(source), names=missing),
            )
    with _workspace(model) as work:
        _install(model, source, work / "ready")


@contextmanager
def _workspace(model: Model) -> Iterator[Path]:
    """An empty folder beside the installed models, held by one process at a time."""
    work = models_folder() / f".{model.name}.partial"
    try:
        with FileLock(models_folder() / f".{model.name}.lock"):
            shutil.rmtree(work, ignore_errors=True)  # what a killed process left
            work.mkdir()
            try:
                yield work
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise Refusal(
            Code.FAILED, msg("The search model could not be installed: {reason}", reason=str(error))
        ) from error


def _fetch(model: Model, folder: Path, mirror: str, progress: Callable[[int], None]) -> None:
    received = 0

    class Counter(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(disable=True)

        def update(self, n: float | None = 1) -> None:
            nonlocal received
            received += int(n or 0)
            progress(received)

    progress(0)
    # The models are public, and the user's token is not for a mirror to see.
    access: dict[str, Any] = {"endpoint": mirror.rstrip("/") or None, "token": False}
    try:
        # A download tries for half a minute before it admits to being offline; this asks once.
        first = hf_hub_url(model.repository, PUBLISHED_FILES[0], endpoint=access["endpoint"])
        get_hf_file_metadata(first, timeout=_ANSWER_SECONDS, **access)
        for name in PUBLISHED_FILES:
            hf_hub_download(model.repository, name, local_dir=folder, tqdm_class=Counter, **access)
    except Exception as error:  # the hub's client passes on the errors of whichever transport it uses
        reason = str(error.__cause__ or error).strip().partition("\n")[0]
        message = msg("The search model could not be downloaded: {reason}", reason=reason)
        raise Refusal(Code.UNREACHABLE, message) from error


def _install(model: Model, source: Path, ready: Path) -> None:
    wrong = Refusal(
        Code.FAILED,
        msg("The files are damaged, or are not those of the model {name}.", name=model.repository),
    )
    try:
        if (source / "model.safetensors").is_file():
            _convert(source, ready)
        else:
            shutil.copytree(source, ready)
        start = Embedder(model, ready).embed(PROBE)[: len(model.probe_start)]
    except (ValueError, KeyError, TypeError, Refusal) as error:
        raise wrong from error
    if not np.allclose(start, model.probe_start, atol=_PROBE_TOLERANCE):
        raise wrong
    if model.folder.exists():
        model.folder.rename(ready.with_name("replaced"))
    ready.rename(model.folder)


def _convert(source: Path, ready: Path) -> None:
    ready.mkdir()
    build_graph(source, ready)
    for name, changes in (
        ("config.json", {}),
        ("tokenizer.json", {}),  # without its indentation it is a third of the size
        ("tokenizer_config.json", {"model_max_length": MAX_TOKENS}),
    ):
        content = json.loads((source / name).read_bytes()) | changes
        (ready / name).write_text(json.dumps(content, separators=(",", ":")), encoding="utf-8")
