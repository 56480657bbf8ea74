"""Keeping references and links pointing at the same files when files move."""

from collections.abc import Mapping

from app.core.references import links
from app.core.references.mention import Kind, Mention
from app.core.references.scan import scan
from app.core.references.targets import Targets


def rewrite(text: str, source: str, targets: Targets, moves: Mapping[str, str]) -> str:
    """The file `source` as it must read after `moves`, old path to new. `targets` is the pack before them."""
    new_source = moves.get(source, source)

    def respelling(mention: Mention) -> str | None:
        if not mention.resolved:
            return None
        target = moves.get(mention.target, mention.target)
        if mention.kind is Kind.REFERENCE:
            return target if target != mention.target else None
        written = text[mention.path_start : mention.path_end]
        if links.resolve(written, new_source) == target:
            return None
        return links.destination(target, new_source, like=written)

    pieces = []
    copied_to = 0
    for mention in scan(text, source, targets, lambda mention: respelling(mention) is not None):
        pieces += [text[copied_to : mention.path_start], respelling(mention) or ""]
        copied_to = mention.path_end
    return "".join(pieces) + text[copied_to:]
