"""Which cited passages have changed since they were cited."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import unified_diff
from enum import StrEnum
from functools import cache

from app.agent.evidence.quoting import locate
from app.agent.evidence.sheet import Sheet, Source
from app.agent.original import Original
from app.agent.shelf import Shelf
from app.core import line_diff
from app.core.content import BOM, LINE_END
from app.core.messages import Message, Refusal, msg


class Drift(StrEnum):
    UNCHANGED = "unchanged"
    PASSAGE_CHANGED = "passage_changed"
    STANDING_CHANGED = "standing_changed"
    """The passage is still there, but the page's status or versions are no longer what was checked."""
    UNAVAILABLE = "unavailable"


@dataclass(frozen=True)
class Recheck:
    question: str
    source: Source
    drift: Drift
    message: Message
    before: str = ""
    after: str = ""

    def diff(self) -> str:
        lines = unified_diff(self.before.splitlines(), self.after.splitlines(), "cited", "now", lineterm="")
        return "\n".join(lines)

    def to_json(self) -> dict[str, str]:
        return {
            "question": self.question,
            "citation": self.source.citation,
            "drift": self.drift,
            "message": str(self.message),
            "diff": self.diff(),
        }


def drifted(results: Sequence[Recheck]) -> list[Recheck]:
    return [each for each in results if each.drift is not Drift.UNCHANGED]


def tally(results: Sequence[Recheck]) -> Message:
    return msg(
        "Changed or unavailable: {count} of {total:# source|# sources}.",
        total=len(results),
        count=len(drifted(results)),
    )


def summary(results: Sequence[Recheck]) -> str:
    details = (
        f"{each.question}: {each.source.cited.page}: {each.message}\n{each.diff()}"
        for each in drifted(results)
    )
    return "\n\n".join([str(tally(results)), *map(str.rstrip, details)])


def recheck(sheet: Sheet, shelf: Shelf) -> list[Recheck]:
    """One for each source. Each version of a page is fetched and compared once, however often it is cited."""
    fetch, compare = cache(shelf.fetch), cache(_Comparison)
    return [
        _recheck(question.name, source, fetch, compare)
        for question in sheet.questions
        for source in question.sources
    ]


def _recheck(
    name: str, source: Source, fetch: Callable[[str], Original], compare: Callable[[str, str], "_Comparison"]
) -> Recheck:
    try:
        cited = fetch(str(replace(source.cited, line=0, section="")))
        if cited.is_current:
            return Recheck(name, source, Drift.UNCHANGED, msg("The page is as it was cited."))
        if cited.latest_version is None:
            return Recheck(name, source, Drift.PASSAGE_CHANGED, msg("The page was deleted."), source.quote)
        current = fetch(cited.page_id)
    except Refusal as refusal:
        return Recheck(name, source, Drift.UNAVAILABLE, refusal.message)
    span = locate(source.quote, cited.text, cited.lines.start(source.cited.line - 1)) or (0, 0)
    first, last = (cited.lines.position(offset)[0] for offset in span)
    before, after = compare(cited.text, current.text).at(range(first - 1, last))
    # Whole lines are compared, since a "not" just outside the quote changes what it says.
    if before.split() != after.split():
        message = msg("The passage is different in version {version}.", version=current.version)
        return Recheck(name, source, Drift.PASSAGE_CHANGED, message, before, after)
    if _standing(cited) != _standing(current):
        message = msg("The passage is the same, but the page's status or versions have changed.")
        return Recheck(name, source, Drift.STANDING_CHANGED, message, _standing(cited), _standing(current))
    return Recheck(name, source, Drift.UNCHANGED, msg("The page has changed, but not this passage."))


def _standing(original: Original) -> str:
    header = original.front_matter
    return f"status: {header.status}\napplies_to: {', '.join(header.applies_to)}"


class _Comparison:
    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = (LINE_END.split(text.removeprefix(BOM)) for text in (old, new))
        self._changes = line_diff.changes(self._old, self._new)

    def at(self, lines: range) -> tuple[str, str]:
        """Those old lines, widened to the changes that touch them, and what they have become."""
        touching = [
            each for each in self._changes if each.old.start < lines.stop and each.old.stop > lines.start
        ]
        if not touching:
            same = "\n".join(self._old[lines.start : lines.stop])
            return same, same
        first, last = touching[0], touching[-1]
        lead, trail = max(first.old.start - lines.start, 0), max(lines.stop - last.old.stop, 0)
        return (
            "\n".join(self._old[first.old.start - lead : last.old.stop + trail]),
            "\n".join(self._new[first.new.start - lead : last.new.stop + trail]),
        )
