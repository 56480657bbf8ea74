"""The order in which edits reach a remote that takes one file at a time."""

from collections.abc import Collection, Iterator, Sequence

from app.core import paths
from app.core.limits import check_growth
from app.core.messages import Refusal
from app.sync.admission import PointsTo
from app.sync.trees import Edit, File, usage_after, usage_of


def writes(
    standing: Collection[File], edits: Sequence[Edit], points_to: PointsTo
) -> Iterator[tuple[Edit, Edit]]:
    """Each write of one path, and the edit that it serves. A rename is a put and a deletion.

    A file arrives before what points to it and leaves after, and no write passes a limit. Where both
    cannot hold, as for a rename in a full pack, a reference dangles until the next writes.
    """
    order = _Order(standing, edits, points_to)
    while order.puts or order.deletions:
        yield order.take_next()


class _Order:
    def __init__(self, standing: Collection[File], edits: Sequence[Edit], points_to: PointsTo) -> None:
        self._tree = {file.path: file for file in standing}
        self._points_to = points_to
        self.puts = {edit.path: edit for edit in edits if edit.after}
        self.deletions = {
            edit.before.path: edit
            for edit in sorted(edits, key=lambda edit: edit.arrives)
            if edit.before and edit.before.path not in self.puts
        }

    def take_next(self) -> tuple[Edit, Edit]:
        path = next(self._candidates())
        edit = self.puts.pop(path, None)
        write = Edit(self._tree.pop(path, None), edit.after if edit else None)
        if write.after:
            self._tree[path] = write.after
        return write, edit or self.deletions.pop(path)

    def _candidates(self) -> Iterator[str]:
        """Best first."""
        missing = self.puts.keys() - self._tree.keys()
        ready = (path for path, edit in self.puts.items() if missing.isdisjoint(self._points_to(edit.after)))
        yield from filter(self._fits, ready)
        yield from filter(self._is_unneeded, self.deletions)
        yield from filter(self._fits, sorted(missing, key=lambda path: (path == paths.CATALOGUE, path)))
        yield from self.deletions
        yield from filter(self._fits, self.puts)
        yield from self.puts

    def _is_unneeded(self, path: str) -> bool:
        new = self.deletions[path].after
        if new and new.path in self.puts:
            return False
        return not any(
            path in self._points_to(self._tree.get(other)) for other in (*self.puts, *self.deletions)
        )

    def _fits(self, path: str) -> bool:
        usage = usage_of(self._tree.values())
        try:
            check_growth(usage, usage_after(usage, Edit(self._tree.get(path), self.puts[path].after)))
            if self.deletions and path not in self._tree:
                # Only a name that is about to go can be in the way.
                paths.Namespace(self.deletions).check(path)
        except Refusal:
            return False
        return True
