"""python lance.py FOLDER: LanceDB's hybrid search over the chunks, vectors and queries exported there.

It has a full-text index and no approximate vector index. It is given Dutypack's terms, since its default
tokeniser does not cut Chinese, and the queries' vectors. It fetches each chunk's text, as for a snippet.
"""

import json
import sys
import time
from pathlib import Path

import lancedb
import numpy as np
import pyarrow as pa

CHUNKS_FOR_TEN_PAGES = 50

folder = Path(sys.argv[1])
database = lancedb.connect(folder / "lance")
if not (folder / "lance" / "built").exists():
    chunks = json.loads((folder / "chunks.json").read_text("utf-8"))
    vectors = np.load(folder / "vectors.npy")
    column = pa.FixedSizeListArray.from_arrays(pa.array(vectors.ravel()), vectors.shape[1])
    built = database.create_table("chunks", pa.table({**chunks, "vector": column}), mode="overwrite")
    built.create_fts_index("terms", base_tokenizer="whitespace", stem=False, ascii_folding=False)
    (folder / "lance" / "built").touch()
table = database.open_table("chunks")


def search(query: dict) -> tuple[list[str], float]:
    started = time.perf_counter()
    hybrid = table.search(query_type="hybrid").vector(query["vector"]).text(query["terms"])
    pages = hybrid.select(["page", "terms"]).limit(CHUNKS_FOR_TEN_PAGES).to_arrow()["page"].to_pylist()
    return list(dict.fromkeys(pages))[:10], time.perf_counter() - started


queries = json.loads((folder / "queries.json").read_text("utf-8"))
search(queries[-1])
print(json.dumps([search(query) for query in queries]))
