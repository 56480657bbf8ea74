"""How much a pack holds."""

from dataclasses import dataclass

from app.core.messages import Code, Refusal, msg

MIB = 1 << 20
MAX_FILE_BYTES = MIB
MAX_PACK_BYTES = 5 * MIB
MAX_PACK_FILES = 100
MAX_ATTACHMENT_BYTES = 10 * MIB
MAX_ATTACHMENT_PIXELS = 50_000_000
MAX_PACK_ATTACHMENT_BYTES = 100 * MIB
TRASH_DAYS = 30
_NEARLY_FULL = 0.9


@dataclass(frozen=True)
class Usage:
    """What counts against a pack's limits. Attachments have an allowance of their own."""

    files: int = 0
    size: int = 0
    attachment_size: int = 0

    @property
    def fullness(self) -> float:
        """The share used of whichever limit is nearer."""
        return max(self.size / MAX_PACK_BYTES, self.files / MAX_PACK_FILES)

    @property
    def nearly_full(self) -> bool:
        return self.fullness >= _NEARLY_FULL


def check_growth(before: Usage, after: Usage) -> None:
    """Refuse growth past a limit. A pack that is already over one may still shrink."""
    if after.files > max(before.files, MAX_PACK_FILES):
        raise Refusal(
            Code.FILE_LIMIT,
            msg(
                "The pack would have {files} files; the limit is {limit}.",
                files=after.files,
                limit=MAX_PACK_FILES,
            ),
        )
    if after.size > max(before.size, MAX_PACK_BYTES):
        raise Refusal(
            Code.PACK_QUOTA,
            msg(
                "The pack would hold {size:,} bytes, {excess:bytes} over its limit of {limit:bytes} "
                "({limit:,} bytes).",
                size=after.size,
                excess=after.size - MAX_PACK_BYTES,
                limit=MAX_PACK_BYTES,
            ),
        )
    if after.attachment_size > max(before.attachment_size, MAX_PACK_ATTACHMENT_BYTES):
        raise Refusal(
            Code.PACK_QUOTA,
            msg(
                "The pack would hold {size:bytes} of images; the limit is {limit:bytes}.",
                size=after.attachment_size,
                limit=MAX_PACK_ATTACHMENT_BYTES,
            ),
        )


def check_size(path: str, size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise Refusal(
            Code.FILE_TOO_LARGE,
            msg(
                "{path} is {size:,} bytes, {excess:bytes} over the limit of {limit:bytes} "
                "({limit:,} bytes) for one file.",
                path=path,
                size=size,
                excess=size - limit,
                limit=limit,
            ),
        )
