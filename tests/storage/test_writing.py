import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from app.core.changes import Base, ChangeSet, Delete, Origin, Put
from app.core.content import checksum
from app.core.limits import MIB
from app.core.messages import Refusal
from app.storage import trash
from app.storage.handed import HandedDocuments
from tests.secret_support import noise, password, token


def refused(action, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **options)
    return caught.value


def files(library, pack):
    return library.pages.snapshot(pack.id).files


def png(width=4, height=4):
    buffer = io.BytesIO()
    Image.new("1", (width, height)).save(buffer, "PNG")
    return buffer.getvalue()


def test_bytes_are_kept_exactly(library, pack):
    content = "\ufeffa\r\nb\nc\u00a0\u2028d".encode()
    library.save(pack.id, "cafe\u0301.md", content)
    page, stored = library.pages.read(pack.id, "café.md")
    assert (stored, page.checksum, page.version) == (content, checksum(content), 1)


@pytest.mark.parametrize(
    ("path", "content", "code"),
    [
        ("a.txt", b"a\0b", "not_utf8"),
        ("a.md", "连接池".encode("gbk"), "not_utf8"),
        ("a.md", "text".encode("utf-16"), "not_utf8"),
        ("a.md", b"x" * (MIB + 1), "file_too_large"),
        *((path, b"", "bad_path") for path in ["", "/a", "a//b", "../a", "a/.b", "a\\b", "a\nb", "中" * 86]),
        *(
            (path, b"", "bad_path")
            for path in ["\udcff", "a/" * 512 + "b", "X/Y.md", "X/z.md", "x", "x/y.md/z"]
        ),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_leave_the_pack_as_it_was(library, make_pack, path, content, code):
    pack = make_pack(files={"x/y.md": "y"})
    refusal = refused(library.commit, ChangeSet(pack.id, [Put("fine.md", b""), Put(path, content)]))
    assert refusal.code == code
    assert str(refusal).encode()
    assert library.packs.get(pack.id) == pack


def test_quota_and_file_limit_are_exact(library, make_pack):
    full = make_pack("full", {f"{n}.md": "x" * MIB for n in range(5)})
    refusal = refused(library.save, full.id, "more.md", b"x")
    assert (refusal.code, "5,242,881" in str(refusal)) == ("pack_quota", True)
    many = make_pack("many", {f"{n}.md": "" for n in range(100)})
    assert refused(library.save, many.id, "more.md", b"").code == "file_limit"
    assert library.save(many.id, "0.md", b"edited").change_id


def test_a_pack_over_its_limit_refuses_only_growth(library, pack):
    library.trusted().commit(
        ChangeSet(pack.id, [Put(f"{n}.md", b"x" * MIB) for n in range(7)], origin=Origin.SYNC)
    )
    library.save(pack.id, "0.md", b"x")
    assert refused(library.save, pack.id, "0.md", b"xx").code == "pack_quota"


def test_attachments_are_outside_the_quota_and_must_be_images(library, pack):
    def attach(content):
        return library.commit(ChangeSet(pack.id, [Put("i.png", content, attachment=True)]))

    attach(png())
    assert (library.packs.get(pack.id).usage.files, library.packs.get(pack.id).usage.size) == (0, 0)
    assert refused(attach, b"not an image").code == "bad_image"
    assert refused(attach, png(8000, 8000)).code == "file_too_large"
    assert refused(attach, png(12000, 12000)).code == "file_too_large"


def test_a_stale_base_is_refused(library, make_pack):
    pack = make_pack(files={"a.md": "one"})
    library.save(pack.id, "a.md", b"two", checksum(b"one"))
    assert refused(library.save, pack.id, "a.md", b"three", checksum(b"one")).code == "conflict"
    assert refused(library.save, pack.id, "a.md", b"three", Base.ABSENT).code == "conflict"
    assert (
        refused(library.commit, ChangeSet(pack.id, [Put("b.md", b"")], expected_version=1)).code == "conflict"
    )
    assert files(library, pack) == {"a.md": b"two"}


def test_saving_the_same_bytes_makes_no_revision(library, make_pack):
    pack = make_pack(files={"a.md": "one"})
    receipt = library.save(pack.id, "a.md", b"one")
    assert (receipt.change_id, receipt.pages["a.md"].version) == (None, 1)


@pytest.mark.parametrize(
    ("path", "text", "warning"),
    [
        ("a.md", "@gone.md @gone.md", ("unresolved_reference", "gone.md")),
        ("postmortem 03:15.md", "", ("windows_name", None)),
        ("aux.md", "", ("windows_name", None)),
        ("duty.md", "", ("near_catalogue", None)),
    ],
)
def test_a_warning_does_not_stop_the_save(library, pack, path, text, warning):
    receipt = library.save(pack.id, path, text.encode())
    assert [(notice.code, notice.ref) for notice in receipt.warnings] == [warning]
    assert path in files(library, pack)


def test_deleting_a_referenced_file_needs_force(library, make_pack):
    pack = make_pack(
        files={"DUTY.md": "@r/a.md", "b.md": "[a](r/a.md)", "r/a.md": "@r/a.md", "c.md": "`x @r/a.md`"}
    )
    refusal = refused(library.remove, pack.id, "r")
    assert (refusal.code, refusal.message.params["referrers"]) == ("still_referenced", ["DUTY.md", "b.md"])
    library.remove(pack.id, "r", force=True)
    assert library.pages.snapshot(pack.id).trashed == {"r/a.md"}


def test_a_file_and_its_references_can_go_together(library, make_pack):
    pack = make_pack(files={"DUTY.md": "@a.md", "a.md": ""})
    library.commit(ChangeSet(pack.id, [Put("DUTY.md", b"")], deletes=[Delete("a.md")]))
    assert files(library, pack) == {"DUTY.md": b""}


def test_a_rename_rewrites_keeps_history_and_undoes_as_one(library, make_pack):
    pack = make_pack(files={"duty.md": "@runbooks/a.md", "runbooks/a.md": "[up](../duty.md)"})
    page, _ = library.pages.read(pack.id, "runbooks/a.md")
    library.rename(pack.id, "duty.md", "DUTY.md")
    before = files(library, pack)
    receipt = library.rename(pack.id, "runbooks", "x/rb")
    assert files(library, pack) == {"DUTY.md": b"@x/rb/a.md", "x/rb/a.md": b"[up](../../DUTY.md)"}
    assert receipt.pages["x/rb/a.md"].id == page.id
    assert [revision.action for revision in library.history.log(pack.id, "x/rb/a.md")] == [
        "renamed",
        "edited",
        "created",
    ]
    assert library.history.read(pack.id, "x/rb/a.md", 1) == b"[up](../duty.md)"
    library.undo(pack.id, receipt.change_id)
    assert files(library, pack) == before


def test_undo_never_discards_a_later_edit(library, pack):
    receipt = library.save(pack.id, "a.md", b"one")
    library.save(pack.id, "a.md", b"two")
    assert refused(library.undo, pack.id, receipt.change_id).code == "conflict"


def test_the_trash_restores_for_thirty_days(library, make_pack, monkeypatch):
    pack = make_pack(files={"a.md": "a", "b.md": "only in b"})
    library.remove(pack.id, "a.md", "b.md")
    trash.expire(library.database)
    a, b = library.pages.list(pack.id, trashed=True)
    assert library.restore(pack.id, a.id).pages["a.md"].id == a.id
    monkeypatch.setattr(trash, "now", lambda: b.deleted_at + 30 * 24 * 3_600_000 + 1)
    trash.expire(library.database)
    assert refused(library.restore, pack.id, b.id).code == "not_found"
    assert refused(library.history.content, pack.id, b.checksum).code == "revision_unavailable"
    assert files(library, pack) == {"a.md": b"a"}


names = st.sampled_from(["a.md", "A.md", "b.md", "d/a.md", "d/b.md", "d"])
steps = st.one_of(
    st.tuples(st.just("save"), names, names.map(lambda name: f"@{name} [x]({name})".encode())),
    st.tuples(st.just("rename"), names, names),
    st.tuples(st.just("remove"), names),
)


@settings(max_examples=40)
@given(st.lists(steps, max_size=10))
def test_any_run_of_changes_undoes_step_by_step(library, make_pack, run):
    pack = make_pack()
    trail = []
    for verb, *arguments in run:
        before = files(library, pack)
        try:
            receipt = getattr(library, verb)(pack.id, *arguments)
        except Refusal:
            assert files(library, pack) == before
        else:
            trail.append((receipt.change_id, before))
        assert library.packs.get(pack.id).usage.size == sum(map(len, files(library, pack).values()))
    for change_id, before in reversed(trail):
        if change_id:
            library.undo(pack.id, change_id)
        assert files(library, pack) == before


@pytest.mark.parametrize(
    ("shape", "secret"),
    [
        ("{}.md", token()),
        ("keys/{}/notes.md", token()),
        ("令牌{}", token()),
        ("{}", f"ya29.{noise(50)}"),
        ("api_key={}.txt", noise(32)),
        ("password={}.md", password()),
    ],
)
def test_a_name_with_a_secret_is_refused_without_repeating_it(library, make_pack, shape, secret):
    pack, path = make_pack(files={"a.md": "a"}), shape.format(secret)
    for refusal in refused(library.save, pack.id, path, b""), refused(library.rename, pack.id, "a.md", path):
        assert refusal.code == "bad_path"
        assert f"“{shape.format('SECRET_MASKED')}” holds a likely secret" in str(refusal)
    assert list(files(library, pack)) == ["a.md"]


@pytest.mark.parametrize(
    "path",
    [
        "sk-hynix-memory-errors-on-database-hosts.md",
        "secrets/rotate-api-key-2026.md",
        "密码：重置步骤.md",
        "mysql -performance.md",
        f"images/{checksum(b'')}.txt",
    ],
)
def test_a_name_that_only_speaks_of_secrets_is_fine(library, pack, path):
    assert list(library.save(pack.id, path, b"").pages) == [path]


def test_an_agent_is_handed_no_secret_in_a_documents_name(library, pack):
    documents = HandedDocuments(library.access)
    documents.add(pack.id, f"{token()}.pdf", "a.md", "text")
    assert [each.name for each in documents.list()] == ["SECRET_MASKED.pdf"]
