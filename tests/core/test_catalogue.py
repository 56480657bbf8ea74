import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core import catalogue
from app.core.snapshot import Snapshot
from tests.secret_support import token


def pack_of(files):
    return Snapshot({path: text.encode() for path, text in files.items()})


def test_a_draft_lists_every_file_by_folder_with_its_title():
    snapshot = pack_of(
        {
            "runbooks/api 5xx.md": "\ufeff---\r\ntitle: API errors\r\n---\r\n# Other",
            "runbooks/db.md": "Intro\n\n# Ask @oncall.md [now]",
            "Dockerfile": "FROM scratch",
            "fix.sh": "#!/bin/sh\r\n# Restart the API\r\n",
            "key.md": f"# {token()}",
        }
    )
    drafted = catalogue.draft(snapshot)
    assert drafted.decode().splitlines()[4:] == [
        "- @Dockerfile",
        "- @fix.sh — Restart the API",
        "- @key.md",
        "",
        "## runbooks",
        "",
        "- @runbooks/api 5xx.md — API errors",
        r"- @runbooks/db.md — Ask \@oncall.md \[now]",
    ]
    after = snapshot.with_file("DUTY.md", drafted)
    assert after.reachable().keys() == after.files.keys()
    assert all(mention.resolved for mention in after.mentions("DUTY.md"))


def test_a_full_chinese_pack_gets_a_chinese_catalogue_within_the_limit():
    drafted = catalogue.draft(pack_of({f"手册/故障{n}.md": "# " + "连接池" * 200 for n in range(99)}))
    assert drafted.decode().startswith("# 值班知识目录")
    assert len(drafted) <= catalogue.MAX_CATALOGUE_BYTES


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("\ufeff* @r/a.md\r\n  more\r\n\r\nEnd", "\ufeff* @r/a.md\r\n  more\r\n* @r/b.md — B\r\n\r\nEnd"),
        ("- R\n  - @r/a.md\n- Other\n", "- R\n  - @r/a.md\n  - @r/b.md — B\n- Other\n"),
        ("# Duty", "# Duty\n\n- @r/b.md — B\n"),
        ("+ Other", "+ Other\n+ @r/b.md — B"),
        ("", "- @r/b.md — B\n"),
        ("```\nopen", "- @r/b.md — B\n\n```\nopen"),
        ("See [b](r/b.md)", "See [b](r/b.md)"),
    ],
)
def test_a_line_is_added_where_it_belongs(before, after):
    snapshot = pack_of({"DUTY.md": before, "r/a.md": "", "r/b.md": "# B"})
    assert catalogue.listing(snapshot, ["r/b.md"]).decode() == after


@given(st.lists(st.sampled_from(["- ", "@r/a.md", "\n", "\r\n", "```", "    ", "> ", "文", "<!--", "---"])))
def test_listing_reaches_the_file_and_only_inserts(pieces):
    snapshot = pack_of({"DUTY.md": "".join(pieces), "r/a.md": "", "r/b.md": ""})
    listed = catalogue.listing(snapshot, ["r/b.md"])
    assert "r/b.md" in snapshot.with_file("DUTY.md", listed).reachable()
    before = snapshot.files["DUTY.md"]
    grown = len(listed) - len(before)
    assert any(listed[:at] + listed[at + grown :] == before for at in range(len(before) + 1))
