"""Attachments and diagrams, loaded one at a time and off the UI thread."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from app.core.messages import Refusal
from app.qt import pictures, theme
from app.qt.runner import Runner

Picture = QImage | Refusal | None
"""None while it loads."""

_REMEMBERED_OUT_OF_VIEW = 12


@dataclass(frozen=True)
class Subject:
    source: str
    """An attachment's path, or a diagram's code."""
    is_diagram: bool = False


class Pictures(QObject):
    changed = Signal()

    def __init__(self, runner: Runner, parent: QObject) -> None:
        super().__init__(parent)
        self._runner = runner
        self._read: Callable[[str], bytes] = lambda path: b""
        self._loaded: dict[Subject, QImage | Refusal] = {}
        self._in_view: set[Subject] = set()
        self._outdated: set[Subject] = set()
        self._busy = False
        theme.events.changed.connect(self._redraw_diagrams)

    def read_from(self, read_attachment: Callable[[str], bytes]) -> None:
        """An attachment may have been replaced, so each is read again. It shows as it was until then."""
        self._read = read_attachment
        self._outdated.update(subject for subject in self._loaded if not subject.is_diagram)

    def find(self, subject: Subject) -> Picture:
        """Whoever gets None asks again at `changed`, so code that was typed over is never drawn."""
        self._in_view.add(subject)
        if not self._busy and (subject not in self._loaded or subject in self._outdated):
            self._load(subject)
        return self._loaded.get(subject)

    def _load(self, subject: Subject) -> None:
        def keep(result: QImage | Refusal) -> None:
            self._busy = False
            unseen = [each for each in self._loaded if each not in self._in_view]
            for each in unseen[:-_REMEMBERED_OUT_OF_VIEW]:
                del self._loaded[each]
            self._loaded[subject] = result
            self._in_view.clear()
            self.changed.emit()

        if subject.is_diagram:
            work = pictures.diagram(subject.source)
        else:
            work = pictures.attachment(partial(self._read, subject.source))
        self._busy = True
        self._outdated.discard(subject)
        self._runner.run(self, work, keep, keep, slow=True)

    def _redraw_diagrams(self) -> None:
        self._outdated.update(subject for subject in self._loaded if subject.is_diagram)
