from hypothesis import given
from hypothesis import strategies as st

from app.importing.distilling.parts import size, split

BLOCKS = [
    "# Title\n\n",
    "连接池打满。" * 9,
    "word " * 30,
    "\n\n",
    "- item\n",
    "```\nls\n\npwd\n```\n",
    "x" * 150,
]


@given(st.lists(st.sampled_from(BLOCKS)), st.integers(40, 400))
def test_parts_fit_and_lose_nothing(blocks, limit):
    text = "".join(blocks)
    parts = split(text, limit)
    assert all(size(part) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_a_code_block_is_not_cut():
    code = "```\nstop\n\n# not a heading\nstart\n```\n"
    assert split(f"{'word ' * 8}\n\n{code}", 60)[1] == code


def test_each_piece_of_a_long_table_has_its_header():
    header, rows = "| host | port |\n| --- | --- |\n", [f"| db-{n} | 3306 |\n" for n in range(50)]
    parts = split(header + "".join(rows), 200)
    assert all(part.startswith(header) for part in parts)
    assert "".join(part.removeprefix(header) for part in parts) == "".join(rows)
