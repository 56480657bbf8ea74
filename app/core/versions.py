"""Product versions, as a page's `applies_to` lists them. They are text, so `3.10` is not `3.1`."""

import re

_BOUND = re.compile(r"(?P<sign>>=|≥|<=|≤|>|<)\s*(?P<version>.+)|(?P<lowest>.+)\+")
_EVERY_VERSION = ("*", "all", "any", "全部", "所有")


def covers(listed: str, wanted: str) -> bool:
    """`3.10.2` is covered by `3.10`, `v3.10`, `3.x`, `3.9+`, `>=3.9`, `<4` and `all`."""
    if listed.strip().lower() in _EVERY_VERSION:
        return True
    if bound := _BOUND.fullmatch(listed.strip()):
        limit = _numbers(bound["version"] or bound["lowest"])
        found = [*_numbers(wanted), *[0] * len(limit)][: len(limit)]
        sign = {"≥": ">=", "≤": "<=", None: ">="}.get(bound["sign"], bound["sign"])
        return (
            bool(limit and _numbers(wanted))
            and ("=" if found == limit else ">" if found > limit else "<") in sign
        )
    family = _bare(listed).removesuffix(".x").removesuffix(".*")
    return f"{_bare(wanted)}.".startswith(f"{family}.") or _bare(listed) == _bare(wanted)


def _bare(version: str) -> str:
    return version.strip().lower().removeprefix("v")


def _numbers(version: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,9}", version)]
