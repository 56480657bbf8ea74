"""What the author of a broken reference or link probably meant."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from app.core import paths
from app.core.references import Targets

_LEAST_LIKENESS = 0.7


def nearest_paths(target: str, source: str, targets: Targets, limit: int = 3) -> list[str]:
    """The existing paths that `target`, written in the file `source`, is most like; the likeliest first."""
    if intended := targets.intended(target, source):
        return [intended]
    by_stem = defaultdict(list)
    is_image = paths.is_image(target)
    for path in targets.paths:
        if paths.is_image(path) == is_image:
            by_stem[_stem(path)].append(path)
    found: list[str] = []
    for stem in get_close_matches(_stem(target), by_stem, limit, _LEAST_LIKENESS):
        found += get_close_matches(target, by_stem[stem], limit, 0)
    return found[:limit]


def nearest_heading(heading: str, slugs: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(paths.identity(heading), slugs, 1, _LEAST_LIKENESS)), None)


def _stem(path: str) -> str:
    """A shared folder or extension would make all short names look alike."""
    name = paths.identity(paths.name(path))
    return name.rpartition(".")[0] or name
