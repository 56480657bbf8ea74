"""The text that images show, read on the spot if need be, since an image must not leave unchecked."""

from collections.abc import Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from app.core.messages import Refusal

_SECONDS_TO_START = 120
_SECONDS_AN_IMAGE = 30
_MEBIBYTES = 4096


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
