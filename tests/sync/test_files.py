"""Two colleagues and one pack, on each kind of server."""

import httpx2
import pytest

from app.core.messages import Refusal
from app.storage.secrets import HarmlessMarks
from app.sync import decisions, review
from app.sync.questions import Answer
from tests.secret_support import token
from tests.sync_support import paths, reasons

pytestmark = pytest.mark.parametrize("kind", ["ours", "hosted", "unguarded"])
FIVE = "1\n2\n3\n4\n5\n"


def test_bytes_and_odd_names_travel_exactly(office):
    files = {
        "a.md": "\ufeffa\r\nb\n\u00a0",
        "postmortem 03:15.md": "x",
        "aux.md": "",
        "数据库/café.md": "连接池",
    }
    _, bob = office.pair(files)
    assert bob.files() == files


def test_an_idle_round_is_one_request_whatever_the_number_of_packs(office):
    teams = [f"team{number}" for number in range(12)]
    ann = office.hire("ann", teams=teams)
    for team in teams:
        ann.write({"a.md": team}, team)
    assert len(ann.sync().pushed) == 12
    ann.sync()
    office.server.requests.clear()
    assert ann.sync().is_complete
    assert len(office.server.requests) == 1


def test_changes_that_do_not_touch_merge(office):
    ann, bob = office.pair({"a.md": FIVE})
    ann.write({"a.md": FIVE.replace("2\n", "")})
    bob.write({"a.md": FIVE.replace("4", "four")})
    ann.sync()
    report = bob.sync()
    ann.sync()
    assert (paths(report.merged), paths(report.pushed)) == (["a.md"], ["a.md"])
    assert ann.files() == bob.files() == {"a.md": "1\n3\nfour\n5\n"}


def test_a_conflict_keeps_three_sides_while_other_files_go_on(office):
    ann, bob = office.pair({"a.md": FIVE, "b.md": "b"})
    ann.write({"a.md": FIVE.replace("3", "ann")})
    ann.sync()
    bob.write({"a.md": FIVE.replace("3", "bob"), "b.md": "b2"})
    report = bob.sync()
    assert (paths(report.conflicts), paths(report.pushed), report.is_complete) == (["a.md"], ["b.md"], False)
    assert bob.conflict().merge.hunks == [("3\n", "bob\n", "ann\n")]
    assert bob.files()["a.md"] == FIVE.replace("3", "bob")
    bob.settle("both")
    ann.write({"a.md": ann.files()["a.md"].replace("1", "one")})
    ann.sync()
    assert bob.sync().is_complete
    assert office.served.files()["a.md"] == "one\n2\nbob\nann\n4\n5\n"


def test_a_conflict_that_has_moved_on_cannot_be_settled_blindly(office):
    ann, bob = office.pair({"a.md": "base"})
    ann.write({"a.md": "ann"})
    ann.sync()
    bob.write({"a.md": "bob"})
    bob.sync()
    [(binding, seen)] = decisions.conflicts_of(bob.library, bob.pack().id)
    bob.write({"a.md": "bob again"})
    with pytest.raises(Refusal, match="has changed since"):
        decisions.settle(bob.library, binding, seen, seen.theirs)
    assert bob.conflict().mine == b"bob again"


def test_a_deletion_stays_deleted(office):
    ann, bob = office.pair({"a.md": "a", "b.md": "b"})
    ann.remove("a.md")
    for desk in (ann, bob, ann, bob):
        assert desk.sync().is_complete
    assert ann.files() == bob.files() == {"b.md": "b"}


@pytest.mark.parametrize(("choice", "expected"), [("mine", {"a.md": "edited"}), ("theirs", {})])
def test_edit_against_delete_is_a_conflict(office, choice, expected):
    ann, bob = office.pair({"a.md": "a"})
    ann.remove("a.md")
    ann.sync()
    bob.write({"a.md": "edited"})
    assert paths(bob.sync().conflicts) == ["a.md"]
    bob.settle(choice)
    assert bob.sync().is_complete
    assert office.served.files() == expected


def test_two_first_versions_are_adopted_if_equal_and_else_a_conflict(office):
    ann, bob = office.desk("ann"), office.desk("bob")
    ann.write({"DUTY.md": "ann's", "same.md": "same", "a.md": "a"})
    bob.write({"DUTY.md": "bob's", "same.md": "same", "b.md": "b"})
    office.connect(ann, "ann").sync()
    report = office.connect(bob, "bob").sync()
    assert (paths(report.conflicts), paths(report.pulled), paths(report.pushed)) == (
        ["DUTY.md"],
        ["a.md"],
        ["b.md"],
    )


def test_a_rename_and_an_edit_both_hold(office):
    ann, bob = office.pair({"DUTY.md": "@a.md\n", "a.md": FIVE})
    ann.rename("a.md", "rb/b.md")
    bob.write({"a.md": FIVE + "6\n"})
    for desk in (ann, bob, ann):
        assert desk.sync().is_complete
    assert ann.files() == bob.files() == {"DUTY.md": "@rb/b.md\n", "rb/b.md": FIVE + "6\n"}


def test_a_rename_of_letter_case_leaves_one_file_with_its_history(office):
    ann, bob = office.pair({"duty.md": "catalogue"})
    ann.rename("duty.md", "DUTY.md")
    ann.sync()
    bob.sync()
    assert office.served.files() == bob.files() == {"DUTY.md": "catalogue"}
    assert [each.action for each in bob.library.history.log(bob.pack().id, "DUTY.md")] == [
        "renamed",
        "created",
    ]


def test_two_files_that_want_one_name_are_both_held(office):
    ann, bob = office.pair({"x.md": "x"})
    ann.write({"Notes.md": "ann's"})
    ann.sync()
    bob.write({"notes.md": "bob's", "y.md": "y"})
    report = bob.sync()
    assert (reasons(report.held), paths(report.pushed)) == (
        {"Notes.md": "bad_path", "notes.md": "bad_path"},
        ["y.md"],
    )
    bob.rename("notes.md", "mine.md")
    assert bob.sync().is_complete
    assert bob.files() == office.served.files()


def test_a_secret_is_held_until_it_is_marked_harmless(office):
    ann, bob = office.pair({"a.md": "a"})
    ann.write({"a.md": f"key {token()}", "b.md": "b"})
    assert reasons(ann.sync().held) == {"a.md": "secret"}
    assert office.served.files() == {"a.md": "a", "b.md": "b"}
    [warning] = ann.library.save(ann.pack().id, "a.md", f"key {token()}\n".encode()).warnings
    HarmlessMarks(ann.library.access).change(ann.pack().id, add=[warning.ref])
    assert ann.sync().is_complete
    bob.sync()
    assert token() in bob.files()["a.md"]


def test_a_rename_travels_whole_or_not_at_all(office):
    ann, _ = office.pair(before := {"DUTY.md": "@a.md\n", "a.md": "a\n", "faq.md": "see @a.md\n"})
    ann.write({"faq.md": f"see @a.md {token()}\n"})
    ann.rename("a.md", "b.md")
    assert reasons(ann.sync().held) == {"DUTY.md": "waiting", "b.md": "waiting", "faq.md": "secret"}
    assert office.served.files() == before
    ann.write({"faq.md": "see @b.md\n"})
    assert ann.sync().is_complete
    assert office.served.files() == ann.files()


def test_pulls_pass_the_quota_and_what_does_not_fit_there_stays_here(office):
    _, bob = office.pair({"keep.md": "1"})
    office.served.write({f"{number}.md": str(number) for number in range(98)})
    bob.write({"keep.md": "2", "x.md": "x", "y.md": "y"})
    report = bob.sync()
    assert (len(bob.files()), len(office.served.files())) == (101, 100)
    assert (reasons(report.held), paths(report.pushed)) == ({"y.md": "file_limit"}, ["keep.md", "x.md"])


@pytest.mark.parametrize("answer", Answer)
def test_the_loss_of_most_files_stops_and_asks(office, answer):
    ann, bob = office.pair({name: name for name in ("a.md", "b.md", "c.md", "d.md")})
    ann.remove("a.md", "b.md", "c.md")
    ann.sync()
    bob.write({"e.md": "e"})
    [question] = bob.sync().questions
    assert (question.reason.code, len(bob.files()), len(office.served.files())) == ("many_gone", 5, 1)
    assert bob.answer(answer).is_complete
    assert bob.files() == office.served.files()
    assert len(bob.files()) == (2 if answer is Answer.ACCEPT else 5)


def test_a_file_whose_reply_was_lost_does_not_return_after_its_deletion(office):
    ann, bob = office.pair({"x.md": "x"})

    def lose_everything_from_the_write_on(request, deliver):
        reply = deliver(request)
        if "a.md" not in office.served.files():
            return reply
        office.go_offline()
        raise httpx2.ReadError("lost")

    ann.write({"a.md": "a"})
    office.network = lose_everything_from_the_write_on
    assert ann.sync().failure.code == "offline"
    office.go_online()
    bob.sync()
    bob.remove("a.md")
    bob.sync()
    ann.sync()
    assert office.served.files() == {"x.md": "x"}


def test_outgoing_changes_can_wait_for_a_review(office):
    ann, bob = office.pair({"a.md": "a\n", "b.md": "b\n"})
    review.turn(bob.library, on=True)
    ann.write({"c.md": "c\n"})
    ann.sync()
    bob.write({"a.md": "a2\n", "b.md": "b2\n"})
    report = bob.sync()
    assert (paths(report.pulled), reasons(report.held)) == (["c.md"], {"a.md": "review", "b.md": "review"})
    assert bob.status().state == "pending"
    review.approve(bob.library, review.outgoing(bob.library))
    bob.write({"b.md": "unseen\n"})
    assert paths(bob.sync().pushed) == ["a.md"]
    review.discard(bob.library, review.outgoing(bob.library))
    assert bob.sync().is_complete
    assert bob.files()["b.md"] == "b\n"
