"""A library whose files and packs are as large and as awkward as the limits allow."""

import io
import json
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from app.agent.conversation import Conversation
from app.agent.publishing import Submission
from app.agent.searching import Engine
from app.core.changes import ChangeSet, Put
from app.search.preferences import Preferences
from app.storage.access import Pack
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


def write(library: Library, team: str, files: dict[str, bytes]) -> Pack:
    pack = library.packs.ensure(library.account.ensure_team(team))
    puts = [Put(path, content, attachment=path.endswith(".png")) for path, content in files.items()]
    library.commit(ChangeSet(pack.id, puts))
    return pack


def build(home: Path) -> None:
    old, mine, theirs = map(large_files, range(3))
    chance = random.Random(0)
    broken = (b"## Step %d\n\nSee @gone/%d.md\n\n" % (n, chance.randrange(10**6)) for n in range(28_000))
    catalogue = runbook("catalogue", NEARLY_A_MEBIBYTE, 1) + b"@page.md @line.json"
    embeds = {"embeds.md": b"![](photo.png)"}
    with Library.open(home) as library:
        Preferences.change(library, paused=True)
        write(library, "tangle", tangle())

        large = write(library, "large", old)
        write(library, "large", mine | embeds | {"DUTY.md": catalogue, "broken.md": b"".join(broken)})
        with Engine(library) as engine:
            proposal = Submission("large/page.md", theirs["page.md"].decode(), "Ran it", 2)
            Conversation(library, engine, large.scope).publish(proposal)

        clash = write(library, "clash", old | embeds)
        folder = Path(links.link(library, clash.id, home.with_name("linked")).address)
        rounds.run(library)
        write(library, "clash", mine)
        for path, content in theirs.items():
            (folder / path).write_bytes(content)
        assert len(rounds.run(library).conflicts) == len(theirs)
