"""A library whose files and packs are as large and as awkward as the limits allow."""

import io
import json
import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from app.agent.conversation import Conversation
from app.agent.publishing import Submission
from app.agent.searching import Engine
from app.core.changes import ChangeSet, Put
from app.search.preferences import Preferences
from app.storage.library import Library
from app.sync import links, rounds
from benchmarks.everyday.libraries import runbook

NEARLY_A_MEBIBYTE = 1_000_000


def photo(shade: int) -> bytes:
    """48 megapixels."""
    image = Image.linear_gradient("L").point(lambda value: value ^ shade).resize((8000, 6000))
    image.convert("RGB").save(content := io.BytesIO(), "PNG", compress_level=1)
    return content.getvalue()


def large_files(version: int) -> dict[str, bytes]:
    """From one version to the next, the page changes in hundreds of places."""
    hosts = [{"name": f"host-{number}", "port": 8000 + version, "机房": "北京"} for number in range(19_000)]
    return {
        "page.md": runbook("large", NEARLY_A_MEBIBYTE, 1).replace(b"-n prod", b"-n v%d" % version),
        "line.json": json.dumps(hosts, ensure_ascii=False, separators=(",", ":")).encode(),
        "photo.png": photo(version),
    }


def tangle() -> dict[str, bytes]:
    """Every file references every other."""
    names = ["DUTY.md", *(f"pages/p{number}.md" for number in range(99))]
    return dict.fromkeys(names, "".join(f"- @{name}\n" for name in names).encode())


@contextmanager
def fresh(work: Path) -> Iterator[Path]:
    """Built each time, since a copy would share its linked folder with the original."""
    work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=work) as folder:
        build(home := Path(folder).absolute() / "library")
        yield home


def build(home: Path) -> None:
    with Library.open(home) as library:

        def pack_of(team: str) -> tuple[str, Callable[[dict[str, bytes]], object]]:
            pack_id = library.packs.create(library.account.ensure_team(team)).id

            def write(files: dict[str, bytes]) -> None:
                puts = [Put(path, each, attachment=path.endswith(".png")) for path, each in files.items()]
                library.commit(ChangeSet(pack_id, puts))

            return pack_id, write

        Preferences.change(library, paused=True)
        versions = [large_files(version) for version in range(3)]
        chance = random.Random(0)
        pack_of("tangle")[1](tangle())
        large_id, write = pack_of("large")
        write(versions[0])
        write(
            versions[1]
            | {
                "DUTY.md": runbook("catalogue", NEARLY_A_MEBIBYTE, 1) + b"@page.md @line.json",
                "embeds.md": b"![](photo.png)",
                "broken.md": b"".join(
                    b"## Step %d\n\nSee @gone/%d.md\n\n" % (n, chance.randrange(10**6)) for n in range(28_000)
                ),
            }
        )
        with Engine(library) as engine:
            proposal = Submission("large/page.md", versions[2]["page.md"].decode(), "Ran it", 2)
            Conversation(library, engine, library.packs.get(large_id).scope).publish(proposal)

        clash_id, write = pack_of("clash")
        folder = Path(links.link(library, clash_id, home.with_name("linked")).address)
        write(versions[0] | {"embeds.md": b"![](photo.png)"})
        rounds.run(library)
        write(versions[1])
        for path, content in versions[2].items():
            (folder / path).write_bytes(content)
        assert len(rounds.run(library).conflicts) == len(versions[2])
