import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.limits import MIB
from app.core.messages import Refusal
from app.core.rights import Role
from app.importing.choices import Choices
from app.importing.report import tally
from app.importing.upload import Upload, reopen, undo
from app.storage.imports import KEPT_REPORTS, Imports
from app.storage.library import Library
from tests.folder_support import make_folder, make_zip, png, results


@pytest.fixture
def upload(library, pack, tmp_path):
    """Uploads the folder `ops` after writing these files into it."""

    def run(files=None, **choices):
        upload = Upload(library, pack.id, [make_folder(tmp_path / "ops", files or {})])
        return upload.apply(upload.plan(Choices(**choices)))

    return run


@pytest.fixture
def stored(library, pack):
    return lambda pack_id=pack.id: dict(library.pages.snapshot(pack_id).files)


def test_a_folder_lands_under_its_name_and_still_resolves(upload, stored):
    page = "\ufeff---\r\ntitle: T\r\n---\r\n见@{0}a.md。[b](./My%20b.md) [a](/{0}a.md)\r\n"
    page += "```\r\n@a.md\r\n```\r\n@alice"
    report = upload({"DUTY.md": page.format(""), "a.md": "", "My b.md": "", "c.yaml": "doc: '@a.md'"})
    assert stored()["ops/DUTY.md"] == page.format("ops/").encode()
    assert stored()["ops/c.yaml"] == b"doc: '@ops/a.md'"
    assert report.to_json()["rewritten"] == ["ops/DUTY.md", "ops/c.yaml"]
    assert not report.breaks


def test_at_the_root_no_byte_changes(upload, stored):
    files = {
        "DUTY.md": "@cafe\u0301.md [x](/sub//b.md) @gone.md\r\n",
        "caf\u00e9.md": "",
        "sub/b.md": "[u](../DUTY.md)",
    }
    report = upload(files, at_root=True)
    assert stored() == {path: text.encode() for path, text in files.items()}
    assert [(each.target, each.lost) for each in report.breaks] == [("gone.md", "")]


def test_the_same_folder_twice_makes_no_revision(upload, library, pack):
    upload({"a.md": "@b.md ![](i.png)", "b.md": "", "i.png": png()})
    version = library.packs.get(pack.id).version
    assert set(results(upload()).values()) == {"identical"}
    assert library.packs.get(pack.id).version == version


def test_every_file_has_one_result(upload):
    report = upload(
        {
            "Dockerfile": "FROM x",
            "binary.txt": b"a\0b",
            "gbk.md": "连接池".encode("gbk"),
            "utf16.md": "text".encode("utf-16"),
            "exact.md": b"x" * MIB,
            "big.md": b"x" * (MIB + 1),
            "grows.md": "@exact.md".ljust(MIB),
            "Big.PDF": b"\0" * (MIB + 1),
            "page.htm": "<p>",
            "old.XLS": b"",
            "node_modules/x.md": "",
            ".hidden": "",
        }
    )
    assert results(report) == {
        "ops/Dockerfile": "added",
        "ops/exact.md": "added",
        **dict.fromkeys(["ops/binary.txt", "ops/gbk.md", "ops/utf16.md"], "not_utf8"),
        **dict.fromkeys(["ops/big.md", "ops/grows.md"], "file_too_large"),
        **dict.fromkeys(["ops/Big.PDF", "ops/page.htm"], "needs_conversion"),
        "ops/old.XLS": "legacy_office",
    }


def test_colliding_and_invalid_paths(library, make_pack, tmp_path):
    pack = make_pack(files={"taken/x.md": ""})
    names = ["A.md", "a.md", "caf\u00e9.md", "cafe\u0301.md", "tab\t.md", "taken", "aux.md"]
    upload = Upload(library, pack.id, [make_zip(tmp_path / "x.zip", dict.fromkeys(names, "text"))])
    report = upload.apply(upload.plan(Choices(at_root=True)))
    assert report.to_json()["added"] == ["A.md", "aux.md", "caf\u00e9.md"]
    assert [item.reason for item in report.items].count("bad_path") == 4
    assert [warning.code for warning in report.warnings] == ["windows_name"]


def test_the_catalogue_and_what_it_reaches_go_first(upload):
    files = {f"a{number:03}.md": "" for number in range(120)}
    report = upload(
        {**files, "DUTY.md": "@z/1.md", "z/1.md": "[2](2.md)", "z/2.md": "@a119.md", "zz.bin": b"\0"}
    )
    assert {"ops/DUTY.md", "ops/z/1.md", "ops/z/2.md", "ops/a119.md", "ops/a095.md"} <= {
        *report.to_json()["added"]
    }
    assert (results(report)["ops/a096.md"], results(report)["ops/zz.bin"]) == ("file_limit", "not_utf8")
    assert tally(report.items)["added"] == 100


def test_the_packs_own_catalogue_decides_too(upload, library, pack):
    library.save(pack.id, "index.md", b"@ops/z.md")
    library.save(pack.id, "DUTY.md", b"@index.md")
    assert results(upload({**{f"{n}.md": "" for n in range(100)}, "z.md": ""}))["ops/z.md"] == "added"


def test_smaller_files_go_in_after_one_that_does_not_fit(upload):
    report = upload({**{f"{n}.txt": b"x" * (MIB - 10) for n in range(6)}, "small.txt": "fits"})
    assert [results(report)[f"ops/{name}.txt"] for name in (4, 5, "small")] == [
        "added",
        "pack_quota",
        "added",
    ]


def test_room_freed_by_a_later_file_counts(upload):
    upload({"a.txt": "", **{f"{n}.txt": b"x" * MIB for n in "vwxyz"}})
    assert results(upload({"a.txt": "grown", "z.txt": ""}))["ops/a.txt"] == "changed"


def test_a_place_is_kept_for_a_generated_catalogue(upload, library, pack):
    report = upload({f"{number}.md": f"# Page {number}" for number in range(101)}, catalogue=True)
    assert len(library.pages.snapshot(pack.id).reachable()) == 100
    assert (tally(report.items)["added"], tally(report.items)["skipped"]) == (99, 2)


def test_embedded_images_become_attachments(upload, library, pack):
    svg = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    page = '![](../img/a.PNG) <img src="/img/b.svg"> ![](../img/plain) ![](../img/broken.png)'
    images = {"a.PNG": png(), "b.svg": svg, "plain": png(), "broken.png": "x", "c.png": png(), "d.svg": svg}
    report = upload({"docs/a.md": page, **{f"img/{name}": content for name, content in images.items()}})
    assert [results(report)[f"ops/img/{name}"] for name in images] == [
        *["attached"] * 3,
        *["failed", "not_utf8", "added"],
    ]
    assert library.packs.get(pack.id).usage.files == 2


def test_single_files_keep_their_bytes_and_bring_their_images(library, pack, tmp_path, stored):
    page = "@b.md ![](img/a.png) ![](../outside.png)"
    folder = make_folder(
        tmp_path / "w", {"in/a.md": page, "in/b.md": "", "in/img/a.png": png(), "outside.png": png()}
    )
    upload = Upload(library, pack.id, [folder / "in/a.md", folder / "in/b.md"])
    report = upload.apply(upload.plan(Choices(folder="rb")))
    assert results(report) == {"rb/a.md": "added", "rb/b.md": "added", "rb/img/a.png": "attached"}
    assert stored()["rb/a.md"] == page.encode()


def test_an_image_that_the_pack_is_missing_can_come_alone(library, make_pack, tmp_path):
    pack = make_pack(files={"a.md": "![](i.png)"})
    upload = Upload(library, pack.id, [make_folder(tmp_path / "w", {"i.png": png()}) / "i.png"])
    assert results(upload.plan(Choices())) == {"i.png": "attached"}


def test_namesakes_from_two_sources_are_both_accounted_for(library, pack, tmp_path):
    folder = make_folder(tmp_path / "w", {"x/docs/a.md": "1", "y/docs/a.md": "2", "x/b.md": "", "y/b.md": ""})
    chosen = [folder / path for path in ("x/docs", "y/docs", "x/b.md", "y/b.md", "x/b.md")]
    plan = Upload(library, pack.id, chosen).plan(Choices())
    assert sorted(item.reason for item in plan.items) == ["", "", "bad_path", "bad_path"]


def test_what_is_left_out_or_sent_elsewhere_breaks_references(upload, make_pack, stored):
    other = make_pack("payments")
    files = {"DUTY.md": "@pay/a.md\n[x](old/x.md)", "pay/a.md": "@pay/b.md", "pay/b.md": "", "old/x.md": ""}
    report = upload(files, at_root=True, routes={"ops/pay": other.id}, ticks={"ops/old": False})
    assert stored(other.id) == {"a.md": b"@b.md", "b.md": b""}
    assert list(stored()) == ["DUTY.md"]
    assert [(each.line, each.lost) for each in report.breaks] == [(1, "ops/pay/a.md"), (2, "ops/old/x.md")]
    assert report.to_json()["other_packs"]["payments"]["added"] == ["a.md", "b.md"]


@pytest.mark.parametrize("cancelled_at", [0, 2])
def test_cancelling_leaves_every_pack_as_it_was(library, pack, make_pack, tmp_path, stored, cancelled_at):
    other = make_pack("payments")
    upload = Upload(library, pack.id, [make_folder(tmp_path / "ops", {"a.md": "", "pay/b.md": ""})])

    def cancel(done, _total):
        if done == cancelled_at:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        upload.apply(upload.plan(Choices(routes={"ops/pay": other.id})), cancel)
    assert stored() == stored(other.id) == {}
    assert not Imports(library.access).list(pack.id)


def test_a_page_saved_after_the_plan_is_not_overwritten(library, pack, tmp_path, stored):
    upload = Upload(library, pack.id, [make_folder(tmp_path / "ops", {"a.md": "theirs", "b.md": ""})])
    plan = upload.plan(Choices())
    library.save(pack.id, "ops/a.md", b"mine")
    with pytest.raises(Refusal, match="already exists"):
        upload.apply(plan)
    assert stored() == {"ops/a.md": b"mine"}


def test_a_page_edited_since_is_left_alone_until_told(upload, library, pack, stored):
    library.save(pack.id, "ops/a.md", b"same")
    library.save(pack.id, "ops/b.md", b"never imported")
    assert results(upload({"a.md": "same", "b.md": "1"})) == {"ops/a.md": "identical", "ops/b.md": "changed"}
    library.save(pack.id, "ops/a.md", b"mine")
    for _ in range(2):
        assert results(upload({"a.md": "newer"}))["ops/a.md"] == "conflict"
    assert stored()["ops/a.md"] == b"mine"
    assert results(upload(overwrite=frozenset({"ops/a.md"})))["ops/a.md"] == "changed"
    assert results(upload({"a.md": "newest"}))["ops/a.md"] == "changed"


def test_files_gone_from_the_source_are_listed_and_kept(upload, library, pack, tmp_path, stored):
    upload({"a.md": "", "sub/b.md": ""})
    library.save(pack.id, "ops/mine.md", b"")
    shutil.rmtree(tmp_path / "ops" / "sub")
    assert upload().gone == upload().gone == ["ops/sub/b.md"]
    assert "ops/sub/b.md" in stored()


def test_choices_are_remembered_but_not_a_pack_that_is_gone(upload, library, pack, make_pack, tmp_path):
    other = make_pack("payments")
    report = upload({"a.md": "", "pay/b.md": ""}, at_root=True, routes={"ops/pay": other.id})
    assert Upload(library, pack.id, [tmp_path / "ops"]).remembered() == report.choices
    library.packs.delete(other.id)
    assert Upload(library, pack.id, [tmp_path / "ops"]).remembered() == Choices(
        True, ticks={"ops/pay": False}
    )


def test_undo_restores_the_pack_and_the_memory(upload, library, pack, stored):
    upload({"a.md": "1"})
    undo(library, upload({"a.md": "2", "b.md": ""}))
    assert stored() == {"ops/a.md": b"1"}
    assert reopen(library, pack.id).undone
    report = upload()
    assert results(report) == {"ops/a.md": "changed", "ops/b.md": "added"}
    library.save(pack.id, "ops/b.md", b"mine")
    with pytest.raises(Refusal, match="changed since"):
        undo(library, report)


def test_reports_reopen_as_they_were_and_old_ones_make_way(upload, library, pack):
    report = upload({"a.md": "@x.md @b.bin", "b.bin": b"\0", "old.doc": ""})
    assert reopen(library, pack.id) == report
    library.save(pack.id, "ops/a.md", b"mine")
    for _ in range(KEPT_REPORTS + 1):
        assert results(upload())["ops/a.md"] == "conflict"
    assert len(Imports(library.access).list(pack.id)) == KEPT_REPORTS


def test_rights_are_checked_before_anything_is_read(library, make_pack, tmp_path):
    shared = make_pack("shared")
    member = library.acting_as(library.account.add_person("sam", Role.MEMBER))
    with pytest.raises(Refusal) as refused:
        Upload(member, shared.id, [tmp_path / "missing"])
    assert refused.value.code == "forbidden"


NAMES = ["DUTY.md", "a.md", "A.md", "a.md/b.md", "子/页 1.md", "x.pdf", "i.png", "bad\x01.md", "Makefile"]
CONTENTS = st.one_of(
    st.sampled_from([png(), b"\xff"]),
    st.lists(st.sampled_from([*(f"@{name} " for name in NAMES), "![](/i.png)", "\n\n", "`"])).map("".join),
)


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from(NAMES), CONTENTS), st.booleans())
def test_counts_add_up_breaks_are_foretold_and_a_repeat_changes_nothing(files, at_root):
    with tempfile.TemporaryDirectory() as folder, Library.open(Path(folder)) as library:
        pack = library.packs.ensure(library.account.ensure_team("db"))
        upload = Upload(library, pack.id, [make_zip(Path(folder) / "ops.zip", {**files, "z.txt": ""})])
        report = upload.apply(upload.plan(Choices(at_root)))
        assert sum(tally(report.items).values()) == len(files) + 1
        snapshot = library.pages.snapshot(pack.id)
        unresolved = {path for path in snapshot.files if not all(m.resolved for m in snapshot.mentions(path))}
        assert unresolved <= {each.path for each in report.breaks}
        assert not upload.plan(Choices(at_root)).writes
