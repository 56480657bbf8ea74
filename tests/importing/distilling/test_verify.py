import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.importing.distilling.verify import Source

SOURCE = """\
# Pool

1. Wait 30 seconds; at 90% page P1. Version 1.0.21 holds 1,000 rows, since 2024-03-05. 重试间隔5分钟。
2. Run systemctl restart db-proxy --no-block and look at max_connections.
7. Then `rm -rf /tmp/cache`.

```sh
kubectl delete pods \\
  -l app=db
```

| timeout (ms) | filter |
| --- | --- |
| 250 | `ps aux \\| grep db` |
"""


def marked(draft):
    claims = Source(SOURCE).unsupported(draft)
    assert all(draft[claim.start : claim.end] == claim.text for claim in claims)
    return [claim.text for claim in claims]


@pytest.mark.parametrize(
    "draft",
    [
        SOURCE,
        "Wait 30s, or 5 min. 1000 rows, ９０％, 250 ms, v1.0.21.",
        "## 3. Fix\n\n4. Step 9: act\n\n![](images/0123456789ab.png)",
        "- Run:\n  ```\n  $ kubectl delete pods -l app=db\n  ps aux | grep db\n  ```",
        "`systemctl restart db-proxy --no-block`, `max_connections` and `kubectl`",
        "执行rm -rf /tmp/cache即可",
    ],
)
def test_a_faithful_draft_has_no_marks(draft):
    assert marked(draft) == []


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        ("🔥 Wait 300 s at 9%", ["300 s", "9%"]),
        ("Wait 30 minutes, 间隔5秒", ["30 minutes", "5秒"]),
        ("Page P2 on 1.0.2 or 0.21 since 2024-05-03", ["P2", "1.0.2", "0.21", "2024-05-03"]),
        ("Retry 7 times", ["7"]),
        ("`rm -rf /` or `rm -rf /tmp`", ["rm -rf /", "rm -rf /tmp"]),
        ("```\nkubectl delete pods\n```", ["kubectl delete pods"]),
        (
            "`systemctl restart db` `systemctl restart db-proxy`",
            ["systemctl restart db", "systemctl restart db-proxy"],
        ),
        ("`max_conn`", ["max_conn"]),
        ("> ```\n> kill -9 4242", ["kill -9 4242"]),
        ("Text\n\n    reboot now\n", ["reboot now"]),
        ("Run kubectl drain node-a, then wait.", ["kubectl drain node-a"]),
    ],
)
def test_what_the_source_does_not_say_is_marked(draft, expected):
    assert marked(draft) == expected


@given(st.lists(st.sampled_from([*"`\n \\>-1.中", "```\n", "    ", "rm -rf a", "30 s", "kubectl ", "x"])))
def test_a_document_supports_itself(pieces):
    text = "".join(pieces)
    assert Source(text).unsupported(text) == []
