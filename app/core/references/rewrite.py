"""Keeping references and links pointing at the same files when files move."""

from collections.abc import Iterable, Mapping

from app.core.references import links
from app.core.references.mention import Kind, Mention
from app.core.references.scan import scan
from app.core.references.targets import Targets


def rewrite(text: str, source: str, targets: Targets, moves: Mapping[str, str]) -> str:
    """The file `source` as it must read after `moves`, old path to new. `targets` is the pack before them."""
    new_source = moves.get(source, source)

    def spelling(mention: Mention) -> str | None:
        target = moves.get(mention.target, mention.target)
        return respelling(text, mention, new_source, target) if mention.resolved else None

    stale = scan(text, source, targets, lambda mention: spelling(mention) is not None)
    return respelled(text, ((mention, spelling(mention) or "") for mention in stale))


def respelling(text: str, mention: Mention, source: str, target: str) -> str | None:
    """How a mention's path must read to lead from `source` to `target`; None if it does so already."""
    if mention.kind is Kind.REFERENCE:
        return target if target != mention.target else None
    written = text[mention.path_start : mention.path_end]
    if links.resolve(written, source) == target:
        return None
    return links.destination(target, source, like=written)


def respelled(text: str, spellings: Iterable[tuple[Mention, str]]) -> str:
    """The text with the paths of these mentions, given in order, replaced."""
    pieces = []
    copied_to = 0
    for mention, spelling in spellings:
        pieces += [text[copied_to : mention.path_start], spelling]
        copied_to = mention.path_end
    return "".join(pieces) + text[copied_to:]
