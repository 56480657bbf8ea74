"""Exports the publisher's float model to ONNX with PyTorch, for the peers. Run it in the peers' environment.

python export_float.py TARGET_FOLDER
"""

import shutil
import sys
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from transformers import AutoModel

REPOSITORY = "ibm-granite/granite-embedding-97m-multilingual-r2"


class Encoder(torch.nn.Module):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(source, dtype=torch.float32).eval()

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state


def main(target: Path) -> None:
    source = snapshot_download(REPOSITORY, allow_patterns=["*.json", "model.safetensors"])
    target.mkdir(parents=True, exist_ok=True)
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json"):
        shutil.copyfile(Path(source, name), target / name)
    tokens = torch.randint(1000, (2, 200))
    mask = torch.ones_like(tokens)
    mask[1, 150:] = 0
    torch.onnx.export(
        Encoder(source),
        (tokens, mask),
        str(target / "model.onnx"),
        input_names=["input_ids", "attention_mask"],
        output_names=["last_hidden_state"],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in ("input_ids", "attention_mask")},
        dynamo=False,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
