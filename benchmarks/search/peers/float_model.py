"""Makes the float export of the model loadable by fastembed under the name `NAME`."""

from functools import partialmethod

from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType

NAME = "local/granite-97m-float"


def register(folder: str) -> None:
    TextEmbedding.add_custom_model(
        NAME,
        PoolingType.CLS,
        normalization=True,
        sources=ModelSource(hf=NAME),
        dim=384,
        model_file="model.onnx",
    )
    TextEmbedding.__init__ = partialmethod(TextEmbedding.__init__, specific_model_path=folder)
