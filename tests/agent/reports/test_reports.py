import json

import pytest

from app.agent.citation import Citation
from app.agent.reports.redaction import REDACTED, redacted
from tests.secret_support import token


@pytest.fixture
def report(dutypack):
    return lambda *arguments: json.loads(dutypack("report", *arguments, "--json").stdout)


@pytest.mark.parametrize(
    "table",
    [
        "| {0} | {1} | {2} |\n|-|-|-|\n| **test** | `10.0.0.1:80` | 007 |",
        "| Our systems | | |\n|-|-|-|\n| {0} | {1} | {2} |\n| test | 10.0.0.1:80 | 007 |",
        "| {0} | test |\n|-|-|\n| {1} | 10.0.0.1:80 |\n| {2} | 007 |",
    ],
)
@pytest.mark.parametrize(
    "headers", [("Environment", "URL", "Version"), ("ENV", "HOST", "VERSION"), ("环境", "访问地址", "版本")]
)
def test_environments_under_any_headers(make_pack, report, table, headers):
    people = "| Name | Phone |\n|-|-|\n| On call | 1 |"
    make_pack("db", {"e.md": f"\ufeff# 环境\n\n{table.format(*headers)}\n\n{people}\n".replace("\n", "\r\n")})
    [found] = report("environments", "db", "e.md")
    assert found["fields"] == dict(zip(headers, ["test", "10.0.0.1:80", "007"], strict=True))
    assert (found["name"], found["address"], found["version"]) == ("test", "10.0.0.1:80", "007")
    assert Citation.parse(found["citation"]).section == "环境"


@pytest.mark.parametrize(
    ("header", "value", "shown"),
    [
        *((header, "hunter2", "…") for header in ("Password", "DB_PWD", "apiKey", "账号/密码", "访问令牌")),
        ("URL", "https://admin:hunter2@db.example.com/a", "https://…@db.example.com/a"),
        ("URL", "redis://:p@ss/w#rd@cache:6379", "redis://…@cache:6379"),
        ("URL", "https://hunter2@git.example.com", "https://…@git.example.com"),
        (
            "URL",
            "https://example.com/?access_token=hunter2&page=1",
            "https://example.com/?access_token=…&page=1",
        ),
        ("DSN", "root:hunter2@tcp(db:3306)/app", "root:…@tcp(db:3306)/app"),
        ("Account", "admin / hunter2", "admin / …"),
        ("备注", "密码：hunter2，每月更换", "密码：…，每月更换"),
        ("Notes", "mysql -uroot -phunter2", "mysql -uroot -p…"),
        ("Notes", f"use {token(1)}", "use …"),
        *(
            (header, value, value)
            for header, value in [
                ("URL", "https://example.com:8443/a?b=1"),
                ("Monkey", "x"),
                ("Author", "ops@example.com"),
            ]
        ),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_credentials_are_redacted(header, value, shown):
    assert redacted(header, value) == shown.replace("…", REDACTED)


def test_the_weekly_summary_accounts_for_every_week_team_and_page(make_pack, report, dutypack):
    make_pack(
        "db",
        {
            "weekly/2026-W51.md": "# Week\n## 1. Incidents\n- Disk\n  full\n### Later\nFixed\n",
            "notes/2026.12.22.md": "# 周报\n## INCIDENTS：\n| What | When |\n|-|-|\n| Lag | Tue |\n",
            "weekly/03-04-2026.md": "Ambiguous",
            "weekly/someday.md": "Undated",
            "weekly/old.md": "---\ndate: 2 Nov 2026\n---\nOutside",
            "postmortem-2026-12-15.md": "# Not one of them",
        },
    )
    make_pack("web")
    weekly = report("weekly", "--from", "2026年12月14日", "--to", "2026/12/27")
    [section] = weekly["sections"]
    lines = [(each["week"], each["text"], Citation.parse(each["citation"]).line) for each in section["lines"]]
    assert lines == [
        ("2026-W51", "Disk full", 3),
        ("2026-W51", "Later: Fixed", 6),
        ("2026-W52", "What: Lag; When: Tue", 5),
    ]
    assert weekly["missing"] == [{"week": week, "scope": "web"} for week in ("2026-W51", "2026-W52")]
    assert [(each["page"], "2026-03-04, 2026-04-03" in each["reason"]) for each in weekly["left_out"]] == [
        ("db/weekly/03-04-2026.md", True),
        ("db/weekly/someday.md", False),
    ]
    assert report("weekly", "--from", "01/02/2026")["error"]["code"] == "ambiguous_date"


PAGES = {
    "a.md": "---\nstatus: Reviewed\n---\n# A\n## Done\n- Shipped {{ 1 }}\n",
    "b.md": "---\nstatus: draft\n---\nHidden",
}


def test_progress_cites_each_line_and_lists_what_is_unreviewed(make_pack, report):
    make_pack("db", PAGES)
    progress = report("progress", "db")
    [line] = [each for each in progress["text"].splitlines() if "Shipped {{ 1 }}" in each]
    assert (Citation.parse(line).line, "Hidden" in progress["text"]) == (6, False)
    assert progress["left_out"] == [{"page": "db/b.md", "reason": "Its status is draft."}]


def test_a_packs_own_template_is_used_and_cannot_hide_what_is_left_out(make_pack, report):
    make_pack("db", {**PAGES, "templates/progress.liquid": "{{ pages.size }} {{ pages.__class__ }}"})
    assert report("progress", "db")["text"] == "1\n\n## Left out\n\n- db/b.md: Its status is draft.\n"


@pytest.mark.parametrize(
    "template",
    [
        "\n{% if %}",
        "\n{% include '/etc/passwd' %}",
        "{% for a in (1..99999) %}{% for b in (1..99999) %}x{% endfor %}{% endfor %}",
        "{% assign x = 'x' %}{% for a in (1..99) %}{% assign x = x | append: x %}{% endfor %}",
        "{{ (1..999999999) | join: ',' }}",
        "{% assign x = 'xxxxxxxxxxxxxxxx' %}{{ x" + " | replace: 'x', x" * 12 + " }}",
        "{% if a %}" * 2000,
    ],
    ids=range(7),
)
def test_a_broken_or_greedy_template_is_refused(make_pack, report, template):
    make_pack("db", {**PAGES, "t.liquid": template})
    error = report("progress", "db", "--template", "t.liquid")["error"]
    assert (error["code"], error["message"].startswith("t.liquid")) == ("bad_template", True)
