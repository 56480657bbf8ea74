from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core import dates
from app.core.messages import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-14", "2026/3/14", "2026.03.14", "20260314", "2026年3月14日", "２０２６年３月１４号",
        "2026–03–14", "2026-03-14T09:30:00+08:00", "14 March 2026", "Sat, Mar 14th, 2026", "14-MAR-26",
        "14.03.2026", "3/14/2026 9:30 AM", "3/14/26", " 2026. 3. 14. ",
    ],
)  # fmt: skip
def test_every_usual_spelling_gives_the_same_date(text):
    assert dates.read(text) == date(2026, 3, 14)


@pytest.mark.parametrize("text", ["03/04/2026", "3.4.2026", "3/4/26", "26-03-14"])
def test_an_ambiguous_date_is_refused_with_its_readings(text):
    with pytest.raises(Refusal, match="2026-03-") as refused:
        dates.read(text)
    assert refused.value.code == dates.AMBIGUOUS_DATE


@pytest.mark.parametrize("text", ["", "soon", "2026-02-30", "2026-03", "March 2026", "31/31/2026"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal) as refused:
        dates.read(text)
    assert refused.value.code == dates.BAD_DATE


def test_a_date_is_found_in_a_name_but_a_version_is_not_one():
    assert dates.search("weekly/周报_2026_03_14-v2.md") == date(2026, 3, 14)
    assert dates.search("Upgrade to 1.2.26 on 10.0.20.26") is None


@given(st.dates(date(1990, 1, 1), date(2099, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%Y%m%d"]))
def test_a_date_is_never_misread(day, spelling):
    if spelling != "%Y%m%d" and day.month != day.day <= 12:
        with pytest.raises(Refusal, match=day.isoformat()):
            dates.read(day.strftime(spelling))
    else:
        assert dates.read(day.strftime(spelling)) == day
