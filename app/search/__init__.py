"""Search over packs: keywords, vectors and text recognised in images."""

import os

# onnxruntime reports usage unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
