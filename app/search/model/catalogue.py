"""The models on offer and where they are kept. Light enough for the window to import."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

# Names the arithmetic of graph.py. Change it whenever the same text would get another vector.
QUANTISATION = "int8-per-token"
GRAPH_FILE = "model.onnx"
MAX_TOKENS = 512
PROBE = "The connection pool is exhausted. 连接池打满。"


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    dimensions: int
    download_bytes: int
    match_cosine: float  # once what all texts share is taken out, nonsense stays below this
    probe_start: tuple[float, ...]  # how the vector of PROBE begins, by the publisher's own code

    @property
    def key(self) -> str:
        """Two vectors of one text are interchangeable when their keys are equal."""
        return f"{self.repository}@{QUANTISATION}"

    @property
    def folder(self) -> Path:
        return models_folder() / f"{self.name}-{QUANTISATION}"

    @property
    def installed(self) -> bool:
        return self.installation is not None

    @property
    def installation(self) -> int | None:
        """Differs after the model has been installed anew."""
        try:
            return (self.folder / GRAPH_FILE).stat().st_mtime_ns
        except OSError:
            return None


STANDARD = Model(
    name="granite-97m",
    repository="ibm-granite/granite-embedding-97m-multilingual-r2",
    dimensions=384,
    download_bytes=220_205_316,
    match_cosine=0.43,
    probe_start=(-0.024, 0.037, -0.006, -0.008, 0.05, 0.02, 0.079, -0.002, -0.017, -0.012, -0.02, -0.008),
)
LARGE = Model(
    name="granite-311m",
    repository="ibm-granite/granite-embedding-311m-multilingual-r2",
    dimensions=768,
    download_bytes=657_883_464,
    match_cosine=0.43,
    probe_start=(-0.017, -0.021, 0.045, 0.022, -0.004, -0.024, 0.045, 0.02, 0.03, -0.041, 0.009, -0.022),
)
MODELS = {model.name: model for model in (STANDARD, LARGE)}


def models_folder() -> Path:
    """Shared by all libraries of the user."""
    return Path(os.environ.get("DUTYPACK_MODELS") or user_cache_path("dutypack", appauthor=False) / "models")
