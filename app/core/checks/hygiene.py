"""Checks that need nothing but the file itself."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from app.core import dates, front_matter, paths
from app.core.checks import commands
from app.core.checks.problem import Check, Problem, Splice
from app.core.checks.reading import File
from app.core.messages import Refusal, msg

_CRLF = re.compile("\r\n")
_REVIEW_FIELD = re.compile(r"(?<=[\r\n])[\"']?review_by", re.I)


def review(file: File, today: date) -> Iterator[Problem]:
    field = _REVIEW_FIELD.search(file.text, 0, front_matter.body_start(file.text))
    if not field or not paths.is_markdown(file.path):
        return
    header = front_matter.read(file.text)
    if not (written := header.fields.get("review_by")) or header.status == "deprecated":
        return
    line = file.line_at(field.start())
    try:
        due = dates.read(written)
    except Refusal as refusal:
        yield Problem(file.path, line, refusal.code, refusal.message)
        return
    if due < today:
        message = msg("This page was due for review on {date}.", date=due.isoformat())
        yield Problem(file.path, line, Check.REVIEW_OVERDUE, message)


def line_ends(file: File) -> Iterator[Problem]:
    if commands.is_shell_script(file.path, file.text) and "\r\n" in file.text:
        repair = [Splice(*end.span(), "\n") for end in _CRLF.finditer(file.text)]
        message = msg("This script has Windows line ends (CRLF), so a shell will fail on it.")
        yield Problem(file.path, file.line_at(repair[0].start), Check.CRLF_IN_SCRIPT, message, repair=repair)


def characters(file: File) -> Iterator[Problem]:
    """One problem of each kind for a line."""
    faults = defaultdict(list)
    for fault in file.command_faults():
        faults[file.line_at(fault.start), bool(fault.text.strip())].append(fault)
    for (line, is_quote), repair in faults.items():
        if is_quote:
            message = msg("This command has curly quotes, which do not quote anything.")
            yield Problem(file.path, line, Check.CURLY_QUOTE, message, repair=repair)
        else:
            character = file.text[repair[0].start]
            message = msg(
                "This command has an invisible character: U+{number:04X} {name}.",
                number=ord(character),
                name=unicodedata.name(character),
            )
            yield Problem(file.path, line, Check.INVISIBLE_CHARACTER, message, repair=repair)
