"""Gathers what a reader finds beside the text: pictures, and everything that has to be left out."""

import io
from collections import defaultdict

from app.core.content import check_attachment, checksum
from app.core.limits import MAX_PACK_ATTACHMENT_BYTES
from app.core.messages import Code, Message, Refusal, msg
from app.importing.documents.blocks import Inline, Picture, Span
from app.importing.documents.document import Progress
from app.importing.documents.losses import Loss
from app.jobs.limited import Ask

MAX_TABLE_CELLS = 2_000_000
PICTURE_FOLDER = "images"
_KEPT_AS_THEY_ARE = {b"\x89PNG": "png", b"\xff\xd8": "jpg", b"GIF8": "gif", b"RIFF": "webp", b"BM": "bmp"}
_TIFF = (b"II*\0", b"MM\0*")


class Collector:
    """`ask` takes a `Progress` to report it, or a relative path to get that file's bytes."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._losses: defaultdict[Loss, list[str]] = defaultdict(list)
        self._room = MAX_PACK_ATTACHMENT_BYTES
        self._beside: dict[str, bytes | None] = {}
        self.pictures: dict[str, bytes] = {}

    def report(self, progress: Progress) -> None:
        self._ask(progress)

    def lose(self, loss: Loss, example: str = "") -> None:
        self._losses[loss].append(example)

    def dropped(self) -> list[Message]:
        return [loss.describe(self._losses[loss]) for loss in Loss if loss in self._losses]

    def picture(self, data: bytes, description: str = "") -> list[Inline]:
        """What stands for a picture in the text: its attachment, or failing that its description."""
        try:
            return [Picture(self._attach(data), description)]
        except Refusal as refusal:
            unreadable = refusal.code == Code.BAD_IMAGE
            self.lose(Loss.PICTURE_FORMAT if unreadable else Loss.LARGE_PICTURE, description)
            return [Span(description)]

    def picture_beside(self, path: str, description: str) -> list[Inline]:
        if path not in self._beside:
            self._beside[path] = self._ask(path)
        if data := self._beside[path]:
            return self.picture(data, description)
        self.lose(Loss.MISSING_PICTURE, path)
        return [Span(description)]

    def _attach(self, data: bytes) -> str:
        if data.startswith(_TIFF):
            data = _as_png(data)
        extension = next((name for magic, name in _KEPT_AS_THEY_ARE.items() if data.startswith(magic)), "svg")
        # Named by content, so that documents in one folder share a logo and never overwrite each other.
        path = f"{PICTURE_FOLDER}/{checksum(data)[:12]}.{extension}"
        if path not in self.pictures:
            check_attachment(path, data)
            if len(data) > self._room:
                raise Refusal(Code.PACK_QUOTA, msg("The pictures are more than a pack holds."))
            self._room -= len(data)
            self.pictures[path] = data
        return path


def _as_png(tiff: bytes) -> bytes:
    from PIL import Image  # Slow to import, and many documents have no picture.

    png = io.BytesIO()
    try:
        with Image.open(io.BytesIO(tiff)) as image:
            image.convert("RGBA").save(png, "PNG")
    except (OSError, ValueError, Image.DecompressionBombError):
        return tiff
    return png.getvalue()


def check_table_size(rows: int, columns: int) -> None:
    if rows * columns > MAX_TABLE_CELLS:
        raise Refusal(
            Code.FILE_TOO_LARGE, msg("A table in it has more than {limit:,} cells.", limit=MAX_TABLE_CELLS)
        )
