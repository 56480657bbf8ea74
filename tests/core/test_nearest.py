import pytest

from app.core.nearest import nearest_heading, nearest_paths
from app.core.references import Targets

TARGETS = Targets(
    ["DUTY.md", "runbooks/api-5xx.md", "runbooks/db.md", "faq.md", "img/api-5xx.png", "数据库连接池.md"]
)


@pytest.mark.parametrize(
    ("target", "first"),
    [
        ("db.md", "runbooks/db.md"),
        ("duty.md", "DUTY.md"),
        ("runbook/api-5x.md", "runbooks/api-5xx.md"),
        ("old/place/api-5xx.md", "runbooks/api-5xx.md"),
        ("faq.txt", "faq.md"),
        ("数据库连接.md", "数据库连接池.md"),
        ("api5xx.png", "img/api-5xx.png"),
    ],
)
def test_the_likeliest_path_comes_first(target, first):
    assert nearest_paths(target, "runbooks/api-5xx.md", TARGETS)[0] == first


@pytest.mark.parametrize("target", ["zoo.md", "runbooks/kafka.md"])
def test_nothing_is_offered_for_a_name_like_no_other(target):
    assert nearest_paths(target, "DUTY.md", TARGETS) == []


def test_the_nearest_heading():
    assert nearest_heading("rolback", ["symptoms", "rollback"]) == "rollback"
    assert nearest_heading("owners", ["symptoms", "rollback"]) is None
