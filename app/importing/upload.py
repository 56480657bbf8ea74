"""An upload from start to end: list the sources, plan, write in one transaction, and keep the report."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from urllib.parse import quote

from app.core import paths
from app.core.changes import ChangeSet, Origin, Page, Put
from app.core.messages import Code, Notice, Refusal, msg
from app.importing.choices import Choices
from app.importing.landing import Landing
from app.importing.plan import Item, Outcome, Plan
from app.importing.planner import Arrival, PackState, Planner
from app.importing.reader import Reader
from app.importing.report import Report, tally
from app.importing.sources import Progress, Source, SourceFile, absolute, gather, unwatched
from app.storage.imports import Imports
from app.storage.library import Library


class Upload:
    """Making one lists the sources. Plans can then be made at will; only `apply` writes."""

    def __init__(
        self, library: Library, pack_id: str, locations: Sequence[Path], progress: Progress = unwatched
    ) -> None:
        self.pack_id = pack_id
        self._library = library
        self._imports = Imports(library.access)
        with library.database.read():
            me = library.account.me()
            library.access.require(me.why_not_edit(library.packs.get(pack_id).scope))
            self.editable = {pack.id: pack.scope for pack in library.packs.list() if pack.can_edit}
        chosen = absolute(locations)
        self._locations = [str(location) for location in chosen]
        self.sources = gather(chosen, progress)
        self.files = {file.name: file for source in self.sources for file in source.files()}
        self._reader = Reader(self.files.values())

    @property
    def folders(self) -> list[Source]:
        """The sources that are not single files."""
        return [source for source in self.sources if source.name]

    @property
    def has_own_catalogue(self) -> bool:
        return any(source.file(paths.CATALOGUE) for source in self.folders)

    def suits_the_root(self) -> bool:
        """Whether the source's catalogue can become the pack's without replacing one."""
        taken = any(page.path == paths.CATALOGUE for page in self._library.pages.list(self.pack_id))
        return self.has_own_catalogue and not taken

    def remembered(self) -> Choices | None:
        """What was chosen when the same folders or archives last came into this pack."""
        stored = self._imports.last_choices(self.pack_id, self._locations) if self.folders else None
        if stored is None:
            return None
        choices = Choices(**stored)
        for folder, pack_id in choices.routes.items():
            if pack_id not in self.editable:  # Its files must not turn up here instead.
                choices = choices.with_route(folder, None).with_tick(folder, False)
        return choices

    def plan(
        self, choices: Choices, progress: Progress = unwatched, only: Collection[str] | None = None
    ) -> Plan:
        arrivals: dict[str, list[Arrival]] = defaultdict(list, {self.pack_id: []})
        for file, whole in self._reader.files(choices):
            if only is None or whole in only:
                pack_id, path = choices.landing(file, self.pack_id)
                arrivals[pack_id].append(Arrival(file, path, whole))
        total, done = sum(map(len, arrivals.values())), count(1)
        landing = Landing(self.pack_id, choices)
        with self._library.database.read():
            states = {pack_id: self._state(pack_id) for pack_id in arrivals}
        planners = {
            pack_id: Planner(state, arrivals[pack_id], self._reader, landing, choices)
            for pack_id, state in states.items()
        }
        for planner in planners.values():
            planner.run(lambda: progress(next(done), total))
        items = (item for planner in planners.values() for item in planner.items.values())
        return Plan(
            choices,
            sorted(items, key=lambda item: item.name),
            [each for planner in planners.values() for each in planner.breaks()],
            sorted(path for state in states.values() for path in self._gone(state)),
            {name: put for planner in planners.values() for name, put in planner.puts.items()},
            {pack_id: planner.usage for pack_id, planner in planners.items()},
            planners[self.pack_id].lacks_catalogue,
        )

    def preview(self, plan: Plan, earlier: Report | None = None) -> Report:
        """The report that applying a plan would give, or make of an `earlier` one."""
        report = earlier or Report(self.pack_id, self._locations, plan.choices, {})
        scopes = {pack_id: str(self._library.packs.get(pack_id).scope) for pack_id in plan.usage}
        return replace(report.with_plan(plan), scopes={**report.scopes, **scopes})

    def apply(self, plan: Plan, progress: Progress = unwatched, earlier: Report | None = None) -> Report:
        """All of it happens, in every pack, or none. It is refused if a page has changed since the plan."""
        report = self.preview(plan, earlier)
        writes = plan.writes
        puts: dict[str, list[Put]] = defaultdict(list)
        for done, item in enumerate(writes):
            progress(done, len(writes))
            puts[item.pack_id].append(plan.puts[item.name])
        note = paths.printable(", ".join(source.name for source in self.folders))
        changes = list(report.changes)
        warnings: list[Notice] = list(report.warnings)
        with self._library.database.write():
            for pack_id in sorted(puts):
                receipt = self._library.commit(
                    ChangeSet(pack_id, puts[pack_id], origin=Origin.IMPORT, note=note)
                )
                changes += [(pack_id, receipt.change_id)] if receipt.change_id else []
                warnings += [each for each in receipt.warnings if each.code != Code.UNRESOLVED_REFERENCE]
            import_id = report.id or self._imports.add(self.pack_id, self._locations)
            report = replace(report, id=import_id, changes=changes, warnings=warnings)
            keep(self._library, report)
            for pack_id in plan.usage:
                self._imports.note_pages(import_id, self._newly_imported(pack_id, plan.items))
            progress(len(writes), len(writes))  # The last chance to cancel.
        return report

    def _state(self, pack_id: str) -> PackState:
        pages = {page.path: page for page in self._library.pages.list(pack_id)}
        return PackState(pack_id, pages, self._library.pages.snapshot(pack_id), self._imports.pages(pack_id))

    def _gone(self, state: PackState) -> list[str]:
        gone = []
        for source in self.folders if state.imported else ():
            root = _uri(source, "")
            here = {_uri(source, entry.path) for entry in source.entries}
            unknown = tuple(_uri(source, f"{entry.path}/") for entry in source.entries if entry.is_folder)
            for page in state.pages.values():
                file = state.imported[page.id].file if page.id in state.imported else ""
                if file.startswith(root) and file not in here and not file.startswith(unknown):
                    gone.append(page.path)
        return gone

    def _newly_imported(self, pack_id: str, items: Sequence[Item]) -> Mapping[Page, str]:
        pages = {page.path: page for page in self._library.pages.list(pack_id)}
        known = self._imports.pages(pack_id)
        noted = {}
        for item in items:
            if item.pack_id == pack_id and item.outcome is not Outcome.SKIPPED and item.path in pages:
                page, file = pages[item.path], self.files.get(item.name)
                uri = _uri(file.source, file.entry.path) if file else ""
                if page.id not in known or (known[page.id].file, known[page.id].checksum) != (
                    uri,
                    page.checksum,
                ):
                    noted[page] = uri
        return noted

    def name_of(self, path: str) -> str:
        """The name of the file or folder that a user means by a path within a source."""
        wanted = paths.nfc(path.removeprefix("./").rstrip("/"))
        names = {paths.nfc(each): each for name in self.files for each in (name, *paths.folders(name))}
        for candidate in (*(paths.join(paths.nfc(source.label), wanted) for source in self.sources), wanted):
            if candidate in names:
                return names[candidate]
        raise Refusal(Code.NOT_FOUND, msg("The source has no {path}.", path=paths.printable(path)))

    def file(self, name: str) -> SourceFile:
        if name not in self.files:
            raise Refusal(
                Code.NOT_FOUND, msg("{name} is no longer in the source.", name=paths.printable(name))
            )
        return self.files[name]


def _uri(source: Source, path: str) -> str:
    """The `#` keeps the files of a folder apart from those of a folder inside it that came separately."""
    return f"{source.location.as_uri()}#{quote(path, errors='surrogatepass')}" if source.name else ""


def keep(library: Library, report: Report) -> None:
    assert report.id is not None, "a dry run has no record"
    Imports(library.access).describe(
        report.id, report.choices.lasting(), tally(report.items), report.stored()
    )


def reopen(library: Library, pack_id: str, import_id: int | None = None) -> Report:
    """A kept report; by default the latest."""
    record, choices, stored = Imports(library.access).read(pack_id, import_id)
    report = Report(pack_id, record.sources, Choices(**choices), {}, id=record.id, undone=record.undone)
    return report.restored(stored)


def undo(library: Library, report: Report) -> Report:
    """Put every pack back as it was, unless one of the files has changed since."""
    if report.id is None or report.undone or not report.changes:
        raise Refusal(Code.CONFLICT, msg("This upload has nothing to undo."))
    with library.database.write():
        for pack_id, change_id in reversed(report.changes):
            library.undo(pack_id, change_id)
        Imports(library.access).mark_undone(report.id)
    return replace(report, undone=True)
