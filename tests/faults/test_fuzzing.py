"""Mangled runbooks through everything that reads one. DUTYPACK_FUZZ sets how many."""

import io
import os
import random
import zipfile
from contextlib import suppress

from app.core.checks import Checker
from app.core.messages import Refusal
from app.core.references import rewrite
from app.core.rendering.export import export_html
from app.core.resources import RESOURCES
from app.core.snapshot import Snapshot
from app.importing.choices import Choices
from app.importing.upload import Upload

ROUNDS = int(os.environ.get("DUTYPACK_FUZZ", "200"))
# Diagrams are drawn by a library of their own, and slowly.
PAGES = [file.read_bytes().replace(b"mermaid", b"") for file in sorted((RESOURCES / "samples").rglob("*.md"))]
SYNTAX = [
    *"@[]()<>`*_|\\!#&%:/\r\n\t\ufeff\u0301\u2028\x0c\x1f🔥中",
    *(
        "@a.md",
        "](a.md)",
        "![",
        "[x]: ",
        "```",
        "---\n",
        "> ",
        "- ",
        "    ",
        "<details>",
        "</",
        "&#",
        "%ff",
        "://",
    ),
    *("<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "[x](javascript:alert(1))"),
]


def mangled(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 30)):
        at = chance.randrange(len(content) + 1)
        inserted = chance.choice(SYNTAX).encode() * chance.choice([0, 1, 1, 2, 90])
        content[at : at + chance.choice([0, 0, 1, 20])] = inserted
    return bytes(content)


def test_the_scanner_checker_and_renderer_take_any_text():
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        text = mangled(chance.choice(PAGES), chance).decode(errors="ignore")
        snapshot = Snapshot({"DUTY.md": text.encode(), "a.md": b""})
        assert all(0 <= each.start <= each.end <= len(text) for each in snapshot.mentions("DUTY.md")), seed
        assert rewrite(text, "DUTY.md", snapshot.targets, {}) == text, seed
        Checker().check(snapshot, frozenset())
        page = export_html("Fuzz", snapshot, bytes)
        assert not any(active in page for active in ("<script", "<img src=x", 'href="javascript:')), seed


def test_the_importer_takes_any_archive_whole_or_refuses_it(library, pack, tmp_path):
    for seed in range(ROUNDS // 10):
        chance = random.Random(seed)
        archive = io.BytesIO()
        names = {mangled(b"docs/a.md", chance).decode(errors="ignore")[:60] or "b.md" for _ in range(3)} | {
            "a.md"
        }
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            for name in sorted(names):
                zipped.writestr(name, mangled(chance.choice(PAGES), chance))
        content = bytearray(archive.getvalue())
        for _ in range(chance.choice([0, 1, 5])):
            content[chance.randrange(len(content))] = chance.randrange(256)
        (source := tmp_path / f"{seed}.zip").write_bytes(content)
        with suppress(Refusal):
            upload = Upload(library, pack.id, [source])
            written = {item.path for item in upload.apply(upload.plan(Choices())).items if item.is_written}
            assert written == library.pages.snapshot(pack.id).targets.paths, seed
            library.remove(pack.id, *written, force=True)
        assert not library.pages.list(pack.id), seed
