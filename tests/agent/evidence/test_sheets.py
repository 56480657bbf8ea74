import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.agent.citation import Citation
from app.agent.evidence import exports
from app.agent.evidence.note import publish_as_person
from app.agent.evidence.rechecking import recheck
from app.agent.evidence.sheet import Question, Sheet, Source
from app.agent.evidence.sheets import Sheets, for_agents
from app.agent.shelf import Shelf
from app.agent.wording import as_text
from app.core import versions
from app.core.messages import Refusal
from app.core.references import Targets
from app.core.rendering.renderer import render_file
from app.core.secrets import MASK
from app.sync.status import KEY_VARIABLE
from tests.secret_support import token
from tests.sync_support import office_of

DESIGN = (
    "\ufeff---\nstatus: reviewed\napplies_to: [3.10]\n---\n"
    "# Roles\n## Auditors\nAn auditor may\nnot edit.\n\nEnd.\n"
).replace("\n", "\r\n")


@pytest.fixture
def pack(make_pack):
    return make_pack("db", {"design.md": DESIGN})


@pytest.fixture
def sheets(library, pack):
    sheets = Sheets(library)
    sheets.create("Task", "3.10")
    sheets.ask("Task", [("", "May an auditor edit?"), ("", "Unanswerable?")])
    return sheets


def cite(sheets, expectation="No"):
    return sheets.cite("task", "q1", "db/design.md", "auditor may not edit", expectation)


def run(sheets, as_expected=True):
    return sheets.record_run("Task", "Q1", "PUT /rules/7", "staging", "403", as_expected=as_expected)


def state(sheet):
    return sheet.questions[0].finding(sheet.version).state


def test_a_citation_names_section_and_version_and_an_open_question_holds_nothing_up(sheets):
    sheet = cite(sheets)
    [source] = sheet.questions[0].sources
    assert (source.cited.section, source.cited.version, source.cited.line) == ("auditors", 1, 7)
    assert source.quote == "auditor may\nnot edit"
    assert exports.counts_of(sheet) == {"cited": 1, "open": 1, "verified": 0}


def test_a_quote_must_occur_in_the_cited_version(sheets, library, pack):
    first = cite(sheets).questions[0].sources[0].citation
    library.save(pack.id, "design.md", b"Anyone may edit.")
    with pytest.raises(Refusal, match="does not occur in version 1"):
        sheets.cite("Task", "Q1", first, "Anyone may edit.", "Yes")
    assert sheets.cite("Task", "Q2", first, "End.", "x").questions[1].sources[0].cited.version == 1


def test_only_a_matching_run_of_the_present_expectation_verifies(sheets):
    states = [state(run(sheets)), state(cite(sheets)), state(run(sheets))]
    states += [
        state(cite(sheets, "Something else")),
        state(run(sheets)),
        state(run(sheets, as_expected=False)),
    ]
    assert states == ["to_confirm", "cited", "verified", "cited", "verified", "to_confirm"]
    run(sheets)
    assert state(sheets.amend("Task", "Task", "3.10.1")) == "cited"


@pytest.mark.parametrize(
    ("yes", "no", "expected"),
    [
        (("reviewed", ["3.10"]), ("reviewed", ["3.1"]), "yes"),
        (("draft", ["3.x"]), ("deprecated", ["3.10"]), "yes"),
        (("reviewed", []), ("draft", []), "yes"),
        (("reviewed", ["3.10"]), ("reviewed", []), "yes"),
        (("reviewed", ["3.10"]), ("reviewed", ["3.9+"]), ""),
        (("draft", ["3.10"]), ("reviewed", []), ""),
        (("deprecated", []), ("reviewed", ["4"]), ""),
    ],
)
@pytest.mark.parametrize("order", [tuple, reversed])
def test_applicability_and_review_decide_a_disagreement(yes, no, expected, order):
    sources = [Source(answer, "", "", answer, None, *page) for answer, page in (("yes", yes), ("no", no))]
    finding = Question("Q", "?", tuple(order(sources))).finding("3.10")
    assert (finding.expectation, finding.state) == (expected, "cited" if expected else "to_confirm")


def test_which_versions_a_page_covers():
    listed = [
        "3.10",
        "V3.10",
        "3.x",
        "3",
        "3.9+",
        ">=3.10",
        "<4",
        "all",
        "3.1",
        "3.11+",
        "<3.10",
        ">3.10",
        "beta+",
    ]
    assert [each for each in listed if versions.covers(each, "3.10.2")] == listed[:8]


@pytest.mark.parametrize(
    ("old", "new", "drift", "in_diff"),
    [
        ("End.", "End.\r\nMore.", "unchanged", ""),
        ("\r\n", "\n", "unchanged", ""),
        ("not edit", "edit", "passage_changed", "+edit."),
        ("An auditor", "No auditor", "passage_changed", "+No auditor may"),
        ("may\r\n", "may\r\nnever\r\n", "passage_changed", "+never"),
        ("reviewed", "deprecated", "standing_changed", "+status: deprecated"),
    ],
)
def test_recheck_follows_a_renamed_page(sheets, library, pack, old, new, drift, in_diff):
    sheet = cite(sheets)
    library.save(pack.id, "design.md", DESIGN.replace(old, new).encode())
    library.rename(pack.id, "design.md", "moved.md")
    [result] = recheck(sheet, Shelf(library))
    assert (result.drift, in_diff in result.diff()) == (drift, True)


def test_recheck_tells_of_a_deleted_page_and_a_disabled_pack(sheets, library, pack):
    sheet = cite(sheets)
    library.remove(pack.id, "design.md")
    assert "deleted" in str(recheck(sheet, Shelf(library))[0].message)
    library.packs.switch({pack.id: False})
    assert recheck(sheet, Shelf(library))[0].drift == "unavailable"


def test_only_verified_rows_are_published_and_never_over_other_text(sheets, library, pack):
    cite(sheets)
    with pytest.raises(Refusal, match="verified"):
        publish_as_person(library, "Task", pack)
    run(sheets)
    assert publish_as_person(library, "Task", pack).warnings == []
    note = library.pages.read(pack.id, "evidence/task.md")[1].decode()
    assert ("staging" in note, "Unanswerable" in note, Citation.parse(note).path) == (
        True,
        False,
        "design.md",
    )
    sheets.record_run("Task", "Q1", "Again", "canary", "403", as_expected=True)
    assert publish_as_person(library, "Task", pack).pages["evidence/task.md"].version == 2
    library.save(pack.id, "evidence/task.md", b"Edited by hand")
    with pytest.raises(Refusal, match="did not write"):
        publish_as_person(library, "Task", pack)


def test_no_secret_enters_a_sheet(sheets, library, pack):
    with pytest.raises(Refusal, match="secret"):
        sheets.record_run("Task", "Q1", f"curl with {token(1)}", "staging", "403", as_expected=True)
    library.save(pack.id, "keys.md", f"Use {token(1)} to sign in".encode())
    with pytest.raises(Refusal, match="does not occur"):
        sheets.cite("Task", "Q1", "db/keys.md", token(1)[:20], "x")


def test_an_agent_gets_no_quote_from_a_pack_that_was_switched_off(sheets, library, pack, agent_of):
    cite(sheets)
    library.packs.switch({pack.id: False})
    assert "may" not in agent_of().reply("evidence_sheet", sheet="Task").text.replace("May", "")


def test_sheets_are_their_owners_alone(sheets, library):
    assert Sheets(library.acting_as(library.account.add_person("other"))).names() == []


def test_a_formula_stays_text_and_the_export_imports_again(sheets, dutypack, tmp_path):
    sheets.ask("Task", [("F1", '=HYPERLINK("x")')])
    cite(sheets)
    dutypack("evidence", "export", "Task", tmp_path / "task.CSV")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "task.CSV").read_text("utf-8-sig"))))
    assert (rows[0]["state"], rows[2]["question"]) == ("cited", '\'=HYPERLINK("x")')
    copy = json.loads(dutypack("evidence", "import", "Copy", tmp_path / "task.CSV", "--json").stdout)
    assert [(each["name"], each["question"]) for each in copy["questions"]] == [
        (each.name, each.text) for each in sheets.get("Task").questions
    ]


@settings(max_examples=300)
@given(st.text("a中1 .)_*`[]()<>|~@&#!+=-\\", min_size=1, max_size=20).filter(str.strip))
def test_text_reads_the_same_after_going_through_markdown(text):
    page = render_file(as_text(text), "a.md", Targets(["a"]))
    assert (page.text().strip(), [each.tag for each in page.walk()][1:]) == (" ".join(text.split()), ["p"])


def test_agents_lose_the_quotes_of_a_pack_that_is_switched_off_on_the_server(tmp_path, monkeypatch):
    with office_of(tmp_path) as office:
        office.serve_every_client(monkeypatch)
        desk = office.hire("ann")
        monkeypatch.setenv(KEY_VARIABLE, desk.key)
        owner = office.hire("bob", teams=["web"])
        owner.write({"a.md": "Drain the node first."}, "web")
        owner.sync()
        desk.sync()
        sheets = Sheets(desk.library)
        sheets.create("drill")
        sheets.ask("drill", [("T1", "What comes first?")])
        sheet = sheets.cite("drill", "T1", "web/a.md", "Drain the node", "Draining")
        assert for_agents(sheet, Shelf(desk.library)) == sheet
        owner.library.packs.switch({owner.pack("web").id: False})
        owner.sync()
        assert for_agents(sheet, Shelf(desk.library)).questions[0].sources == ()


def test_a_quote_from_the_server_that_looks_like_a_secret_is_masked_for_agents(library):
    citation = str(Citation("web", "a.md", 1, "0" * 64))
    source = Source("It works", f"Use {token()}", citation, "kfl_1", None, "", [])
    library.packs.create(library.account.ensure_team("web"))
    sheet = for_agents(Sheet("drill", "", (Question("T1", "Which?", (source,)),)), Shelf(library))
    assert [each.quote for each in sheet.questions[0].sources] == [f"Use {MASK}"]
