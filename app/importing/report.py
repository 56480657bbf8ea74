"""The account of an upload, which is kept with the pack and can be saved as CSV or JSON."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

from app.core import paths, spreadsheet
from app.core.messages import Code, Message, Notice, msg
from app.core.references import Kind
from app.importing.choices import Choices
from app.importing.plan import EDITED_SINCE, LEFT_OUT, Break, Item, Outcome, Plan
from app.importing.walk import unwritable

_ITEM_VALUES = attrgetter(*(field.name for field in fields(Item)))
_TITLES: dict[str, Message] = {
    Code.NEEDS_CONVERSION: msg("Needs converting"),
    Code.NOT_UTF8: msg("Not UTF-8 text"),
    Code.FILE_TOO_LARGE: msg("Too large"),
    Code.BAD_PATH: msg("Name not allowed"),
    Code.FAILED: msg("Could not be read"),
    EDITED_SINCE: msg("Edited here since"),
    Code.LEGACY_OFFICE: msg("Old Office format"),
    Code.LINK: msg("Symbolic link"),
    Code.PACK_QUOTA: msg("No room in the pack"),
    Code.FILE_LIMIT: msg("Pack has too many files"),
    LEFT_OUT: msg("Left out"),
    Outcome.ADDED: msg("Added"),
    Outcome.CHANGED: msg("Changed"),
    Outcome.ATTACHED: msg("Attached image"),
    Outcome.IDENTICAL: msg("Identical"),
}


def status(item: Item) -> str:
    """The reason for which a file was skipped, or else what became of it."""
    return item.reason or item.outcome


def title(status: str) -> Message:
    return _TITLES[status]


def by_status(items: Iterable[Item]) -> dict[str, list[Item]]:
    """Skips that have a remedy come first."""
    groups: dict[str, list[Item]] = {status: [] for status in _TITLES}
    for item in items:
        groups[status(item)].append(item)
    return {status: group for status, group in groups.items() if group}


def tally(items: Iterable[Item]) -> dict[str, int]:
    """By outcome. The counts add up to the files of the source."""
    counts = Counter(item.outcome for item in items if not item.made)
    return {outcome: counts[outcome] for outcome in Outcome}


def summary(counts: Mapping[str, int]) -> Message:
    parts = {
        Outcome.ADDED: msg("{count:,} added", count=counts[Outcome.ADDED]),
        Outcome.CHANGED: msg("{count:,} changed", count=counts[Outcome.CHANGED]),
        Outcome.IDENTICAL: msg("{count:,} identical", count=counts[Outcome.IDENTICAL]),
        Outcome.ATTACHED: msg("{count:# image|# images} attached", count=counts[Outcome.ATTACHED]),
        Outcome.SKIPPED: msg("{count:,} skipped", count=counts[Outcome.SKIPPED]),
    }
    if not (total := sum(counts.values())):
        return msg("There are no files to upload.")
    shown = [part for outcome, part in parts.items() if counts[outcome]]
    return msg("{total:# file|# files}: {parts}.", total=total, parts=shown)


def rewriting(items: Iterable[Item]) -> Message | None:
    if not (counts := [item.rewritten for item in items if item.is_written and item.rewritten]):
        return None
    return msg(
        "Rewritten so that they still resolve: {mentions:# reference or link|# references and links} "
        "in {files:# file|# files}.",
        mentions=sum(counts),
        files=len(counts),
    )


@dataclass(frozen=True)
class Report:
    pack_id: str
    sources: Sequence[str]
    choices: Choices
    scopes: Mapping[str, str]
    """The name of each pack that files were headed for, by its id."""
    items: Sequence[Item] = ()
    breaks: Sequence[Break] = ()
    gone: Sequence[str] = ()
    warnings: Sequence[Notice] = ()
    changes: Sequence[tuple[str, int]] = ()
    """Pack id and change id, oldest first: what undoing reverses."""
    id: int | None = None
    """None until it is kept, and so for a dry run."""
    undone: bool = False

    def with_plan(self, plan: Plan) -> Self:
        redone = {item.name for item in plan.items}
        kept = self.with_items(plan.items)
        breaks = [*(each for each in kept.breaks if each.name not in redone), *plan.breaks]
        return replace(kept, choices=plan.choices, breaks=breaks, gone=plan.gone)

    def with_items(self, newer: Sequence[Item]) -> Self:
        """After a remedy. A file that this upload wrote earlier does not turn into an identical one."""
        items = {item.name: item for item in self.items}
        for item in newer:
            earlier = items.get(item.name)
            if not (earlier and earlier.is_written):
                items[item.name] = item
        arrived = {(item.pack_id, item.path) for item in newer if item.is_written}
        breaks = [each for each in self.breaks if (each.pack_id, each.target) not in arrived]
        return replace(self, items=list(items.values()), breaks=breaks)

    def to_json(self) -> dict[str, Any]:
        """What scripts get. Files for other packs are listed under those packs' names."""
        others = {
            scope: self._pack_json(pack_id)
            for pack_id, scope in self.scopes.items()
            if pack_id != self.pack_id
        }
        return {
            **self._pack_json(self.pack_id),
            "other_packs": others,
            "gone": list(self.gone),
            "warnings": [
                {"code": each.code, "path": each.path, "message": str(each.message)} for each in self.warnings
            ],
            "counts": tally(self.items),
            "report": self.id,
        }

    def to_csv(self) -> str:
        rows = [["source", "pack", "path", "bytes", "outcome", "reason", "message", "rewritten"]]
        for item in self.items:
            place = ("" if item.made else item.name, self.scopes[item.pack_id], item.path)
            cells = (*place, item.size, item.outcome, item.reason, item.message or "", item.rewritten)
            rows.append([paths.printable(str(cell)) for cell in cells])
        return spreadsheet.to_csv(rows)

    def save(self, file: Path) -> None:
        """As JSON if the name ends in .json, else as CSV."""
        if paths.extension(file.name) == "json":
            content = json.dumps(self.to_json(), ensure_ascii=False, indent=2).encode() + b"\n"
        else:
            content = self.to_csv().encode()
        try:
            file.write_bytes(content)
        except OSError as error:
            raise unwritable(file, error) from error

    def _pack_json(self, pack_id: str) -> dict[str, Any]:
        listed: dict[str, list[Any]] = {outcome: [] for outcome in Outcome}
        items = sorted((item for item in self.items if item.pack_id == pack_id), key=lambda item: item.path)
        for item in items:
            path = paths.printable(item.path)
            skip = {"path": path, "reason": item.reason, "message": paths.printable(str(item.message))}
            listed[item.outcome].append(skip if item.outcome is Outcome.SKIPPED else path)
        broken = [
            {
                "path": each.path,
                "line": each.line,
                "kind": each.kind,
                "target": each.target,
                "in_source": bool(each.lost),
            }
            for each in self.breaks
            if each.pack_id == pack_id
        ]
        rewritten = [item.path for item in items if item.is_written and item.rewritten]
        return {**listed, "rewritten": rewritten, "broken": broken}

    def stored(self) -> dict[str, Any]:
        return {
            "scopes": self.scopes,
            "items": [[_stored(value) for value in _ITEM_VALUES(item)] for item in self.items],
            "breaks": self.breaks,
            "gone": self.gone,
            "warnings": [[each.code, _stored(each.message), each.path, each.ref] for each in self.warnings],
            "changes": self.changes,
        }

    def restored(self, stored: Mapping[str, Any]) -> Self:
        return replace(
            self,
            scopes=stored["scopes"],
            items=[
                Item(name, pack_id, path, size, Outcome(outcome), reason, _restored(message), *rest)
                for name, pack_id, path, size, outcome, reason, message, *rest in stored["items"]
            ],
            breaks=[each._replace(kind=Kind(each.kind)) for each in map(Break._make, stored["breaks"])],
            gone=stored["gone"],
            warnings=[Notice(code, _restored(message), *rest) for code, message, *rest in stored["warnings"]],
            changes=[(pack_id, change_id) for pack_id, change_id in stored["changes"]],
        )


def _stored(value: object) -> Any:
    """A message stays a template with parameters, so that it can be reopened in another language."""
    if isinstance(value, Message):
        return {
            "template": value.template,
            "params": {name: _stored(each) for name, each in value.params.items()},
        }
    if isinstance(value, list | tuple):
        return [_stored(each) for each in value]
    return value if value is None or isinstance(value, int) else str(value)


def _restored(value: Any) -> Any:
    if isinstance(value, dict):
        return Message(value["template"], {name: _restored(each) for name, each in value["params"].items()})
    return [_restored(each) for each in value] if isinstance(value, list) else value
