import pytest

from app.agent import inbox
from app.agent.inbox import Fit
from app.core.messages import Refusal
from app.storage.handed import HandedDocuments
from app.storage.proposals import Proposals

BASE = "one\ntwo\nthree\nfour\nfive\n"
PROPOSED = BASE.replace("one", "ONE")


@pytest.fixture
def pack(make_pack):
    return make_pack("db", {"a.md": BASE, "DUTY.md": "- @a.md\n"})


@pytest.fixture
def proposal_id(pack, agent_of):
    return agent_of("db").publish(page="db/a.md", body=PROPOSED, base_version=1, verified_by="Tried")[
        "proposal"
    ]


def test_accepting_stores_it_once_with_its_evidence(library, pack, proposal_id):
    review = inbox.review(library, proposal_id)
    assert review.fit is Fit.CLEAN
    inbox.accept(library, review)
    assert library.pages.read(pack.id, "a.md")[1].decode() == PROPOSED
    revision = library.history.log(pack.id, "a.md")[0]
    assert revision.origin == "agent"
    assert revision.note.startswith("Verified by: Tried\nAccepted by: ")
    with pytest.raises(Refusal, match="decided already"):
        inbox.accept(library, review)


def test_a_moved_base_is_merged_also_through_a_rename(library, pack, proposal_id):
    library.save(pack.id, "a.md", BASE.replace("five", "FIVE").encode())
    library.rename(pack.id, "a.md", "b.md")
    review = inbox.review(library, proposal_id)
    assert (review.fit, review.path) == (Fit.MERGED, "b.md")
    inbox.accept(library, review)
    assert library.pages.read(pack.id, "b.md")[1].decode() == PROPOSED.replace("five", "FIVE")


@pytest.mark.parametrize("deleted", [False, True])
def test_a_conflict_needs_a_persons_text(library, pack, proposal_id, deleted):
    library.save(pack.id, "a.md", BASE.replace("one", "1").encode())
    if deleted:
        library.remove(pack.id, "a.md", force=True)
    review = inbox.review(library, proposal_id)
    assert review.fit is Fit.CONFLICT
    with pytest.raises(Refusal, match="conflict"):
        inbox.accept(library, review)
    inbox.accept(library, review, "settled")
    assert library.pages.read(pack.id, "a.md")[1] == b"settled"


def test_an_edit_during_the_review_is_not_lost(library, pack, proposal_id):
    review = inbox.review(library, proposal_id)
    library.save(pack.id, "a.md", b"meanwhile")
    with pytest.raises(Refusal, match="in the meantime"):
        inbox.accept(library, review)
    assert Proposals(library.access).count() == 1


def test_a_new_page_can_be_listed_in_the_same_step(library, pack, agent_of):
    proposed = agent_of("db").publish(page="db/b.md", body="# Disk full\n", verified_by="Seen")
    inbox.accept(library, inbox.review(library, proposed["proposal"]), listed=True)
    assert library.pages.read(pack.id, "DUTY.md")[1].decode() == "- @a.md\n- @b.md — Disk full\n"


def test_a_rejection_can_be_taken_back(library, pack, proposal_id):
    store = Proposals(library.access)
    inbox.reject(library, proposal_id)
    assert (store.count(), library.packs.get(pack.id)) == (0, pack)
    store.reopen(proposal_id)
    assert store.count() == 1


def test_a_distilled_page_brings_its_pictures_and_a_rejection_loses_nothing(library, pack, agent_of):
    documents, pictures = (
        HandedDocuments(library.access),
        {"images/a.svg": b"<svg/>", "images/b.svg": b"<svg />"},
    )
    document = documents.add(pack.id, "ops.docx", "ops.md", "![](images/a.svg) ![](images/b.svg)", pictures)

    def distil(body):
        return agent_of("db").publish(page="db/r/ops.md", body=body, verified_by="Read", document=document)[
            "proposal"
        ]

    inbox.reject(library, distil("poor"))
    assert [each.id for each in documents.list()] == [document]
    inbox.accept(library, inbox.review(library, distil("![](images/a.svg)")))
    assert library.pages.snapshot(pack.id).attachments == {"r/images/a.svg"}
    assert (documents.list(), documents.pictures(document)) == ([], {})


def test_only_those_who_may_edit_see_and_decide(library, pack, proposal_id):
    outsider = library.acting_as(library.account.add_person("outsider"))
    assert Proposals(outsider.access).waiting() == []
    with pytest.raises(Refusal):
        inbox.reject(outsider, proposal_id)
    library.packs.delete(pack.id)
    assert Proposals(library.access).count() == 0
