"""A page's tables as environment candidates."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.agent.citation import Citation
from app.agent.original import Original
from app.agent.reports.outline import Outline, Row
from app.agent.reports.redaction import redacted
from app.agent.reports.report import LeftOut, Report, left_out_section
from app.agent.wording import as_text, link
from app.core.messages import Wording, msg

CAVEAT = msg("These are documented values, not observed ones. Check one before you rely on it.")
_ROLES = {
    "environment": r"\benv(?:ironment)?s?\b|\bclusters?\b|\bstage\b|环境|集群",
    "name": r"\bname\b|\bservice\b|\binstance\b|\bsite\b|名称|名字|服务|实例",
    "address": r"\b(?:address|url|uri|host(?:name)?|endpoint|ip|domain|dsn|server)(?:e?s)?\b"
    r"|地址|域名|主机|网址|入口",
    "version": r"\b(?:version|release|build)\b|版本",
}
_CODE_SPAN = re.compile(r"`+([^`]*)`+")
_ENTITY = re.compile(r"&#?\w+;")
_MARKUP = re.compile(
    r"\[([^\[\]]*)\]\(<?([^\s()<>]*)>?\)|<([a-z]+://[^<>\s]*)>|(<br ?/?>)|\*\*|\\([!-/:-@\[-`{-~])", re.I
)


@dataclass(frozen=True)
class Environment:
    fields: dict[str, str]
    roles: dict[str, str]
    """The values that its headers mark as `name`, `address` and `version`."""
    citation: Citation

    def to_json(self) -> dict[str, object]:
        return {**self.roles, "fields": self.fields, "citation": str(self.citation)}


def environments_report(original: Original, word: Wording = str) -> Report:
    found, left_out = [], []
    for table in Outline(original).tables:
        if candidates := list(_candidates(table)):
            found += candidates
        else:
            reason = msg("No header of this table names an environment or an address.")
            left_out.append(LeftOut(f"{original.page}:{table[0].citation.line}", reason))
    lines = ["# " + word(msg("Environments in {page}", page=as_text(original.page))), "", word(CAVEAT)]
    for each in found:
        lines += ["", f"## {as_text(each.roles.get('name') or next(filter(None, each.fields.values())))}", ""]
        lines += (
            f"- {as_text(name)}: {as_text(value)} ({link(each.citation)})"
            for name, value in each.fields.items()
            if value
        )
    lines += [] if found else ["", word(msg("This page has no table of environments."))]
    data = {
        "caveat": str(CAVEAT),
        "environments": [each.to_json() for each in found],
        "left_out": [each.to_json() for each in left_out],
    }
    return Report(data, "\n".join([*lines, *left_out_section(left_out, word)]) + "\n")


def _candidates(table: list[Row]) -> Iterator[Environment]:
    rows = [Row(list(map(_plain, row.cells)), row.citation) for row in table]
    if len(rows) > 2 and sum(map(bool, rows[0].cells)) <= 1 and sum(map(bool, rows[1].cells)) > 1:
        rows = rows if rows[0].cells[-1] else rows[1:]  # A title, or an empty header, above the real one.
    columns = [
        Row(list(cells), rows[0].citation) for cells in zip(*(row.cells for row in rows), strict=False)
    ]
    across, down = (_weight(lines[0].cells) for lines in (rows, columns))
    if max(across, down) == 0:
        return
    header, *entries = rows if across >= down else columns
    names = _distinct(header.cells)
    for entry in entries:
        fields = {name: redacted(name, cell) for name, cell in zip(names, entry.cells, strict=True)}
        if any(fields.values()):
            roles = {role: fields[name] for role, name in _roles(names).items()}
            if "environment" in roles:
                roles["name"] = roles.pop("environment")
            yield Environment(fields, roles, entry.citation)


def _roles(headers: Sequence[str]) -> dict[str, str]:
    """The first header for each role. "Cluster address" is an address, so the later roles choose first."""
    found: dict[str, str] = {}
    for role in ("address", "version", "environment", "name"):
        free = (each for each in headers if each not in found.values())
        if header := next(
            (each for each in free if re.search(_ROLES[role], each.replace("_", " "), re.I | re.A)), None
        ):
            found[role] = header
    return found


def _weight(cells: Sequence[str]) -> int:
    """How much these look like the headers of environments; 0 if they do not. Values are not headers."""
    roles = _roles([cell for cell in cells if len(cell) <= 24 and not re.search(r"[.:@\d]", cell)]).keys()
    return len(roles) if roles & {"environment", "address"} or roles >= {"name", "version"} else 0


def _distinct(headers: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for position, header in enumerate(headers, 1):
        name = redacted("", header) or f"Column {position}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


def _plain(cell: str) -> str:
    """What the cell shows, with a link's address kept."""

    def shown(markup: re.Match[str]) -> str:
        label, address, autolink, line_break, escaped = markup.groups("")
        return (
            f"{label} ({address})"
            if label and address != label
            else address or autolink or escaped or " " * bool(line_break)
        )

    parts = _CODE_SPAN.split(cell)
    parts[::2] = (
        _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub(shown, part)) for part in parts[::2]
    )
    return "".join(parts).strip()
