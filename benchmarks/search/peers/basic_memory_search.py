"""python basic_memory_search.py MODEL SET FOLDER: basic-memory's search over a copy of SET in FOLDER.

Queries go to its `search_notes` tool in this process, with no transport in between.
"""

import asyncio
import json
import os
import shutil
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path

import float_model

model, data, folder = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
os.environ.update(
    BASIC_MEMORY_CONFIG_DIR=str(folder / "config"),
    BASIC_MEMORY_HOME=str(folder / "notes"),
    BASIC_MEMORY_NO_PROMOS="1",
    BASIC_MEMORY_AUTO_UPDATE="false",
    BASIC_MEMORY_SEMANTIC_SEARCH_ENABLED="true",
    BASIC_MEMORY_SEMANTIC_EMBEDDING_MODEL=float_model.NAME,
    BASIC_MEMORY_SEMANTIC_EMBEDDING_DIMENSIONS="384",
    LITELLM_LOCAL_MODEL_COST_MAP="true",
)
float_model.register(model)


def build() -> None:
    from basic_memory.cli.main import app

    shutil.copytree(data / "corpus", folder / "notes", dirs_exist_ok=True)
    app(["reindex"], standalone_mode=False)
    (folder / "built").touch()


async def search_all() -> list[tuple[list[str], float]]:
    from basic_memory.db import shutdown_db
    from basic_memory.mcp.tools.search import search_notes

    async def search(query: str) -> tuple[list[str], float]:
        started = time.perf_counter()
        found = await search_notes(query, search_type="hybrid", output_format="json")
        pages = [hit["file_path"] for hit in found["results"]] if isinstance(found, dict) else []
        return list(dict.fromkeys(pages)), time.perf_counter() - started

    queries = [json.loads(line)["query"] for line in (data / "queries.jsonl").read_text("utf-8").splitlines()]
    await search(queries[-1])
    answers = [await search(query) for query in queries]
    await shutdown_db()
    return answers


with redirect_stdout(sys.stderr):
    if not (folder / "built").exists():
        build()
    answers = asyncio.run(search_all())
print(json.dumps(answers))
