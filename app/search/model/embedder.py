"""Runs an installed model through fastembed."""

from functools import cache
from pathlib import Path

import numpy as np
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from numpy.typing import NDArray

from app.core.messages import Refusal, msg
from app.search.model.catalogue import GRAPH_FILE, Model


class Embedder:
    """Each call uses one core; callers that want more call it from several threads, which scales better."""

    def __init__(self, model: Model, folder: Path | None = None) -> None:
        self.model = model
        place = str(folder or model.folder)
        try:
            self._encoder = TextEmbedding(
                _registered(model), cache_dir=place, specific_model_path=place, threads=1, cuda=False
            )
        except Exception as error:  # onnxruntime and tokenizers raise direct subclasses of Exception
            raise Refusal(
                "model_damaged",
                msg(
                    "The search model in {folder} cannot be loaded: {reason}", folder=place, reason=str(error)
                ),
            ) from error

    def embed(self, text: str) -> NDArray[np.float32]:
        """The unit vector of a text."""
        (vector,) = self._encoder.embed([text])
        return np.asarray(vector, dtype=np.float32)


@cache
def _registered(model: Model) -> str:
    name = f"dutypack/{model.name}"
    TextEmbedding.add_custom_model(
        name,
        pooling=PoolingType.DISABLED,
        normalization=True,
        sources=ModelSource(hf=model.repository),
        dim=model.dimensions,
        model_file=GRAPH_FILE,
    )
    return name
