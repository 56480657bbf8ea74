"""The one gate for everything outgoing: a likely secret stays here until it is removed or marked harmless."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from app.core import secrets
from app.core.messages import Code, Message, Refusal, msg
from app.sync.trees import Draft, File

_SECONDS_TO_START = 120
_SECONDS_AN_IMAGE = 30
_MEBIBYTES = 4096

ReadImages = Callable[[Mapping[str, bytes]], Mapping[str, str]]
"""The text that images show. Both go by checksum."""


class SecretGate:
    def __init__(self, harmless: Collection[str], read_images: ReadImages) -> None:
        self._harmless = harmless
        self._read_images = read_images
        self._warnings: dict[str, Message | None] = {}

    def __call__(
        self, items: Sequence[File | Draft], contents: Mapping[str, bytes]
    ) -> dict[File | Draft, Refusal]:
        new = [item for item in items if item.checksum not in self._warnings]
        texts = {}
        for item in new:
            with suppress(UnicodeDecodeError):  # An SVG is text, too.
                texts[item.checksum] = contents[item.checksum].decode()
        images = {item.checksum: contents[item.checksum] for item in new if item.checksum not in texts}
        unread = None
        try:
            texts |= self._read_images(images) if images else {}
        except Refusal as refusal:
            unread = Refusal(
                Code.FAILED, msg("The image could not be checked for secrets. {cause}", cause=refusal.message)
            )
        for digest, text in texts.items():
            found = secrets.find(text, self._harmless)
            self._warnings[digest] = found[0].kind.warning if found else None
        held: dict[File | Draft, Refusal] = {}
        for item in items:
            if unread and item.checksum in images:
                held[item] = unread
            elif warning := self._warnings[item.checksum]:
                message = msg(
                    "{path}: {warning} Remove it or mark it as harmless.", path=item.path, warning=warning
                )
                held[item] = Refusal(Code.SECRET, message)
        return held


def read_images(home: Path, images: Mapping[str, bytes]) -> dict[str, str]:
    """From the search index, or else recognised now in a process of its own, and then kept in the index."""
    from app.jobs.limited import Limits, run_limited
    from app.search.index import images as recognised
    from app.search.index.database import IndexDatabase

    with closing(IndexDatabase(home)) as index:
        sql = "SELECT checksum, text FROM recognised WHERE checksum = ? AND problem IS NULL"
        texts = dict(index.use(lambda: [row for digest in images for row in index.rows(sql, digest)]))
        if unread := {digest: image for digest, image in images.items() if digest not in texts}:
            limits = Limits(_SECONDS_TO_START + _SECONDS_AN_IMAGE * len(unread), _MEBIBYTES)
            read = run_limited(_recognise_all, unread, limits=limits)
            for digest, text in read.items():
                index.use(partial(recognised.store, index, digest, text))
            texts |= read
    return texts


def _recognise_all(_ask: object, images: Mapping[str, bytes]) -> dict[str, str]:
    from app.search.ocr import recognise

    texts = dict.fromkeys(images, "")
    for digest, image in images.items():
        with suppress(Refusal):  # What cannot be decoded shows nothing.
            texts[digest] = recognise(image)
    return texts
