"""Which edits one side can take together: names stay distinct, limits hold, and a rename goes whole."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from app.core import paths
from app.core.limits import check_growth
from app.core.messages import Code, Refusal, msg
from app.sync.trees import Edit, File, usage_after, usage_of

WAITING = "waiting"
PointsTo = Callable[[File | None], frozenset[str]]
Holds = Iterator[tuple[Edit, Refusal]]


def hold_back(
    standing: Collection[File],
    edits: Sequence[Edit],
    refused: Mapping[Edit, Refusal],
    points_to: PointsTo,
    *,
    within_quota: bool,
    unsettled: Collection[File] = (),
) -> dict[Edit, Refusal]:
    """The edits that are `refused`, and with them all others that cannot go.

    `standing` is what the side holds now, and `unsettled` those of its files that are in conflict.
    """
    held = dict(refused)
    while going := [edit for edit in edits if edit not in held]:
        more = (
            dict(_torn_renames(going, held, unsettled, points_to))
            or dict(_name_clashes(standing, going))
            or (dict(_over_quota(standing, going)) if within_quota else {})
        )
        if not more:
            break
        held |= more
    return held


def _torn_renames(
    going: Sequence[Edit], held: Collection[Edit], unsettled: Collection[File], points_to: PointsTo
) -> Holds:
    """Edits that would leave a reference dangling if they went without those that are held."""
    held_names = {edit.path for edit in held if edit.arrives and edit.leaves}
    for edit in going:
        if held_names and (awaited := points_to(edit.after) & held_names):
            yield edit, _waits_for(edit, min(awaited))
        if edit.before is None or not edit.leaves:
            continue
        old = edit.before.path
        referrers = [
            other.path
            for other in held
            if old in points_to(other.before) and old not in points_to(other.after)
        ]
        referrers += [file.path for file in unsettled if edit.arrives and old in points_to(file)]
        if referrers:
            yield edit, _waits_for(edit, min(referrers))


def _waits_for(edit: Edit, other: str) -> Refusal:
    message = msg("{path} waits for {other}, so that no reference breaks.", path=edit.path, other=other)
    return Refusal(WAITING, message)


def _name_clashes(standing: Collection[File], going: Sequence[Edit]) -> Holds:
    if not (arriving := [edit for edit in going if edit.arrives]):
        return
    vacated = {edit.before.path for edit in going if edit.before and edit.leaves}
    names = paths.Namespace(file.path for file in standing if file.path not in vacated)
    for edit in arriving:
        try:
            names.add(edit.path)
        except Refusal as clash:
            message = msg("Two files want one name. {clash} Rename one of them.", clash=clash.message)
            yield edit, Refusal(Code.BAD_PATH, message)


def _over_quota(standing: Collection[File], going: Sequence[Edit]) -> Holds:
    """What makes room goes first, then changes to known files, then the catalogue, then the rest."""

    def turn(edit: Edit) -> tuple[bool, bool, bool, str]:
        grows = edit.after is not None and (edit.before is None or edit.after.size > edit.before.size)
        return grows, edit.before is None, edit.path != paths.CATALOGUE, edit.path

    before = usage = usage_of(standing)
    for edit in sorted(going, key=turn):
        try:
            check_growth(before, after := usage_after(usage, edit))
        except Refusal as refusal:
            yield edit, refusal
        else:
            usage = after
