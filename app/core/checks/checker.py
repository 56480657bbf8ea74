"""Running every check on a pack."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date

from app.core import secrets
from app.core.checks import hygiene, structure, syntax
from app.core.checks.problem import Problem, Severity
from app.core.checks.reading import File, Reading
from app.core.messages import Code, msg
from app.core.snapshot import Snapshot


class Checker:
    """Keep one for as long as a pack is open: it reads again only what changed. For one thread at a time."""

    def __init__(self) -> None:
        self.reading = Reading()
        self._own_problems: dict[tuple[File, date], list[Problem]] = {}

    def check(
        self, snapshot: Snapshot, harmless: Collection[str] = (), image_texts: Mapping[str, str] | None = None
    ) -> list[Problem]:
        """Errors first, then by path and line. `image_texts` has the text that images show, by path."""
        pack = self.reading = self.reading.of(snapshot)
        keys = [(file, date.today()) for file in pack.read.values()]
        known = self._own_problems
        self._own_problems = {key: known[key] if key in known else _own_problems(*key) for key in keys}
        found = [*structure.names(pack), *structure.catalogue(pack)]
        for (file, _), own in self._own_problems.items():
            found += (problem for problem in _secrets(file) if problem.ref not in harmless)
            found += structure.mentions(file, pack)
            found += own
        for path, text in (image_texts or {}).items():
            found += (_in_image(path, secret) for secret in secrets.find(text, harmless))
        return in_order(found)


def in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda each: (each.severity is not Severity.ERROR, each.path, each.line))


def _secrets(file: File) -> Iterator[Problem]:
    for secret in file.secrets:
        line = file.line_at(secret.start)
        yield Problem(file.path, line, Code.SECRET, secret.kind.warning, Severity.ERROR, secret.fingerprint)


def _in_image(path: str, secret: secrets.Secret) -> Problem:
    message = msg("In the text of this image: {warning}", warning=secret.kind.warning)
    return Problem(path, 1, Code.SECRET, message, Severity.ERROR, secret.fingerprint)


def _own_problems(file: File, today: date) -> list[Problem]:
    return [
        *syntax.problems(file),
        *hygiene.review(file, today),
        *hygiene.line_ends(file),
        *hygiene.characters(file),
    ]
