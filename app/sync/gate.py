"""The one gate for everything outgoing: a likely secret stays here until it is removed or marked harmless."""

from collections.abc import Callable, Collection, Mapping, Sequence

from app.core import secrets
from app.core.content import is_raster
from app.core.messages import Code, Message, Refusal, msg
from app.sync.trees import Draft, File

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
        new = {
            item.checksum: contents[item.checksum] for item in items if item.checksum not in self._warnings
        }
        images = {digest: content for digest, content in new.items() if is_raster(content)}
        texts = {digest: new[digest].decode(errors="replace") for digest in new.keys() - images.keys()}
        unread = None
        try:
            texts |= self._read_images(images)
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
