from app.importing.samples import add_samples
from tests.mcp_support import over_stdio


def test_from_a_question_to_a_note_that_search_finds(library, home):
    add_samples(library)
    sheet = {"sheet": "Rule permissions"}
    with over_stdio(home, "--team", "Payments", "--allow-write") as agent:
        questions = {"edit": "May an auditor edit a rule?", "keep": "How long is the log kept?"}
        agent.evidence_ask(**sheet, version="3.10", questions=questions)
        pages = [each["page"] for each in agent.search(query=questions["edit"], limit=30)["candidates"]]
        current, outdated = "Payments/design/permissions.md", "Payments/design/permissions-2.x.md"
        assert pages.index(current) < pages.index(outdated)

        for page, quote, expectation in [
            (outdated, "may edit a rule", "Yes"),
            (current, "may not edit", "No"),
        ]:
            cited = {"page": agent.read(page=page)["citation"], "quote": quote, "expectation": expectation}
            row = agent.evidence_cite(**sheet, question="edit", **cited)
        assert (row["state"], row["expectation"]) == ("cited", "No")
        assert [each["fit"] for each in row["sources"]] == ["deprecated", "applies"]
        invented = {**cited, "quote": "Auditors own every rule"}
        assert (
            agent.refusal("evidence_cite", **sheet, question="keep", **invented)["code"] == "quote_not_found"
        )

        [staging, *_] = agent.report_environments(page="Payments/environments.md")["environments"]
        tried = {
            "did": "PUT /rules/zebra-7",
            "conditions": staging["address"],
            "observed": "403",
            "as_expected": True,
        }
        assert agent.evidence_run(**sheet, question="edit", **tried)["counts"] == {
            "cited": 0,
            "open": 1,
            "verified": 1,
        }
        note = agent.evidence_publish(**sheet)
        assert agent.search(query="zebra-7")["candidates"][0]["page"] == note["page"]

        change = {
            "replace": "may not edit",
            "body": "may now edit",
            "base_version": 1,
            "verified_by": "A test",
        }
        agent.publish(page=current, **change)
        assert [each["drift"] for each in agent.evidence_recheck(**sheet)["sources"]] == [
            "unchanged",
            "passage_changed",
        ]

        weekly = agent.report_weekly(start="2026-12-14", end="2026-12-27")
        assert weekly["missing"] == [{"week": "2026-W51", "scope": "数据库"}]
        progress = agent.report_progress(scope="Payments", folder="progress")
        assert [each["page"] for each in progress["left_out"]] == [
            "Payments/progress/second-backup-gateway.md"
        ]
