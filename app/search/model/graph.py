"""Builds the ONNX graph of a ModernBERT encoder from its published weights, without PyTorch.

The graph embeds one text a run. That needs no padding, and keeps a text's vector independent of its
neighbours in a batch, which quantised activations would not otherwise be.
"""

import json
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import TensorProto, helper, numpy_helper

from app.search.model.catalogue import GRAPH_FILE, MAX_TOKENS

_FUSED = "com.microsoft"  # the domain of onnxruntime's fused operators
_FLOAT_TYPES = {"BF16": ml_dtypes.bfloat16, "F16": np.float16, "F32": np.float32}
_TABLE_ROWS_AT_ONCE = 16_384

Matrix = NDArray[np.float32]


def build_graph(source: Path, target: Path) -> None:
    """Write the graph of the model in `source` to `target`, its weights in a file that is mapped on use."""
    config = json.loads((source / "config.json").read_bytes())
    model = _Encoder(config, _read_safetensors(source / "model.safetensors")).model()
    onnx.save(model, target / GRAPH_FILE, save_as_external_data=True, location="weights.bin")


def _read_safetensors(file: Path) -> dict[str, NDArray[Any]]:
    data = np.fromfile(file, dtype=np.uint8)
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    return {
        name: data[start:][slice(*entry["data_offsets"])]
        .view(_FLOAT_TYPES[entry["dtype"]])
        .reshape(entry["shape"])
        for name, entry in header.items()
    }


def _quantised(rows: Matrix) -> tuple[NDArray[np.int8], Matrix]:
    """Each row as int8, and the factors that bring the rows back."""
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-12) / 127
    return np.round(rows / scales[:, None]).astype(np.int8), scales


class _Encoder:
    def __init__(self, config: dict[str, Any], weights: dict[str, NDArray[Any]]) -> None:
        self._config = config
        self._weights = weights
        self._heads: int = config["num_attention_heads"]
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        layers = self._config["num_hidden_layers"]
        state = self._norm(self._token_embeddings(), "embeddings.norm")
        window = self._window_bias()
        global_angles = self._angles(self._config["global_rope_theta"])
        local_angles = self._angles(self._config["local_rope_theta"])
        for layer in range(layers):
            is_global = layer % self._config["global_attn_every_n_layers"] == 0
            angles, bias = (global_angles, "") if is_global else (local_angles, window)
            state = self._attention(state, layer, angles, bias, first_token_only=layer == layers - 1)
            state = self._feed_forward(state, layer)
        vector = self._op("Flatten", self._norm(state, "final_norm"))
        graph = helper.make_graph(
            self._nodes,
            "encoder",
            [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
            [helper.make_tensor_value_info(vector, TensorProto.FLOAT, [1, self._config["hidden_size"]])],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def _token_embeddings(self) -> str:
        table = self._weights["embeddings.tok_embeddings.weight"]
        parts = [
            _quantised(table[row : row + _TABLE_ROWS_AT_ONCE].astype(np.float32))
            for row in range(0, len(table), _TABLE_ROWS_AT_ONCE)
        ]
        rows, scales = (np.concatenate(column) for column in zip(*parts, strict=True))
        found = self._op("Cast", self._op("Gather", self._constant(rows), "input_ids"), to=TensorProto.FLOAT)
        return self._op("Mul", found, self._op("Gather", self._constant(scales[:, None]), "input_ids"))

    def _window_bias(self) -> str:
        """What keeps a local layer from attending to distant tokens."""
        places = np.arange(MAX_TOKENS)
        near = np.abs(places[:, None] - places) <= self._config["local_attention"] // 2
        whole = self._constant(np.where(near, 0, -10_000).astype(np.float32)[None, None])
        length = self._op("Shape", "input_ids", start=1)
        corner = self._op("Concat", length, length, axis=0)
        return self._op("Slice", whole, self._constant([0, 0]), corner, self._constant([2, 3]))

    def _angles(self, theta: float) -> tuple[str, str]:
        size = self._config["hidden_size"] // self._heads
        angles = np.outer(np.arange(MAX_TOKENS), theta ** -(np.arange(0, size, 2) / size))
        return self._constant(np.cos(angles).astype(np.float32)), self._constant(
            np.sin(angles).astype(np.float32)
        )

    def _attention(
        self, state: str, layer: int, angles: tuple[str, str], bias: str, *, first_token_only: bool
    ) -> str:
        name = f"layers.{layer}.attn"
        seen = asking = self._norm(state, f"{name}_norm") if layer else state
        if first_token_only:  # the text's vector is that of its first token; the others' would be thrown away
            state, asking = self._first(state, axis=1), self._first(asking, axis=1)
            bias = bias and self._first(bias, axis=2)
        to_query, to_key, to_value = np.split(self._weight(f"{name}.Wqkv"), 3)
        query, key = (
            self._op("RotaryEmbedding", x, self._constant([0]), *angles, domain=_FUSED, num_heads=self._heads)
            for x in (self._linear(asking, to_query), self._linear(seen, to_key))
        )
        inputs = (query, key, self._linear(seen, to_value), "", "", bias)
        mixed = self._op("MultiHeadAttention", *inputs, domain=_FUSED, num_heads=self._heads)
        return self._op("Add", state, self._linear(mixed, self._weight(f"{name}.Wo")))

    def _feed_forward(self, state: str, layer: int) -> str:
        name = f"layers.{layer}.mlp"
        seen = self._norm(state, f"{name}_norm")
        raised, gate = (self._linear(seen, half) for half in np.split(self._weight(f"{name}.Wi"), 2))
        if self._config["hidden_activation"] == "silu":
            active = self._op("QuickGelu", raised, domain=_FUSED, alpha=1.0)
        else:
            active = self._op("Gelu", raised, domain=_FUSED)
        hidden = self._op("Mul", active, gate)
        # A few tokens have huge activations here. On one int8 scale they would flatten all the others
        # (cosine 0.97 to the float model), so each token is brought to unit length and back (0.998).
        length = self._op("Max", self._op("ReduceL2", hidden, self._constant([-1])), self._tiny())
        lowered = self._linear(self._op("Div", hidden, length), self._weight(f"{name}.Wo"))
        return self._op("Add", state, self._op("Mul", lowered, length))

    def _linear(self, x: str, weight: Matrix) -> str:
        rows, scales = _quantised(weight)
        return self._op(
            "DynamicQuantizeMatMul", x, self._constant(rows.T), self._constant(scales), domain=_FUSED
        )

    def _norm(self, x: str, name: str) -> str:
        return self._op(
            "LayerNormalization", x, self._constant(self._weight(name)), epsilon=self._config["norm_eps"]
        )

    def _first(self, x: str, axis: int) -> str:
        return self._op("Gather", x, self._constant([0]), axis=axis)

    def _tiny(self) -> str:
        return self._constant(np.float32(1e-12))

    def _weight(self, name: str) -> Matrix:
        return self._weights[f"{name}.weight"].astype(np.float32)

    def _constant(self, value: ArrayLike) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name
