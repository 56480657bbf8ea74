"""What a sheet holds, and how a question's state follows from its sources and runs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import count
from typing import Any, Self

from app.agent.citation import Citation
from app.core import paths, versions
from app.core.messages import Code, Message, Refusal, msg


class State(StrEnum):
    TO_CONFIRM = "to_confirm"
    CITED = "cited"
    VERIFIED = "verified"

    @property
    def label(self) -> Message:
        labels = {
            self.TO_CONFIRM: msg("To confirm"),
            self.CITED: msg("Cited"),
            self.VERIFIED: msg("Verified"),
        }
        return labels[self]


class Fit(StrEnum):
    """How a page's `applies_to` and `status` suit the task."""

    APPLIES = "applies"
    UNSTATED = "unstated"
    OTHER_VERSION = "other_version"
    DEPRECATED = "deprecated"


@dataclass(frozen=True)
class Source:
    """A passage, what it leads one to expect, and what its page said of itself in that version."""

    expectation: str
    quote: str
    citation: str
    page_id: str
    pack_id: str | None
    status: str
    applies_to: list[str]

    @property
    def cited(self) -> Citation:
        found = Citation.parse(self.citation)
        assert found is not None
        return found

    def fit(self, version: str) -> Fit:
        return fit_of(self.status, self.applies_to, version)

    def check(self, version: str) -> Message:
        return described_fit(self.status, self.applies_to, version)


def fit_of(status: str, applies_to: Sequence[str], version: str) -> Fit:
    if status == "deprecated":
        return Fit.DEPRECATED
    if not (version and applies_to):
        return Fit.UNSTATED
    return Fit.APPLIES if any(versions.covers(each, version) for each in applies_to) else Fit.OTHER_VERSION


def described_fit(status: str, applies_to: Sequence[str], version: str) -> Message:
    review = msg("It is reviewed.") if status == "reviewed" else msg("It is not reviewed.")
    match fit_of(status, applies_to, version):
        case Fit.DEPRECATED:
            return msg("The page is deprecated.")
        case Fit.OTHER_VERSION:
            return msg(
                "The page applies to {listed}, not to {version}.", listed=list(applies_to), version=version
            )
        case Fit.APPLIES:
            return msg("The page applies to {version}. {review}", version=version, review=review)
        case Fit.UNSTATED if version:
            return msg("The page does not say which versions it applies to. {review}", review=review)
    return msg("The sheet names no version to check the page against. {review}", review=review)


@dataclass(frozen=True)
class Run:
    """What was done and seen. It counts only for the expectation and version that it was made under."""

    did: str
    conditions: str
    observed: str
    as_expected: bool
    expectation: str
    version: str
    author: str
    at: int


@dataclass(frozen=True)
class Finding:
    state: State
    reason: Message
    grounds: tuple[Source, ...] = ()
    """The sources of the expectation; none while there is no expectation."""
    run: Run | None = None

    @property
    def expectation(self) -> str:
        return self.grounds[0].expectation if self.grounds else ""


@dataclass(frozen=True)
class Question:
    name: str
    text: str
    sources: tuple[Source, ...] = ()
    runs: tuple[Run, ...] = ()

    def finding(self, version: str) -> Finding:
        usable = [each for each in self.sources if each.fit(version) in (Fit.APPLIES, Fit.UNSTATED)]
        if not self.sources:
            return Finding(State.TO_CONFIRM, msg("No source yet."))
        if not usable:
            return Finding(State.TO_CONFIRM, msg("No source is current for this version."))
        standing = {_gist(each.expectation) for each in usable if not _is_outranked(each, usable, version)}
        if len(standing) > 1:
            reason = msg("The sources disagree, and neither applicability nor review status decides.")
            return Finding(State.TO_CONFIRM, reason)
        grounds = tuple(each for each in usable if _gist(each.expectation) in standing)
        runs = [each for each in self.runs if each.version == version and _gist(each.expectation) in standing]
        if not runs:
            return Finding(State.CITED, msg("No run of this expectation is recorded yet."), grounds)
        if not runs[-1].as_expected:
            return Finding(
                State.TO_CONFIRM, msg("The last run did not go as the source says."), grounds, runs[-1]
            )
        return Finding(State.VERIFIED, msg("A run went as the source says."), grounds, runs[-1])


def _is_outranked(source: Source, rivals: Sequence[Source], version: str) -> bool:
    """Only by a page with every merit of this one, and more. Rank and date are no merits."""

    def merits(each: Source) -> set[str]:
        return {each.fit(version), each.status} & {Fit.APPLIES, "reviewed"}

    return any(merits(source) < merits(rival) for rival in rivals)


def _gist(text: str) -> str:
    return " ".join(paths.identity(text).split()).rstrip(".。")


@dataclass(frozen=True)
class Sheet:
    name: str
    version: str = ""
    """Of the product that the task concerns."""
    questions: tuple[Question, ...] = ()
    published: tuple[str, ...] = ()
    """The checksums of the notes made from it. A page that still has one may be published over."""

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        questions = tuple(
            Question(
                each["name"],
                each["text"],
                tuple(Source(**source) for source in each["sources"]),
                tuple(Run(**run) for run in each["runs"]),
            )
            for each in record["questions"]
        )
        return cls(record["name"], record["version"], questions, tuple(record["published"]))

    def to_record(self) -> dict[str, Any]:
        return asdict(self)

    def findings(self) -> list[tuple[Question, Finding]]:
        return [(question, question.finding(self.version)) for question in self.questions]

    def counts(self) -> dict[State, int]:
        found = Counter(finding.state for _, finding in self.findings())
        return {state: found[state] for state in State}

    def question(self, name: str) -> Question:
        for question in self.questions:
            if _gist(question.name) == _gist(name):
                return question
        known = [question.name for question in self.questions]
        message = msg(
            "The sheet has no question {name}. It has: {known}", name=paths.printable(name), known=known
        )
        raise Refusal(Code.NOT_FOUND, message)

    def with_question(self, changed: Question) -> Self:
        return replace(
            self, questions=tuple(changed if each.name == changed.name else each for each in self.questions)
        )

    def with_asked(self, asked: Iterable[tuple[str, str]]) -> Self:
        """Names and texts. What the sheet already asks is passed over, and a missing name becomes Q1, Q2…"""
        asked = list(asked)
        by_name = {_gist(each.name): each for each in self.questions}
        texts = {_gist(each.text) for each in self.questions}
        taken = by_name.keys() | {_gist(name) for name, _ in asked}
        free_names = (name for number in count(1) if _gist(name := f"Q{number}") not in taken)
        for name, text in asked:
            if (namesake := by_name.get(_gist(name))) and _gist(namesake.text) != _gist(text):
                raise Refusal(Code.CONFLICT, msg("Another question is already named {name}.", name=name))
            if not namesake and (name or _gist(text) not in texts):
                question = Question(name or next(free_names), text)
                by_name[_gist(question.name)] = question
                texts.add(_gist(text))
        return replace(self, questions=tuple(by_name.values()))
