"""python plain_fastembed.py MODEL CORPUS: embeds 1,000-character chunks with the default options."""

import json
import sys
from pathlib import Path

import float_model
from fastembed import TextEmbedding

model, corpus = sys.argv[1:]
float_model.register(model)
texts = [file.read_text("utf-8") for file in sorted(Path(corpus).rglob("*.md"))]
chunks = [text[start : start + 1000] for text in texts for start in range(0, len(text), 1000)]
print(json.dumps({"chunks": sum(1 for _ in TextEmbedding(float_model.NAME).embed(chunks))}))
