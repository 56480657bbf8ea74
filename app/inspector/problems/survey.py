"""What the Problems pane shows about a pack, worked out off the UI thread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.core.checks import Checker, Problem, Severity, in_order
from app.core.checks.reading import Reading
from app.core.messages import Code, msg
from app.core.snapshot import Snapshot
from app.importing.pictured import image_texts
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks, PastSecrets, Sighting

SECRET_IN_HISTORY = "secret_in_history"
HARMLESS = "harmless"


@dataclass(frozen=True)
class Survey:
    pack_id: str
    reading: Reading
    problems: Sequence[Problem]
    harmless: Sequence[Problem]
    """The likely secrets that are marked, so that a mark can be taken back."""

    @cached_property
    def errors(self) -> int:
        return sum(problem.severity is Severity.ERROR for problem in self.problems)

    @property
    def warnings(self) -> int:
        return len(self.problems) - self.errors


class Surveyor:
    """For one pack, and one thread at a time."""

    def __init__(self, library: Library, pack_id: str) -> None:
        self.pack_id = pack_id
        self._library = library
        self._checker = Checker()
        self._past = PastSecrets(library.access)
        self._stamp: int | None = None
        self._marked: frozenset[str] = frozenset()
        self._sightings: Sequence[Sighting] = ()

    def survey(self, snapshot: Snapshot) -> Survey:
        with self._library.database.read():
            if (stamp := self._library.packs.get(self.pack_id).stamp) != self._stamp:
                self._marked = HarmlessMarks(self._library.access).of(self.pack_id)
                self._sightings = self._past.list(self.pack_id)
                self._stamp = stamp
        found = self._checker.check(snapshot, image_texts=image_texts(self._library, self.pack_id))
        present = {problem.ref for problem in found if problem.code == Code.SECRET}
        found += (_in_history(each) for each in self._sightings if each.fingerprint not in present)
        problems = [problem for problem in found if problem.ref not in self._marked]
        harmless = [_as_harmless(problem) for problem in found if problem.ref in self._marked]
        return Survey(self.pack_id, self._checker.reading, in_order(problems), harmless)


def _in_history(sighting: Sighting) -> Problem:
    message = msg(
        "Version {version} still holds a likely secret, which stays in the history until it is purged.",
        version=sighting.version,
    )
    return Problem(sighting.path, sighting.line, SECRET_IN_HISTORY, message, ref=sighting.fingerprint)


def _as_harmless(problem: Problem) -> Problem:
    return replace(problem, code=HARMLESS, message=msg("A likely secret that is marked as harmless."))
