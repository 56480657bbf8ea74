"""A sheet as JSON, CSV or Markdown."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from app.agent.context import moment
from app.agent.evidence.sheet import Question, Run, Sheet, Source, State
from app.agent.reading import BAD_ARGUMENT
from app.agent.wording import as_text, link
from app.core import spreadsheet
from app.core.messages import Refusal, Wording, msg

_COLUMNS = ("name", "question", "state", "reason", "expectation", "citation", "quote", "check")
_RUN_COLUMNS = ("did", "conditions", "observed", "as_expected")


def export(sheet: Sheet, form: str, word: Wording = str) -> str:
    """Markdown is for people, and is worded for them. JSON and CSV are for programs."""
    match form:
        case "json":
            return json.dumps(to_json(sheet), ensure_ascii=False, indent=2) + "\n"
        case "md" | "markdown":
            return to_markdown(sheet, word)
        case "csv":
            return spreadsheet.to_csv([(*_COLUMNS, *_RUN_COLUMNS), *_csv_rows(sheet)])
    raise Refusal(BAD_ARGUMENT, msg("Name the file .md, .csv or .json."))


def counts_of(sheet: Sheet) -> dict[str, int]:
    counts = sheet.counts()
    return {
        "cited": counts[State.CITED],
        "open": counts[State.TO_CONFIRM],
        "verified": counts[State.VERIFIED],
    }


def to_json(sheet: Sheet) -> dict[str, Any]:
    questions = [question_json(question, sheet.version) for question in sheet.questions]
    return {"name": sheet.name, "version": sheet.version, "counts": counts_of(sheet), "questions": questions}


def question_json(question: Question, version: str) -> dict[str, Any]:
    finding = question.finding(version)
    return {
        "name": question.name,
        "question": question.text,
        "state": finding.state,
        "reason": str(finding.reason),
        "expectation": finding.expectation or None,
        "sources": [
            {
                "expectation": source.expectation,
                "citation": source.citation,
                "quote": source.quote,
                "status": source.status,
                "applies_to": source.applies_to,
                "fit": source.fit(version),
                "decides": source in finding.grounds,
            }
            for source in question.sources
        ],
        "runs": [{**asdict(run), "at": moment(run.at)} for run in question.runs],
    }


def to_markdown(sheet: Sheet, word: Wording = str) -> str:
    summary = msg("Questions: {cited} cited, {open} open, {verified} verified.", **counts_of(sheet))
    if sheet.version:
        summary = msg("Version {version}. {summary}", version=as_text(sheet.version), summary=summary)
    sections = (question_markdown(question, sheet.version, word) for question in sheet.questions)
    return "\n\n".join([f"# {as_text(sheet.name)}", word(summary), *sections]) + "\n"


def question_markdown(question: Question, version: str, word: Wording = str) -> str:
    finding = question.finding(version)
    lines = [word(msg("**{state}.** {reason}", state=finding.state.label, reason=finding.reason)), ""]
    for source in question.sources:
        lines += source_lines(source, version, word, decides=source in finding.grounds)
    lines += (line for run in question.runs for line in run_lines(run, word))
    return "\n".join([f"## {as_text(question.name)}: {as_text(question.text)}", "", *lines]).rstrip()


def source_lines(source: Source, version: str, word: Wording, *, decides: bool = True) -> Iterator[str]:
    text, check = as_text(source.expectation), as_text(word(source.check(version)))
    yield "- " + word(
        msg("**Expected:** {text}", text=text) if decides else msg("Also cited: {text}", text=text)
    )
    yield "  - " + word(msg("Source: {link}. {check}", link=link(source.cited), check=check))
    yield "  - " + word(msg("Passage: “{text}”", text=as_text(source.quote)))


def run_lines(run: Run, word: Wording) -> Iterator[str]:
    author, day, observed = as_text(run.author), moment(run.at)[:10], as_text(run.observed)
    yield "- " + word(
        msg("**Run** by {author} on {day}: {did}", author=author, day=day, did=as_text(run.did))
    )
    yield "  - " + word(msg("Conditions: {text}", text=as_text(run.conditions)))
    yield "  - " + word(
        msg("Observed: {text}", text=observed)
        if run.as_expected
        else msg("Observed, **not** as expected: {text}", text=observed)
    )


def _csv_rows(sheet: Sheet) -> Iterator[list[object]]:
    """One for each source, so that a disagreement shows both sides."""
    for question, finding in sheet.findings():
        run = finding.run or next(reversed(question.runs), None)
        tried = [getattr(run, column, "") for column in _RUN_COLUMNS]
        cited = [
            [each.expectation, each.citation, each.quote, each.check(sheet.version)]
            for each in question.sources
        ]
        for source in cited or [[""] * 4]:
            yield [question.name, question.text, finding.state, finding.reason, *source, *tried]
