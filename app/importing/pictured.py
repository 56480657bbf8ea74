"""The text that images show, for finding secrets in it. Heavy imports come late: many packs have no image."""

from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.core import paths
from app.core.messages import Refusal
from app.storage.library import Library

if TYPE_CHECKING:
    from app.search.index.database import IndexDatabase

_SECONDS_TO_START = 120
_SECONDS_AN_IMAGE = 30
_MEBIBYTES = 4096


def image_texts(library: Library, pack_id: str) -> dict[str, str]:
    """By path, without waiting: a raster image that the index has not read yet is left out."""
    images = [page for page in library.pages.list(pack_id) if page.attachment]
    if not images:
        return {}
    with _index(library.home) as index:
        known = _known(index, [image.checksum for image in images])
    texts = {}
    for image in images:
        if paths.extension(image.path) == "svg":
            texts[image.path] = library.pages.read(pack_id, image.path)[1].decode(errors="replace")
        elif image.checksum in known:
            texts[image.path] = known[image.checksum]
    return texts


def read_images(home: Path, images: Mapping[str, bytes]) -> dict[str, str]:
    """By checksum. What the index lacks is recognised now, in a process of its own, and then kept there."""
    if not images:
        return {}
    from app.jobs.limited import Limits, run_limited
    from app.search.index.images import store

    with _index(home) as index:
        texts = _known(index, images)
        if unread := {digest: image for digest, image in images.items() if digest not in texts}:
            limits = Limits(_SECONDS_TO_START + _SECONDS_AN_IMAGE * len(unread), _MEBIBYTES)
            read = run_limited(_recognise_all, unread, limits=limits)
            for digest, text in read.items():
                index.use(partial(store, index, digest, text))
            texts |= read
    return texts


def _index(home: Path) -> "closing[IndexDatabase]":
    from app.search.index.database import IndexDatabase

    return closing(IndexDatabase(home))


def _known(index: "IndexDatabase", checksums: Collection[str]) -> dict[str, str]:
    sql = "SELECT checksum, text FROM recognised WHERE checksum = ? AND problem IS NULL"
    return dict(index.use(lambda: [row for digest in checksums for row in index.rows(sql, digest)]))


def _recognise_all(_ask: object, images: Mapping[str, bytes]) -> dict[str, str]:
    from app.search.ocr import recognise

    texts = dict.fromkeys(images, "")
    for digest, image in images.items():
        with suppress(Refusal):  # What cannot be decoded shows nothing.
            texts[digest] = recognise(image)
    return texts
