"""Going to a file, a line or a heading, and back again."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from app.core import paths
from app.core.changes import Page, no_such_file
from app.editor.pane import EditorPane
from app.inspector.open_file import OpenFile
from app.inspector.open_pack import OpenPack
from app.inspector.trail import Stop, Trail
from app.qt.workspace import Workspace


class Navigator(QObject):
    arrived = Signal()

    def __init__(self, workspace: Workspace, pack: OpenPack, file: OpenFile, editor: EditorPane) -> None:
        super().__init__(editor)
        self._workspace = workspace
        self._pack = pack
        self._file = file
        self._editor = editor
        self.trail = Trail()
        pack.loaded.connect(self._forget_missing)

    def go(self, path: str, line: int = 0, heading: str = "") -> None:
        arrive = partial(self._arrive, path, line, heading)
        if self._file.page and self._file.page.path == path:
            arrive()
        elif path in self._pack.current.pages:
            self._file.leave(arrive)
        else:  # It may be newer than what we hold.
            self._pack.open(self._pack.current.pack.id, partial(self._file.leave, arrive))

    def go_home(self) -> None:
        """To the catalogue, or else the first file."""
        files = self._pack.current.snapshot.files
        if path := paths.CATALOGUE if paths.CATALOGUE in files else min(files, key=_shallowest, default=None):
            self.go(path)

    def step(self, *, forward: bool) -> None:
        def arrive() -> None:
            stop = self.trail.step(self._here(), forward=forward)
            if stop and (page := self._pack.current.page_by_id(stop.page_id)):
                self._show(page, stop.line, "")

        stops = self.trail.ahead if forward else self.trail.behind
        if stops and self._file.page and stops[-1].page_id == self._file.page.id:
            arrive()
        elif stops:
            self._file.leave(arrive)

    def _arrive(self, path: str, line: int, heading: str) -> None:
        is_open = self._file.page is not None and self._file.page.path == path
        if not (page := self._file.page if is_open else self._pack.current.pages.get(path)):
            self._workspace.report(no_such_file(path))
            return
        if (here := self._here()) and (line or heading or not is_open):
            self.trail.depart(here)
        self._show(page, line, heading)

    def _show(self, page: Page, line: int, heading: str) -> None:
        if self._file.page is None or self._file.page.id != page.id:
            self._file.open(page)
        self.arrived.emit()
        if heading and self._file.is_text:
            self._editor.go_to_heading(heading)
        elif line and self._file.is_text:
            self._editor.go_to_line(line)

    def _here(self) -> Stop | None:
        page = self._file.page
        return Stop(page.id, self._editor.cursor_line() if self._file.is_text else 0) if page else None

    def _forget_missing(self) -> None:
        self.trail.keep_only({page.id for page in self._pack.current.pages.values()})


def _shallowest(path: str) -> tuple[bool, int, str]:
    return not paths.is_markdown(path), path.count("/"), paths.identity(path)
