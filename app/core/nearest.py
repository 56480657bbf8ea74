"""What the author of a broken reference or link probably meant."""

from collections.abc import Iterable

from app.core import paths
from app.core.references import Targets

_LEAST_LIKENESS = 70


def nearest_paths(target: str, source: str, targets: Targets, limit: int = 3) -> list[str]:
    """The existing paths that `target`, written in the file `source`, is most like; the likeliest first."""
    if intended := targets.intended(target, source):
        return [intended]
    ranked = sorted(
        (-_likeness(_stem(target), _stem(path)), -_likeness(target, path), path)
        for path in targets.paths
        if paths.is_image(path) == paths.is_image(target)
    )
    return [path for score, _, path in ranked[:limit] if -score >= _LEAST_LIKENESS]


def nearest_heading(heading: str, slugs: Iterable[str]) -> str | None:
    best = max(slugs, key=lambda slug: _likeness(heading, slug), default=None)
    return best if best and _likeness(heading, best) >= _LEAST_LIKENESS else None


def _stem(path: str) -> str:
    """A shared folder or extension would make all short names look alike."""
    return paths.name(path).rpartition(".")[0] or paths.name(path)


def _likeness(written: str, existing: str) -> float:
    """From 0 to 100."""
    from rapidfuzz import fuzz  # Slow to import, and a sound pack never needs it.

    return fuzz.ratio(paths.identity(written), paths.identity(existing))
