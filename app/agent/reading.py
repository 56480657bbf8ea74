"""Read: a page, a section, or as much of either as fits in one answer."""

from dataclasses import dataclass

from app.agent.citation import Citation
from app.agent.context import Catalogue, Failure
from app.agent.original import Original
from app.core import paths
from app.core.messages import Refusal, msg
from app.core.references import Kind

BAD_ARGUMENT = "bad_argument"
MAX_PIECE_BYTES = 48 * 1024
"""Under the 25,000 tokens at which common hosts cut a tool's result, in Chinese too."""


@dataclass(frozen=True)
class Reference:
    page: str
    section: str
    resolved: bool


@dataclass(frozen=True)
class Reading:
    original: Original
    body: str
    citation: Citation
    next_offset: int | None
    """Where to go on, if `body` stops short of the end of the page or section."""
    references: list[Reference]
    images: list[str]
    mounted: Catalogue | Failure | None = None
    """What this read added to the conversation, by being its first of another team's page."""


def excerpt(original: Original, section: str = "", offset: int = 0) -> Reading:
    heading = original.heading(section) if section else None
    start, end = original.span(heading) if heading else (0, len(original.text))
    body, next_offset = piece(original.text[start:end], offset)
    references: dict[Reference, None] = {}
    images: dict[str, None] = {}
    for mention in original.mentions:
        if 0 <= mention.start - start - offset < len(body):
            page = f"{original.scope}/{mention.target}"
            if mention.resolved and (mention.kind is Kind.IMAGE or paths.is_image(mention.target)):
                images[page] = None
            elif mention.kind is Kind.REFERENCE or (mention.resolved and mention.target != original.path):
                references[Reference(page, mention.heading, mention.resolved)] = None
    citation = original.cite(section=heading.slug if heading else "")
    return Reading(original, body, citation, next_offset, list(references), list(images))


def piece(text: str, offset: int) -> tuple[str, int | None]:
    """What fits from `offset` on, ending with a whole line where it can, and the offset of the rest."""
    if offset > len(text):
        message = msg("The offset is past the end: the text has {length} characters.", length=len(text))
        raise Refusal(BAD_ARGUMENT, message)
    fits = text[offset : offset + MAX_PIECE_BYTES].encode()[:MAX_PIECE_BYTES].decode(errors="ignore")
    if offset + len(fits) == len(text):
        return fits, None
    fits = fits[: fits.rfind("\n", len(fits) // 2) + 1] or fits
    return fits, offset + len(fits)
