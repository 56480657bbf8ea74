import io

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from app.core.changes import Origin
from app.core.content import checksum
from app.core.limits import MIB
from app.core.secrets import find
from app.remote.errors import Rejected
from app.remote.wire import packs
from tests.secret_support import token
from tests.server_support import LocalServer, batch, edit


def pages_of(result):
    assert result.refused == []
    return {page.path: page for page in result.pack.pages}


def refusals(result):
    return {refused.index: refused.code for refused in result.refused}


def history(client, pack_id, path=None):
    return client.call(packs.HISTORY, packs.GetHistory(pack_id=pack_id, path=path)).revisions[::-1]


def test_a_hundred_files_go_up_in_one_request_and_come_down_in_two(server, member, pack_id):
    files = {f"runbooks/{number}.md": f"\ufeff# 手册 {number}\r\n".encode() for number in range(100)}
    server.requests.clear()

    member.push(batch(pack_id, *(edit(path, content) for path, content in files.items())))
    [state] = member.call(packs.CHANGES, packs.Since()).packs
    contents = member.contents((pack_id, page.checksum) for page in state.pages)

    assert {page.path: contents[page.checksum] for page in state.pages} == files
    assert len(server.requests) == 3


def test_one_stale_edit_refuses_the_whole_batch_and_each_fault_is_named(member, pack_id):
    stale = pages_of(member.push(batch(pack_id, edit("a.md", "one"), edit("taken.md", "x"))))["a.md"]
    before = member.push(batch(pack_id, edit("a.md", "two", stale))).pack

    result = member.push(
        batch(
            pack_id,
            edit("fine.md", "fine"),
            edit("a.md", "three", stale),
            edit("taken.md", "y"),
            edit("TAKEN.md", "y"),
            edit("../up.md", "y"),
            edit("binary.md", b"\0"),
            edit("large.md", "x" * (MIB + 1)),
            (edit("unsent.md", "never sent")[0], []),
            edit("picture.png", "no picture", attachment=True),
        )
    )

    assert refusals(result) == {
        1: "conflict",
        2: "conflict",
        3: "bad_path",
        4: "bad_path",
        5: "not_utf8",
        6: "file_too_large",
        7: "revision_unavailable",
        8: "bad_image",
    }
    assert result.pack == before


def test_a_batch_whose_reply_was_lost_is_not_applied_again(server, member, pack_id):
    creating = batch(pack_id, edit("a.md", "one"))
    first = member.push(creating)
    member.push(batch(pack_id, edit("a.md", None, first.pack.pages[0])))

    again = member.push(creating)

    assert (again.refused, again.page_ids, again.pack.pages) == ([], first.page_ids, [])
    asked = member.call(packs.CHANGES, packs.Since(batch_ids=[creating.batch_id, "0" * 32]))
    assert asked.applied == {creating.batch_id: first.page_ids}


def test_the_client_resends_a_batch_by_itself(server, team_id, pack_id):
    losses = [httpx2.ReadError("lost")]

    def lossy(request):
        response = server.handle(request)
        if losses:
            raise losses.pop()
        return response

    client = server.client(server.add_user("other", teams=["db"]), httpx2.MockTransport(lossy))

    assert list(pages_of(client.push(batch(pack_id, edit("a.md", "one"))))) == ["a.md"]
    assert len(history(client, pack_id)) == 1


def test_renamed_pages_keep_their_ids_even_when_they_swap_names(member, pack_id):
    old = pages_of(member.push(batch(pack_id, edit("a.md", "A"), edit("b.md", "B"), edit("duty.md", "D"))))

    swap = (
        edit("b.md", "A", old["a.md"]),
        edit("a.md", "B!", old["b.md"]),
        edit("DUTY.md", "D", old["duty.md"]),
    )
    new = pages_of(member.push(batch(pack_id, *swap)))

    assert [new[path].page_id for path in ("b.md", "a.md", "DUTY.md")] == [
        old[path].page_id for path in ("a.md", "b.md", "duty.md")
    ]
    assert [(each.action, each.checksum) for each in history(member, pack_id, "a.md")] == [
        ("created", checksum(b"B")),
        ("renamed", checksum(b"B!")),
    ]


def test_every_earlier_revision_arrives_with_its_author_and_note(member, pack_id):
    made, contents = edit("a.md", "three", earlier=["one", "two"], origin="person")
    by_agent = made.earlier[1].model_copy(update={"author": "bot", "origin": Origin.AGENT, "note": "ran it"})
    made = made.model_copy(update={"earlier": [made.earlier[0], by_agent]})

    member.push(batch(pack_id, (made, contents)))

    assert [(each.checksum, each.author, each.origin, each.note) for each in history(member, pack_id)] == [
        (checksum(b"one"), "member", "sync", ""),
        (checksum(b"two"), "bot", "agent", "ran it"),
        (checksum(b"three"), "member", "person", ""),
    ]


@pytest.mark.parametrize("path", ["gone.md", "a.md"])
def test_a_page_that_came_and_went_between_syncs_still_resolves(member, pack_id, path):
    before = pages_of(member.push(batch(pack_id, edit("a.md", "stays"))))

    after = pages_of(member.push(batch(pack_id, edit(path, None, earlier=["cited"]))))

    assert after == before
    assert list(member.contents([(pack_id, checksum(b"cited"))]).values()) == [b"cited"]


def test_only_the_final_state_counts_against_the_quota(member, pack_id):
    full = pages_of(member.push(batch(pack_id, *(edit(f"{n}.md", str(n) * MIB) for n in range(5)))))

    over = member.push(
        batch(pack_id, edit("x.md", "x" * MIB), edit("y.md", "y"), edit("0.md", None, full["0.md"]))
    )
    swapped = member.push(
        batch(pack_id, edit("x.md", "x" * MIB), edit("0.md", None, full["0.md"], earlier=["z" * MIB]))
    )

    assert refusals(over) == {1: "pack_quota"}
    assert sorted(pages_of(swapped)) == ["1.md", "2.md", "3.md", "4.md", "x.md"]


def test_attachments_travel_outside_the_quota(member, pack_id):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")

    result = member.push(batch(pack_id, edit("a.png", picture.getvalue(), attachment=True)))

    assert (result.pack.files, pages_of(result)["a.png"].attachment) == (0, True)


def test_a_batch_too_large_for_one_request_is_still_one_change(server, member, pack_id, monkeypatch):
    monkeypatch.setattr(packs, "MAX_CONTENT_BYTES", 250)
    edits = [edit(f"{n}.md", str(n) * 100) for n in range(6)]

    assert member.push(batch(pack_id, *edits, edit("/bad", "x"))).pack.pages == []
    result = member.push(batch(pack_id, *edits))

    assert (result.pack.version, result.pack.files) == (1, 6)
    assert packs.CONTENT_PUT.path in server.requests
    assert len(member.contents((pack_id, page.checksum) for page in result.pack.pages)) == 6
    assert server.requests.count(packs.CONTENT_GET.path) == 3


def test_a_secret_is_refused_wherever_it_is_until_it_is_marked_harmless(member, pack_id):
    text = f"token {token()}"
    edits = edit("a.md", text), edit("b.md", "clean", earlier=[text]), edit("c.md", "clean", note=text)

    refused = member.push(batch(pack_id, *edits))
    with pytest.raises(Rejected) as ahead:
        member.call(packs.CONTENT_PUT, packs.Upload(pack_id=pack_id, contents=[text.encode()]))
    marked = member.push(batch(pack_id, *edits, mark_harmless=[find(text)[0].fingerprint]))
    unmarked = member.push(batch(pack_id, unmark_harmless=marked.pack.harmless))

    assert (refusals(refused), ahead.value.code) == (dict.fromkeys(range(3), "secret"), "secret")
    assert token() not in refused.model_dump_json()
    assert (len(pages_of(marked)), marked.pack.harmless) == (3, [find(text)[0].fingerprint])
    assert (unmarked.pack.harmless, unmarked.pack.stamp != marked.pack.stamp) == ([], True)


def test_content_of_another_pack_cannot_be_had_by_its_checksum(owner, member, pack_id):
    member.push(batch(pack_id, edit("a.md", "ours")))
    shared = owner.call(packs.PACK_ENSURE, packs.InScope()).pack_id

    assert owner.contents([(shared, checksum(b"ours"))]) == {}
    assert refusals(owner.push(batch(shared, (edit("a.md", "ours")[0], [])))) == {0: "revision_unavailable"}


def test_a_batch_for_another_server_is_refused(member, pack_id):
    with pytest.raises(Rejected) as rejected:
        member.push(batch(pack_id, edit("a.md", "x"), server_id="another"))

    assert rejected.value.code == "other_server"


_PATHS = st.sampled_from(["a", "A", "b", "a/x", "A/y", "c/x", "cafe\u0301"])
_EDITS = st.tuples(
    st.none() | st.integers(0, 5), _PATHS, st.none() | st.sampled_from("123"), st.text("78", max_size=2)
)


@settings(max_examples=60)
@given(st.lists(st.lists(_EDITS, max_size=5), max_size=5))
def test_any_batch_is_applied_exactly_or_not_at_all(tmp_path_factory, batches):
    with LocalServer(tmp_path_factory.mktemp("server")) as server:
        client = server.client(server.add_user("owner", "owner"))
        state = client.call(packs.PACK_ENSURE, packs.InScope())
        for wanted in batches:
            bases = dict(enumerate(state.pages))
            edits = [edit(path, content, bases.get(base), earlier) for base, path, content, earlier in wanted]
            result = client.push(batch(state.pack_id, *edits))
            if result.refused:
                assert result.pack == state
                continue
            touched = {made.base.page_id for made, _ in edits if made.base}
            expected = {page.page_id: page.checksum for page in state.pages if page.page_id not in touched}
            for (made, contents), page_id in zip(edits, result.page_ids, strict=True):
                if made.checksum:
                    assert not made.base or page_id == made.base.page_id
                    expected[page_id] = made.checksum
                assert set(
                    client.contents((state.pack_id, checksum(each)) for each in contents).values()
                ) == set(contents)
            state = result.pack
            assert {page.page_id: page.checksum for page in state.pages} == expected
