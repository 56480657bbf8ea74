"""The words with which one page points to another. They often name a symptom that the target does not."""

import re
from collections.abc import Iterator, Sequence

from app.core.references import Kind, Mention
from app.search.chunks.outline import Source
from app.search.chunks.prose import plain

_REACH = 200
_LINK_TEXT = re.compile(r"\[([^\[\]]+)\]\(<?\Z")
_SENTENCE_END = re.compile(r"[\r\n。！？；]|[.!?;] ")


def pointers(path: str, text: str, mentions: Sequence[Mention]) -> Iterator[tuple[str, str]]:
    """Each target with a link's text, or with the sentence or table row around a reference."""
    source = Source(text, mentions)
    for mention in mentions:
        if mention.target == path:
            continue
        before = max(mention.start - _REACH, 0)
        if mention.kind is Kind.REFERENCE:
            lead = _SENTENCE_END.split(source.read(before, mention.start))[-1]
            tail = _SENTENCE_END.split(source.read(mention.end, mention.end + _REACH))[0]
            yield mention.target, plain(f"{lead} {tail}")
        elif mention.kind is Kind.LINK and (link := _LINK_TEXT.search(text, before, mention.start)):
            yield mention.target, link[1]
