"""The files that the editor benchmark opens."""

import json
import random
from pathlib import Path

KIB, MIB = 1 << 10, 1 << 20
OPENED = "Benchmark page"
TYPE_HERE = "Type here:"
_ROOM = 2 * KIB  # For the marks, and for what is typed.


def runbook(corpus: Path, size: int) -> str:
    """Real pages in both languages, shuffled and joined, with a reference after each."""
    pages = [page.read_text("utf-8") for page in sorted(corpus.rglob("*.md"))]
    pages = [page for page in pages if len(page.encode()) < size // 4]
    random.Random(size).shuffle(pages)
    chosen: list[str] = []
    room = size - min(_ROOM, size // 20)
    for page in pages:
        page += "\n\n另见 @start.md and @runbooks/missing.md.\n\n"
        if len(page.encode()) <= room:
            chosen.append(page)
            room -= len(page.encode())
    chosen.insert(len(chosen) // 2, f"{TYPE_HERE} \n\n")
    return f"# {OPENED}\n\n" + "".join(chosen)


def awkward() -> dict[str, str]:
    """Each is nearly 1 MiB, with the place to type in its middle."""
    half = (MIB - _ROOM) // 2
    hosts = [{"name": f"host-{number}", "port": 8000 + number, "机房": "北京"} for number in range(9_500)]
    rows = "".join(
        f"| svc-{n} | `10.0.{n % 250}.1` | 负责人 {n} | @start.md | **tier {n % 3}** |\n"
        for n in range(5_500)
    )
    header = "| Service | Address | Owner | Runbook | Tier |\n| - | - | - | - | - |\n"
    return {
        "one-line.json": json.dumps([*hosts, TYPE_HERE, *hosts], ensure_ascii=False, separators=(",", ":")),
        "table.md": f"# {OPENED}\n\n{header}{rows}| {TYPE_HERE} | | | | |\n{rows}",
        "at-signs.md": f"# {OPENED}\n\n{'@' * half} {TYPE_HERE} {'@' * half}",
        "brackets.md": f"# {OPENED}\n\n{'[' * half} {TYPE_HERE} {'[' * half}",
    }
