import pytest

from app.agent.evidence.question_files import read_questions
from app.core.messages import Refusal

ONE, TWO = "If so, may an auditor edit?", "审计员能导出日志吗？"
NAMED = [("T1", ONE), ("T2", TWO)]
UNNAMED = [("", ONE), ("", TWO)]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.csv", f'name,question\nT1,"{ONE}"\nT2,{TWO}\n', NAMED),
        ("A.CSV", f"sep=;\nQuestions;;\n;;\nOWNER; QUESTION ;ID\nx;{ONE};T1\n\n;{TWO};T2\n;;\n", NAMED),
        ("a.txt", f"编号\t问题\nT1\t{ONE}\nT2\t{TWO}", NAMED),
        ("a.md", f"# Plan\n\n| ID | **Question** |\n|:--|---|\n| T1 | {ONE} |\n| T2 | {TWO} |\n", NAMED),
        ("a.csv", f'T1,"{ONE}"\nT2,{TWO}\n', NAMED),
        ("a.txt", f"T1: {ONE}\nT2：{TWO}\n", NAMED),
        ("a.csv", f"Question\n{ONE}\n{TWO}\n", UNNAMED),
        ("a.csv", f'Question\n"{ONE}"\n"{TWO}"\n', UNNAMED),
        ("a.csv", f'"{ONE}"\n{TWO}\n', UNNAMED),
        ("a.txt", f"{ONE}\n\n{TWO}\n", UNNAMED),
        ("a.md", f"Release review\n\n- [ ] {ONE}\n2、{TWO}\n", UNNAMED),
    ],
    ids=lambda value: ascii(value)[:24],
)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_files_as_people_save_them(name, text, expected, saved):
    assert read_questions(name, saved(text).encode()) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TWO.encode("gbk"), "not UTF-8"),
        (b"name,owner\nT1,db\n", "Head the one"),
        (b"id,question\n", "no questions"),
    ],
)
def test_what_cannot_be_read_names_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_questions("a.csv", content)
