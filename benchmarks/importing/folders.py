"""The folders that the import benchmarks upload."""

import random
from itertools import cycle
from pathlib import Path

FILES = 100
FILE_BYTES = 52_000  # Leaves room for rewriting within the pack's 5 MiB.


def full_pack(folder: Path, corpus: Path) -> Path:
    """Real Markdown pages, joined into 100 files that reference and link to each other."""
    pages = [page.read_bytes() for page in sorted(corpus.rglob("*.md"))]
    small = [page for page in pages if len(page) < FILE_BYTES // 2]
    dice = random.Random(1)
    dice.shuffle(small)
    names = ["DUTY.md", *(f"area-{number % 7}/page-{number}.md" for number in range(1, FILES))]
    supply = cycle(small)
    for name in names:
        content = b""
        while len(content) < FILE_BYTES:
            one, other = dice.sample(names, 2)
            content += f"\n\nSee @{one} and [this page](/{other}).\n\n".encode() + next(supply)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content[:FILE_BYTES].decode(errors="ignore").encode())
    return folder


def wide_tree(folder: Path, files: int) -> Path:
    """Small pages, a hundred to a folder."""
    for number in range(files):
        file = folder / f"team-{number // 2000}" / f"service-{number // 100}" / f"page-{number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"# Page {number}\n\nSee @team-0/service-0/page-{number % 100}.md.\n" * 10)
    return folder
