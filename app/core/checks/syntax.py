"""YAML and JSON that does not parse."""

import json
import re
from collections.abc import Iterator

from app.core import front_matter, paths
from app.core.checks.problem import Check, Problem, Severity
from app.core.checks.reading import File
from app.core.content import BOM, LINE_END
from app.core.messages import msg

MAX_DEPTH = 200
_TOO_DEEP = msg("it is nested too deeply")
_HELM_TEMPLATE = re.compile(
    r"^[ \t]*\{[{%]|\{\{-?\s*(?:\.(?:Values|Release|Chart)\b|include |template )", re.M
)
_STARTS_WITH_FIELD = re.compile(r"\s*+(?:#.*+\s++)*+[\w-]++ ?:")
_NOT_A_NUMBER = re.compile(r'"(?:[^"\\]|\\.)*+"|(NaN|Infinity)')
_Fault = tuple[int, object]
"""A line, and what is wrong there."""


def problems(file: File) -> Iterator[Problem]:
    extension = paths.extension(file.path)
    text = file.text.removeprefix(BOM)
    if extension == "json":
        if fault := _json_fault(LINE_END.sub("\n", text)):
            message = msg("This JSON does not parse: {cause}.", cause=fault[1])
            yield Problem(file.path, fault[0], Check.INVALID_JSON, message, Severity.ERROR)
    elif extension in ("yaml", "yml"):
        if (fault := _yaml_fault(text)) and not _HELM_TEMPLATE.search(text):
            message = msg("This YAML does not parse: {cause}.", cause=fault[1])
            yield Problem(file.path, fault[0], Check.INVALID_YAML, message, Severity.ERROR)
    elif paths.is_markdown(file.path):
        header = text[: front_matter.body_start(text)]
        if _STARTS_WITH_FIELD.match(header, len("---")) and (fault := _yaml_fault(header)):
            message = msg("The front matter does not parse, so it is ignored: {cause}.", cause=fault[1])
            yield Problem(file.path, fault[0], Check.INVALID_YAML, message, Severity.ERROR)


def _json_fault(text: str) -> _Fault | None:
    constants: list[str] = []
    try:
        json.loads(text, parse_int=len, parse_constant=constants.append)
    except json.JSONDecodeError as error:
        return error.lineno, error.msg.removesuffix(" at").removesuffix(" starting")
    except RecursionError:
        return 1, _TOO_DEEP
    if not constants:
        return None
    first = next(token for token in _NOT_A_NUMBER.finditer(text) if token[1])
    return text.count("\n", 0, first.start()) + 1, msg("{word} is not a JSON value", word=first[1])


def _yaml_fault(text: str) -> _Fault | None:
    """Reads events and builds nothing, so any tag is fine and no alias is ever expanded."""
    import yaml  # Slow to import.

    anchors = set()
    depth = 0
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if depth > MAX_DEPTH:
                return line, _TOO_DEEP
            if isinstance(event, yaml.AliasEvent) and event.anchor not in anchors:
                return line, msg("no anchor is named {name}", name=event.anchor)
            anchors.add(getattr(event, "anchor", None))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if mark is None or mark.index >= len(text.rstrip()) or "expected ':'" in str(error.problem):
            mark = error.context_mark or mark  # What was left open says more than where the parser gave up.
        return (mark.line + 1 if mark else 1), error.problem
    except yaml.reader.ReaderError as error:
        return text.encode().count(b"\n", 0, error.position) + 1, error.reason
    return None
