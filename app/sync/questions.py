"""The changes that look like an accident. Sync stops at them, and asks."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from app.core import paths
from app.core.content import checksum
from app.core.messages import Message, msg
from app.storage.reasons import Reason
from app.sync.plan import Pair
from app.sync.trees import File, Listing, same

_FEW_FILES = 2


class Topic(StrEnum):
    OTHER_SERVER = "other_server"
    EMPTIED_SERVER = "emptied_server"
    REWOUND_SERVER = "rewound_server"
    MISSING_FOLDER = "missing_folder"
    MANY_GONE = "many_gone"
    JUMPED_BACK = "jumped_back"
    CHANGED_AFTER_DELETION = "changed_after_deletion"


class Answer(StrEnum):
    ACCEPT = "accept"
    """The remote is right: take it as it is."""
    KEEP = "keep"
    """This computer is right: send what it has."""


class Stop(Exception):
    """Nothing was deleted, and nothing sent."""

    def __init__(self, question: Reason) -> None:
        super().__init__(question)
        self.question = question


def lost_files(
    pairs: Sequence[Pair], listing: Listing, *, in_folder: bool
) -> tuple[Reason, list[Pair]] | None:
    """Most of the pack is gone from the remote. A file that reappears in another folder is not."""
    known = [pair for pair in pairs if pair.base and not pair.base.conflict and pair.here]
    newcomers = {paths.name(pair.path) for pair in pairs if not pair.base and pair.there}
    gone = [pair for pair in known if not pair.there and not listing.obstacle(*pair.paths)]
    lost = [pair for pair in gone if paths.name(pair.path) not in newcomers]
    if len(lost) < _FEW_FILES or 2 * len(lost) <= len(known) or _FEW_FILES == len(lost) < len(known):
        return None
    counts = {"lost": len(lost), "total": len(known)}
    message = (
        msg("{lost} of this pack's {total} files are gone from its linked folder.", **counts)
        if in_folder
        else msg("{lost} of this pack's {total} files are gone from the server.", **counts)
    )
    return _asking(Topic.MANY_GONE, message, gone)


def jumped_back(
    pairs: Sequence[Pair], listing: Listing, has_held: Callable[[File], bool], upheaval: Message | None
) -> tuple[Reason, list[Pair]] | None:
    """A folder holds earlier contents again, or changed in an `upheaval` such as a switch of branch."""
    changed = [pair for pair in pairs if _is_news(pair) and not listing.obstacle(*pair.paths)]
    if upheaval and changed:
        return _asking(Topic.JUMPED_BACK, upheaval, changed)
    earlier = [
        pair.path
        for pair in changed
        if pair.there and pair.there.checksum not in pair.bases and has_held(pair.there)
    ]
    if not earlier:
        return None
    message = msg("{paths} went back to earlier contents, as after a switch of Git branch.", paths=earlier)
    return _asking(Topic.JUMPED_BACK, message, changed)


def _is_news(pair: Pair) -> bool:
    """Whether the pack would change. Two first versions only make a conflict."""
    if pair.base is None:
        return pair.here is None
    seen = pair.is_as_agreed_there or (pair.base.conflict and same(pair.base.theirs, pair.there))
    return not seen and not same(pair.here, pair.there)


def _asking(topic: Topic, message: Message, pairs: list[Pair]) -> tuple[Reason, list[Pair]]:
    seen = sorted((pair.path, pair.there.checksum if pair.there else "") for pair in pairs)
    return Reason(topic, message, [path for path, _ in seen], key_of(seen)), pairs


def key_of(seen: Iterable[object]) -> str:
    return checksum(repr(list(seen)).encode())
