import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.references import Targets, scan
from app.search import tokens
from app.search.chunks import outline
from app.search.chunks.outline import CHUNK_TOKENS, token_estimate

PAGE = """\
---
title: Pool exhausted
summary: What to do when requests queue.
---
# Pool exhausted

See [the dashboard](https://grafana.example/d/1) and @other.md first.

## Fix

### Quickly

Restart **one** pod.

```sh
# not a heading
kubectl delete pod api-0
```
"""


def cut(path, text):
    return outline(path, text, scan(text, path, Targets(["other.md", "renamed/elsewhere.md"])))


def sections(path, text):
    return [chunk for chunk in cut(path, text).chunks if not chunk.is_heading]


def test_terms_are_han_pairs_and_the_stems_of_identifier_parts():
    assert tokens.terms("连接池 KubePodRestarting ｍａｘ_connections") == [
        *("连接", "接池", "kube", "pod", "restart", "max", "connect")
    ]
    assert {"max_connections", "1.0.21", "池"} <= tokens.spellings("db.max_connections v1.0.21 连接池")


def test_markdown_is_cut_at_headings_and_led_by_their_trail():
    assert [chunk.text for chunk in cut("a.md", PAGE).chunks] == [
        "Pool exhausted\nWhat to do when requests queue.\nSee the dashboard and first.",
        "Pool exhausted > Fix > Quickly\nRestart one pod.\n# not a heading\nkubectl delete pod api-0",
        *("Pool exhausted", "Fix", "Quickly"),
    ]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.md", PAGE),
        ("a.yaml", "one:\n  two: 2\nthree: 3\n"),
        ("a.toml", "[a]\nb = 1\n[c]\nd = 2\n"),
        ("a.txt", "a\nb\n"),
    ],
)
def test_a_bom_and_crlf_change_nothing_that_is_embedded(path, text):
    saved_on_windows = "\ufeff" + text.replace("\n", "\r\n")
    assert [each.text for each in cut(path, saved_on_windows).chunks] == [
        each.text for each in cut(path, text).chunks
    ]


def test_no_path_is_embedded():
    renamed = PAGE.replace("@other.md", "@renamed/elsewhere.md")
    assert [each.text for each in cut("b.md", renamed).chunks] == [
        each.text for each in cut("a.md", PAGE).chunks
    ]


RULES = [
    {"alert": f"Alert{n}", "expr": f"rate(errors_total[5m]) > {n}", "summary": "word " * 40} for n in range(9)
]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("one-line.json", json.dumps({"rules": RULES})),
        ("indented.json", json.dumps({"rules": RULES}, indent=2)),
        (
            "rules.yaml",
            "rules:\n" + "".join("- " + "\n  ".join(f"{k}: {v}" for k, v in r.items()) + "\n" for r in RULES),
        ),
    ],
)
def test_each_record_of_a_config_is_a_chunk_under_its_name(path, text):
    records = [chunk for chunk in sections(path, text) if "errors_total" in chunk.text]
    assert [chunk.heading for chunk in records] == [f"rules > Alert{n}" for n in range(9)]
    assert all(f"> {n}" in text[chunk.start : chunk.end] for n, chunk in enumerate(records))


@pytest.mark.parametrize(
    ("path", "template"),
    [
        ("a.sh", "# Says what {0} does, at some length.\n{0}() {{\n  kubectl {0} the-node --force\n}}\n\n"),
        ("a.py", "# Says what {0} does, at some length.\ndef {0}(node):\n    return run('{0}', node)\n\n\n"),
        ("a.ini", "[{0}]\ntimeout = 30 seconds at the very most\ncommand = kubectl {0} the-node\n"),
        (
            "a.yaml",
            "---\napiVersion: batch/v1\nkind: Job\nmetadata:\n  name: {0}\n  labels: {{{{ .Labels }}}}\n",
        ),
    ],
)
def test_scripts_and_configs_are_cut_at_their_own_parts(path, template):
    chunks = sections(path, template.format("drain") + template.format("uncordon"))
    assert [chunk.heading for chunk in chunks] == ["drain", "uncordon"]
    assert "uncordon" not in chunks[0].text


@given(
    st.sampled_from(["a.md", "a.yaml", "a.json", "a.py", "a.ini", "a.txt"]),
    st.lists(
        st.sampled_from(
            [
                "# ",
                "```",
                "- ",
                "\n",
                "\r",
                "  ",
                "{",
                "}",
                "[",
                '"',
                ",",
                "a: ",
                "池" * 300,
                "word " * 150,
                "---",
            ]
        )
    ),
)
def test_any_text_gives_chunks_of_bounded_size_within_it(path, pieces):
    text = "".join(pieces)
    for chunk in cut(path, text).chunks:
        assert 0 <= chunk.start <= chunk.end <= len(text)
        assert 0 < token_estimate(chunk.text) < 2 * CHUNK_TOKENS
